// Package reply describes, as plain values, what a handler wants sent to Discord.
// Handlers build replies, and package bot has them sent.
package reply

import (
	"context"
	"errors"
)

// Kind is the request that a Reply stands for.
type Kind uint8

// Every interaction gets exactly one of the first four kinds, within 3 seconds.
const (
	// Answer responds with a new message.
	Answer Kind = iota + 1
	// Update responds to a click by replacing the clicked message.
	Update
	// Defer responds with a private "thinking" message, for a Revise to fill in.
	Defer
	// Suggest responds to autocomplete with Choices.
	Suggest

	// Revise replaces the message that the response made or updated. It is retried for about a minute.
	Revise
	// FollowUp adds a message after the response. It is not retried after a fault, which could add it twice.
	FollowUp

	// Edit replaces the Target message. It uses the bot's token, so it needs no interaction.
	Edit
	// Delete removes the Target message, also by the bot's token.
	Delete
)

// Outcome is how an interaction went for the person who sent it.
type Outcome uint8

// The outcomes.
const (
	Done Outcome = iota
	Refused
	Limited
	Failed
)

func (o Outcome) String() string { return [...]string{"done", "refused", "limited", "failed"}[o] }

// Reply is one request to Discord, and what follows from it.
type Reply struct {
	Kind    Kind
	Outcome Outcome // Of the whole interaction; read from the first reply only.
	Message Message
	Choices []Choice
	Target  Target

	// Then, if set, runs once the request has succeeded or will not be tried again. It may
	// be slow, and its replies are sent in order. After [ErrRejected], the
	// interaction is still unanswered, so Then may return another response.
	Then func(context.Context, Delivery) []Reply
}

// Choice is one autocomplete suggestion.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Target names a message by Discord's ids.
type Target struct{ Channel, Message string }

// Delivery is what became of a Reply.
type Delivery struct {
	// Message is the id of the message that an Answer or FollowUp made.
	Message string
	// MadePrivate is set if Discord showed a public Answer only to the user who asked.
	MadePrivate bool
	// Err is nil if the request took effect. If it wraps [ErrRejected] or [ErrUnreachable],
	// the request certainly had no effect; after any other error it may have had one.
	// The bot has counted and logged it already.
	Err error
}

// The definite refusals, which trying again cannot change.
var (
	// ErrRejected means that Discord found the message itself invalid.
	ErrRejected = errors.New("the message was rejected")
	// ErrUnreachable means that the target is gone, forbidden, archived or expired.
	ErrUnreachable = errors.New("the target is out of reach")
)

// Task is work that no interaction asked for, such as ending a game on time.
// It may be slow, and returns only Edit and Delete replies.
type Task func(context.Context) []Reply
