package fakediscord

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// ErrNoResponse is what users see as "This interaction failed".
var ErrNoResponse = errors.New("the application did not respond")

type interactionType int

const (
	pinging interactionType = iota + 1
	commanding
	clicking
	autocompleting
)

// ResponseType is Discord's callback type.
type ResponseType int

// The ways to respond to an interaction.
const (
	Replied      ResponseType = 4 // With a new message.
	Deferred     ResponseType = 5 // With a "thinking" message.
	Acknowledged ResponseType = 6 // Silently, to a click.
	Updated      ResponseType = 7 // By replacing the clicked message.
	Suggested    ResponseType = 8 // With choices.
)

// Response is the bot's first response to an interaction.
type Response struct {
	Type    ResponseType
	Message Message // As the response left it.
	Choices []Choice
	Took    time.Duration
}

// Interaction is one thing that a user did. If a real client would not have let
// them, nothing is sent, and Response and Final say why.
type Interaction struct {
	ID, Token string

	client   Client
	err      error
	kind     interactionType
	command  string
	focused  OptionType
	clicked  Message
	customID string
	payload  []byte
	sent     time.Time
	deadline time.Time

	// These change, under the server's lock.
	response     Response
	refused      *refusal
	refusalCodes []int
	revised      bool
	expired      bool
	followUps    []string
}

// Response waits for the first response. Once its time is up, the error is [ErrNoResponse].
func (i *Interaction) Response(ctx context.Context) (Response, error) {
	if i.err != nil {
		return Response{}, i.err
	}
	s := i.client.server
	ctx, cancel := context.WithDeadlineCause(ctx, i.deadline, ErrNoResponse)
	defer cancel()
	err := s.Wait(ctx, func() bool {
		defer s.read()()
		return i.response.Type != 0
	})

	defer s.read()()
	switch {
	case i.response.Type != 0:
		return i.response, nil
	case i.refused != nil:
		return Response{}, fmt.Errorf("%w: its attempt got %s %v", err, i.refused.message, i.refused.problems)
	}
	return Response{}, err
}

// Final is the response's message or, after a deferral, waits for the edit that fills it in.
func (i *Interaction) Final(ctx context.Context) (Message, error) {
	r, err := i.Response(ctx)
	if err != nil || r.Type != Deferred && r.Type != Acknowledged {
		return r.Message, err
	}
	s := i.client.server
	return s.WaitMessage(ctx, r.Message.ID, func(m Message) bool {
		defer s.read()()
		return m.Edits > r.Message.Edits && (r.Type == Deferred || i.revised)
	})
}

// FollowUps lists the messages added after the response, as they are now.
func (i *Interaction) FollowUps() []Message {
	s := i.client.server
	defer s.read()()
	var messages []Message
	for _, id := range i.followUps {
		if m, ok := s.messages.values[id]; ok {
			messages = append(messages, m)
		}
	}
	return messages
}

// Redeliver sends the very same interaction again, the way that it first went.
func (i *Interaction) Redeliver() {
	s := i.client.server
	defer s.write()()
	if i.err == nil {
		s.deliver(i)
	}
}
