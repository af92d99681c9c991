package commands

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/play"
)

// private answers with a message that only the asker sees.
func private(m reply.Message) reply.Reply {
	m.Flags |= discordgo.MessageFlagsEphemeral
	return reply.Reply{Kind: reply.Answer, Message: m}
}

// update answers a click by replacing the clicked message.
func update(m reply.Message) reply.Reply { return reply.Reply{Kind: reply.Update, Message: m} }

// andThen runs task after r and all that r leads to, however r fared.
func andThen(r reply.Reply, task reply.Task) reply.Reply {
	first := r.Then
	r.Then = func(ctx context.Context, sent reply.Delivery) []reply.Reply {
		var next []reply.Reply
		if first != nil {
			next = first(ctx, sent)
		}
		return append(next, task(ctx)...)
	}
	return r
}

// andSend sends next after r.
func andSend(r, next reply.Reply) reply.Reply {
	return andThen(r, func(context.Context) []reply.Reply { return []reply.Reply{next} })
}

// slowWork writes a private message that may take a while.
type slowWork func(context.Context, play.Patience) (reply.Message, error)

// privately answers with what work writes. If that is slow it defers, and fills the answer in later.
func (h *Handler) privately(ctx context.Context, r request, work slowWork) (reply.Reply, error) {
	message, err := work(ctx, play.Briefly)
	if errors.Is(err, play.ErrSlow) {
		return h.later(r, reply.Reply{Kind: reply.Defer}, work), nil
	}
	return private(message), err
}

// later sends placeholder, and then revises it into what work writes.
func (h *Handler) later(r request, placeholder reply.Reply, work slowWork) reply.Reply {
	placeholder.Then = func(ctx context.Context, sent reply.Delivery) []reply.Reply {
		if sent.Err != nil {
			return nil
		}
		message, err := work(ctx, play.Fully)
		if err != nil {
			message, _ = h.explain(r, err)
		}
		return []reply.Reply{{Kind: reply.Revise, Message: message}}
	}
	return placeholder
}
