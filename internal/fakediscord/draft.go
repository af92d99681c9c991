package fakediscord

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"
)

// draft is what the bot sends to make or edit a message.
type draft struct {
	Flags        Flags                   `json:"flags"`
	Content      optional[string]        `json:"content"`
	Components   optional[[]Component]   `json:"components"`
	Attachments  optional[[]attachedRef] `json:"attachments"`
	Embeds       []json.RawMessage       `json:"embeds"`
	Mentions     *allowedMentions        `json:"allowed_mentions"`
	Nonce        json.RawMessage         `json:"nonce"`
	EnforceNonce bool                    `json:"enforce_nonce"`

	files []Attachment
}

// attachedRef names a file of this request by its index, or one to keep by its id.
type attachedRef struct {
	ID          json.Number `json:"id"`
	Filename    string      `json:"filename"`
	Description string      `json:"description"`
}

func (u upload) draft() (draft, *refusal) {
	d := draft{files: u.files}
	refused := u.decode(&d)
	return d, refused
}

// emptyMessage makes an empty message by the bot, which is not posted yet.
func (s *Server) emptyMessage(c Channel) Message {
	return Message{ID: s.newID(), Channel: c, Author: s.world.users[0], Created: time.Now()}
}

// create fills an empty message from a draft and posts it.
func (s *Server) create(m Message, d draft) (Message, *refusal) {
	m.Flags |= d.Flags & (flagEphemeral | flagSilent)
	m, refused := s.apply(m, d)
	if refused = cmp.Or(s.world.mayWrite(m.Channel, d, false), refused); refused != nil {
		return Message{}, refused
	}
	m.Pings = slices.DeleteFunc(d.Mentions.pings(m.Text()), func(id string) bool {
		return !s.world.mayPing(m.Channel, id) || m.Ephemeral() && id != m.Invoker.ID
	})
	s.publish(m)
	return m, nil
}

// publish adds a new message to its channel, which reopens an archived thread.
func (s *Server) publish(m Message) {
	if access := s.world.access[m.Channel.ID]; access == Archived || access == Locked && m.Author.ID == AppID {
		s.world.access[m.Channel.ID] = Open
	}
	s.store(m)
	s.notify(m)
}

// edit applies a draft to an existing message. Nobody is notified, and who sees it cannot change.
func (s *Server) edit(id string, d draft) (Message, *refusal) {
	m, ok := s.messages.values[id]
	if !ok {
		return Message{}, unknownMessage()
	}
	m, refused := s.apply(m, d)
	if refused = cmp.Or(s.world.mayWrite(m.Channel, d, true), refused); refused != nil {
		return Message{}, refused
	}
	m.Edits++
	s.store(m)
	return m, nil
}

// apply returns the message as the draft would leave it, if that is within the limits.
func (s *Server) apply(m Message, d draft) (Message, *refusal) {
	v := messageValidator{world: &s.world}
	v.require(d.Flags&^(flagNoEmbeds|flagEphemeral|flagSilent|flagV2) == 0, "flags", "%d has a flag that cannot be set", d.Flags)
	v.require(!m.V2() || d.Flags&flagV2 != 0, "flags", "an edit must keep the Components V2 flag")
	v.require(len(d.Embeds) == 0, "embeds", "are not allowed with Components V2, nor modelled by this fake")

	m.Flags = m.Flags&^flagLoading | d.Flags&(flagV2|flagNoEmbeds)
	m.Content = d.Content.or(m.Content)
	m.Components = d.Components.or(m.Components)
	m.Attachments = s.attach(&v.problems, m.Attachments, d)
	v.message(m)
	numberComponents(d.Components.value, v.ids)
	if d.Mentions == nil || d.Mentions.Parse == nil {
		s.recordViolation("allowed_mentions.parse is missing from %q", m.Text())
	}
	d.Mentions.check(&v.problems)

	if m.Content == "" && len(m.Components)+len(m.Attachments)+len(v.problems) == 0 {
		const empty = "Cannot send an empty message"
		return m, &refusal{status: 400, code: 50006, message: empty, problems: problems{{"content", empty}}}
	}
	return m, v.refusal()
}

// attach returns the old files that the draft keeps, followed by its new ones.
func (s *Server) attach(p *problems, old []Attachment, d draft) []Attachment {
	files, kept := slices.Clone(d.files), slices.Clone(old)
	if d.Attachments.given {
		kept = nil
	}
	for i, ref := range d.Attachments.value {
		named := func(a Attachment) bool { return a.ID == ref.ID.String() }
		if n := slices.IndexFunc(files, named); n >= 0 {
			files[n].Filename, files[n].Description = cmp.Or(ref.Filename, files[n].Filename), ref.Description
			continue
		}
		a, ok := find(old, named)
		p.require(ok, index("attachments", i), "names neither a file of this request nor one of the message")
		kept = append(kept, a)
	}
	for _, file := range files {
		file.ID = s.newID()
		kept = append(kept, file)
	}
	return kept
}
