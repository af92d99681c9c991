package fakediscord

import (
	"cmp"
	"net/http"
)

func (s *Server) postMessage(c call) (any, *refusal) {
	channel, unreachable := s.world.reach(c.PathValue("channel"))
	d, malformed := c.draft()
	if refused := cmp.Or(unreachable, malformed); refused != nil {
		return nil, refused
	}
	if d.Flags&flagEphemeral != 0 {
		return nil, invalid("flags", "only an interaction's message can be ephemeral")
	}
	m, refused := s.create(s.blank(channel), d)
	return s.wireMessage(m), refused
}

// channelMessage serves the bot's token, for which ephemeral messages do not exist.
func (s *Server) channelMessage(c call) (any, *refusal) {
	channel, refused := s.world.reach(c.PathValue("channel"))
	if refused != nil {
		return nil, refused
	}
	m, ok := s.messages.values[c.PathValue("message")]
	if !ok || m.Ephemeral() || m.Channel.ID != channel.ID {
		return nil, unknownMessage()
	}
	return s.serveMessage(c, m)
}

// serveMessage gets, edits or deletes a message that the caller has a right to.
func (s *Server) serveMessage(c call, m Message) (any, *refusal) {
	switch c.Method {
	case http.MethodDelete:
		refused := s.world.writable(m.Channel, true)
		if refused == nil {
			delete(s.messages.values, m.ID)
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
