package outbox

import (
	"time"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
	"tttbot/internal/store"
)

// action is what a worker does next for a message.
type action uint8

const (
	nothing action = iota
	lookForLostCopies
	post
	edit
	remove
)

// step is one request that a worker has recorded, and is about to send.
type step struct {
	action  action
	message message.Message
	request message.Request
	content reply.Message
	token   token // Zero to use the bot's own.
}

// plan decides what a message needs, if it is due, and records the request. While that
// is open, the message is not due, so no other process repeats it.
func (o *Outbox) plan(tx *store.Tx, key message.Key) (step, error) {
	now := o.now()
	m, found, err := tx.Message(key)
	if err != nil || !found || !m.IsDue(now) {
		return step{}, err
	}
	if !m.LostSince(now).IsZero() {
		return step{action: lookForLostCopies, message: m}, nil
	}

	var s step
	wanted := false
	if key.Kind != message.OldCopy {
		if s.content, wanted, err = o.source.Render(tx, m); err != nil {
			return step{}, err
		}
	}
	s.action, s.token = o.choose(m, wanted)
	switch {
	case !wanted && m.Posting(): // A copy may still turn up, and would have to be deleted too.
		m.NotBefore = now.Add(time.Second)
		return step{}, tx.SaveMessage(m)
	case !wanted && s.action == nothing:
		return step{}, tx.EraseMessage(key)
	case s.action == nothing:
		return step{}, o.stall(tx, m)
	}
	s.message, s.request = m.Begin(s.kind(), now, message.RequestLife)
	return s, tx.SaveMessage(s.message)
}

// choose prefers the bot's own token, and otherwise uses an interaction's.
func (o *Outbox) choose(m message.Message, wanted bool) (action, token) {
	editToken, postToken := o.tokens.find(m.Channel, m.ID)
	change := edit
	if !wanted {
		change = remove
	}
	switch {
	case m.ID != 0 && m.Access.Has(game.CanEdit):
		return change, token{}
	case m.ID != 0 && editToken.value != "":
		return change, editToken
	case !wanted, m.ID == 0 && m.Copy > 0 && !m.Live: // What a moderator deleted stays deleted, unless people play on it.
		return nothing, token{}
	case m.ID == 0 && m.Access.Has(game.CanPost):
		return post, token{}
	case postToken.value != "" && (m.ID == 0 || m.IsBoard()): // A board that cannot be edited is posted again.
		return post, postToken
	default:
		return nothing, token{}
	}
}

func (s step) kind() message.RequestKind {
	switch {
	case s.action != post:
		return message.Edit
	case s.token.value == "":
		return message.Post
	default:
		return message.Response
	}
}

// stall gives up on a message until its next revision or click.
func (o *Outbox) stall(tx *store.Tx, m message.Message) error {
	m.Stalled = true
	if m.ID == 0 {
		m.Pings = nil
	}
	if err := tx.SaveMessage(m); err != nil || !m.NeverPosted() {
		return err
	}
	return o.source.CannotPost(tx, m.Key)
}
