package fakediscord

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"
)

// ErrNoResponse is what users see as "This interaction failed".
var ErrNoResponse = errors.New("the application did not respond")

type interactionType int

const (
	pingInteraction interactionType = iota + 1
	commandInteraction
	componentInteraction
	autocompleteInteraction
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
	Message Message // As it was just after the response.
	Choices []Choice
	Took    time.Duration
}

// Interaction is one thing that a user did. If a real client would not allow
// it, nothing is sent, and Response and Final return the reason.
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
	answered chan struct{} // Closed once there is a response.

	// These change, under the server's lock.
	response       Response
	refused        *refusal
	refusalCodes   []int
	originalEdited bool
	expired        bool
	followUps      []string
}

// Response waits for the first response. Once its time is up, the error is [ErrNoResponse].
func (i *Interaction) Response(ctx context.Context) (Response, error) {
	if i.err != nil {
		return Response{}, i.err
	}
	s := i.client.server
	ctx, cancel := context.WithDeadlineCause(ctx, i.deadline, ErrNoResponse)
	defer cancel()
	var err error
	select {
	case <-i.answered:
	case <-ctx.Done():
		err = context.Cause(ctx)
	case <-s.alive.Done():
		err = net.ErrClosed
	}

	defer s.lock()()
	switch {
	case i.response.Type != 0:
		return i.response, nil
	case i.refused != nil:
		return Response{}, fmt.Errorf("%w: its attempt got %s %v", err, i.refused.message, i.refused.problems)
	}
	return Response{}, err
}

// Final returns the response's message. After a deferral, it waits for the edit that fills it in.
func (i *Interaction) Final(ctx context.Context) (Message, error) {
	r, err := i.Response(ctx)
	if err != nil || r.Type != Deferred && r.Type != Acknowledged {
		return r.Message, err
	}
	s := i.client.server
	return s.WaitMessage(ctx, r.Message.ID, func(m Message) bool {
		defer s.lock()()
		return m.Edits > r.Message.Edits && (r.Type == Deferred || i.originalEdited)
	})
}

// FollowUps lists the messages added after the response, as they are now.
func (i *Interaction) FollowUps() []Message {
	s := i.client.server
	defer s.lock()()
	var messages []Message
	for _, id := range i.followUps {
		if m, ok := s.messages.values[id]; ok {
			messages = append(messages, m)
		}
	}
	return messages
}

// Redeliver sends the same interaction again, to the same gateway or endpoint.
func (i *Interaction) Redeliver() {
	s := i.client.server
	defer s.lockForChange()()
	if i.err == nil {
		s.deliver(i)
	}
}
