package commands

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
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

// later sends a private placeholder, and then revises it into what work writes.
func (h *Handler) later(r request, placeholder reply.Reply, work func(context.Context) (reply.Message, error)) reply.Reply {
	placeholder.Then = func(ctx context.Context, sent reply.Delivery) []reply.Reply {
		if sent.Err != nil {
			return nil
		}
		message, err := work(ctx)
		if err != nil {
			message, _ = h.explain(r, err)
		}
		return []reply.Reply{{Kind: reply.Revise, Message: message}}
	}
	return placeholder
}
