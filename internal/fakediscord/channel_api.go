package fakediscord

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"
)

// nonceLifetime is the "few minutes" for which Discord remembers a nonce.
const nonceLifetime = 3 * time.Minute

func (s *Server) getChannel(c call) (any, *refusal) {
	channel, refused := s.world.botChannel(c.PathValue("channel"))
	return s.world.wireFullChannel(channel), refused
}

// getChannels lists a guild's channels without its threads, whether or not the bot can see them.
func (s *Server) getChannels(c call) (any, *refusal) {
	g, refused := s.world.botGuild(c)
	channels := []object{}
	for _, channel := range s.world.channels {
		if channel.Guild.ID == g.ID && !channel.IsThread() && s.world.accessTo(channel) != Deleted {
			channels = append(channels, s.world.wireFullChannel(channel))
		}
	}
	return channels, refused
}

func (s *Server) postMessage(c call) (any, *refusal) {
	channel, unreachable := s.world.botChannel(c.PathValue("channel"))
	d, malformed := c.draft()
	if refused := cmp.Or(unreachable, s.world.maySend(channel), malformed); refused != nil {
		return nil, refused
	}
	var p problems
	nonce := scalarText(d.Nonce)
	p.length("nonce", nonce, 0, 25)
	p.require(d.Flags&flagEphemeral == 0, "flags", "only an interaction's message can be ephemeral")
	if refused := p.refusal(); refused != nil {
		return nil, refused
	}

	m, used := s.nonces.values[nonce]
	if repeated := used && d.EnforceNonce && time.Since(m.Created) < nonceLifetime; !repeated {
		var refused *refusal
		if m, refused = s.create(s.emptyMessage(channel), d); refused != nil {
			return nil, refused
		}
	}
	if current, ok := s.messages.values[m.ID]; ok {
		m = current
	}
	answer := s.wireMessage(m)
	if nonce != "" {
		s.nonces.put(nonce, m)
		answer["nonce"] = d.Nonce // Only this answer has it: later reads of the message do not.
	}
	return answer, nil
}

// scalarText is a JSON string or number as text, and "" for null or nothing.
func scalarText(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return strings.TrimSpace(string(value))
	}
	return text
}

// getMessages lists a page of a channel, newest first: the messages that come next
// after an id or, without one, the latest.
func (s *Server) getMessages(c call) (any, *refusal) {
	channel, unreachable := s.world.botChannel(c.PathValue("channel"))
	limit, malformed := c.pageSize(50, 100)
	if refused := cmp.Or(unreachable, malformed); refused != nil {
		return nil, refused
	}
	page := []object{}
	if s.world.require(channel, ReadHistory) != nil {
		return page, nil
	}
	query := c.URL.Query()
	after, before := snowflake(query.Get("after")), snowflake(query.Get("before"))
	var found []Message
	for m := range s.messages.all() {
		if id := snowflake(m.ID); m.Channel.ID == channel.ID && !m.Ephemeral() && id > after && (before == 0 || id < before) {
			found = append(found, m)
		}
	}
	if query.Has("after") {
		found = found[:min(limit, len(found))]
	}
	for _, m := range slices.Backward(found[max(len(found)-limit, 0):]) {
		page = append(page, s.wireMessage(m))
	}
	return page, nil
}

// findMessage finds the channel and message that a request with the bot's token names.
// For that token, ephemeral messages do not exist.
func (s *Server) findMessage(c call) (Channel, Message, *refusal) {
	channel, refused := s.world.botChannel(c.PathValue("channel"))
	m, ok := s.messages.values[c.PathValue("message")]
	if !ok || m.Ephemeral() || m.Channel.ID != channel.ID {
		refused = cmp.Or(refused, unknownMessage())
	}
	return channel, m, refused
}

func (s *Server) channelMessage(c call) (any, *refusal) {
	channel, m, refused := s.findMessage(c)
	switch {
	case refused != nil:
	case c.Method == http.MethodGet:
		refused = s.world.require(channel, ReadHistory)
	case m.Author.ID != AppID && c.Method == http.MethodPatch:
		refused = &refusal{status: 403, code: 50005, message: "Cannot edit a message authored by another user"}
	case m.Author.ID != AppID:
		refused = missingPermissions()
	}
	if refused != nil {
		return nil, refused
	}
	return s.serveMessage(c, m)
}

// serveMessage gets, edits or deletes a message that the caller has a right to.
func (s *Server) serveMessage(c call, m Message) (any, *refusal) {
	if s.world.accessTo(m.Channel) == Deleted {
		return nil, unknownChannel()
	}
	switch c.Method {
	case http.MethodDelete:
		refused := s.world.writable(m.Channel, true)
		if refused == nil {
			s.remove(m.ID)
		}
		return nil, refused
	case http.MethodPatch:
		d, refused := c.draft()
		if refused == nil {
			m, refused = s.edit(m.ID, d)
		}
		return s.wireMessage(m), refused
	}
	return s.wireMessage(m), nil
}
