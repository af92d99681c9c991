package fakediscord

import (
	"net/http"
	"slices"
	"time"
)

// callback is an interaction's first response as the bot sends it.
type callback struct {
	Type ResponseType `json:"type"`
	Data struct {
		draft
		Choices []Choice `json:"choices"`
	} `json:"data"`
}

func (s *Server) postCallback(c call) (any, *refusal) {
	i := s.interactions.values[c.PathValue("token")]
	if i == nil || i.ID != c.PathValue("id") {
		return nil, unknownInteraction()
	}
	if refused := s.respond(i, c.upload); refused != nil || c.URL.Query().Get("with_response") != "true" {
		return nil, refused
	}
	summary, resource := object{"id": i.ID, "type": i.kind}, object{"type": i.response.Type}
	if m := i.response.Message; m.ID != "" {
		summary["response_message_id"] = m.ID
		summary["response_message_loading"], summary["response_message_ephemeral"] = m.Thinking(), m.Ephemeral()
	}
	if i.response.Type == Replied || i.response.Type == Updated {
		resource["message"] = s.wireMessage(i.response.Message)
	}
	return object{"interaction": summary, "resource": resource}, nil
}

func unknownInteraction() *refusal {
	return &refusal{status: 404, code: 10062, message: "Unknown interaction"}
}

// respond accepts or refuses an interaction's first response. After a refusal the bot may try again.
func (s *Server) respond(i *Interaction, u upload) *refusal {
	refused := s.acceptResponse(i, u)
	if refused != nil {
		i.refusalCodes = append(i.refusalCodes, refused.code)
	}
	return refused
}

func (s *Server) acceptResponse(i *Interaction, u upload) *refusal {
	if i.response.Type != 0 {
		return &refusal{status: 400, code: 40060, message: "Interaction has already been acknowledged."}
	}
	if time.Now().After(i.deadline) {
		return unknownInteraction()
	}
	var c callback
	if refused := u.decode(&c); refused != nil {
		return refused
	}
	c.Data.files = u.files
	m, refused := s.applyResponse(i, c)
	if refused == nil {
		i.response = Response{Type: c.Type, Message: m, Choices: c.Data.Choices, Took: time.Since(i.sent)}
		close(i.answered)
	}
	i.refused = refused
	return refused
}

// applyResponse carries out a response, and returns the message that becomes @original.
func (s *Server) applyResponse(i *Interaction, c callback) (Message, *refusal) {
	switch {
	case i.kind == autocompleteInteraction && c.Type == Suggested:
		var v commandValidator
		v.require(c.Data.Choices != nil, "data.choices", "is required")
		v.choices("data.choices", c.Data.Choices, i.focused)
		return Message{}, v.refusal()
	case i.kind != autocompleteInteraction && c.Type == Replied:
		return s.create(s.emptyReply(i), c.Data.draft)
	case i.kind != autocompleteInteraction && c.Type == Deferred:
		m := s.emptyReply(i)
		m.Flags |= flagLoading | c.Data.Flags&flagEphemeral
		s.store(m)
		return m, nil
	case i.kind == componentInteraction && c.Type == Acknowledged:
		if m, ok := s.messages.values[i.clicked.ID]; ok {
			return m, nil
		}
		return i.clicked, nil
	case i.kind == componentInteraction && c.Type == Updated:
		return s.edit(i.clicked.ID, c.Data.draft)
	}
	return Message{}, invalid("type", "%d cannot answer an interaction of type %d", c.Type, i.kind)
}

func (s *Server) emptyReply(i *Interaction) Message {
	m := s.emptyMessage(i.client.Channel)
	m.Invoker, m.Command, m.InteractionID = i.client.User, i.command, i.ID
	if i.client.forcesPrivate() {
		m.Flags = flagEphemeral
	}
	return m
}

// webhook finds the answered interaction whose token a request carries.
func (s *Server) webhook(c call) (*Interaction, *refusal) {
	i := s.interactions.values[c.PathValue("token")]
	switch {
	case i == nil || i.response.Message.ID == "" || c.PathValue("app") != AppID:
		return nil, &refusal{status: 404, code: 10015, message: "Unknown Webhook"}
	case i.expired || time.Since(i.sent) > s.settings.TokenLifetime:
		return nil, &refusal{status: 401, code: 50027, message: "Invalid Webhook Token"}
	}
	return i, nil
}

// ExpireTokens makes the tokens of all interactions so far invalid, as if 15 minutes had passed.
func (s *Server) ExpireTokens() {
	defer s.lockForChange()()
	for i := range s.interactions.all() {
		i.expired = true
	}
}

func (s *Server) postFollowUp(c call) (any, *refusal) {
	const maxUserInstallFollowUps = 5
	i, refused := s.webhook(c)
	if refused != nil {
		return nil, refused
	}
	d, refused := c.draft()
	m := s.messages.values[i.response.Message.ID]
	switch {
	case refused != nil:
	case m.Thinking(): // The first follow-up to a deferral fills it in.
		m, refused = s.edit(m.ID, d)
	case len(i.followUps) == maxUserInstallFollowUps && !s.world.installedAt(i.client.Channel):
		refused = &refusal{status: 400, code: 40094, message: "This interaction has hit the maximum number of follow up messages"}
	default:
		if m, refused = s.create(s.emptyReply(i), d); refused == nil {
			i.followUps = append(i.followUps, m.ID)
		}
	}
	return s.wireMessage(m), refused
}

func (s *Server) webhookMessage(c call) (any, *refusal) {
	i, refused := s.webhook(c)
	if refused != nil {
		return nil, refused
	}
	id, original := c.PathValue("message"), i.response.Message.ID
	if id == "@original" {
		id = original
	}
	m, ok := s.messages.values[id]
	if !ok || id != original && !slices.Contains(i.followUps, id) {
		return nil, unknownMessage()
	}
	result, refused := s.serveMessage(c, m)
	if refused == nil && id == original && c.Method == http.MethodPatch {
		i.originalEdited = true
	}
	return result, refused
}
