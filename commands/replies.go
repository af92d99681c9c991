package commands

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
)

// private responds with a message that only the asker sees.
func private(m reply.Message) reply.Reply {
	m.Flags |= discordgo.MessageFlagsEphemeral
	return reply.Reply{Kind: reply.Answer, Message: m}
}

// refused is [private] for a message that says why a request was not carried out.
func refused(m reply.Message) reply.Reply {
	answer := private(m)
	answer.Outcome = reply.Refused
	return answer
}

// update responds to a click by replacing the clicked message.
func update(m reply.Message) reply.Reply { return reply.Reply{Kind: reply.Update, Message: m} }

// refusedByDiscord reports whether a request certainly had no effect. After a timeout, it may well have had one.
func refusedByDiscord(sent reply.Delivery) bool {
	return errors.Is(sent.Err, reply.ErrRejected) || errors.Is(sent.Err, reply.ErrUnreachable)
}

// later sends a private placeholder, and then replaces it with what work writes.
func (h *Handler) later(r request, placeholder reply.Reply, work func(context.Context) (reply.Message, error)) reply.Reply {
	return h.replyLater(r, placeholder, func(ctx context.Context) (reply.Reply, error) {
		message, err := work(ctx)
		return revise(message), err
	})
}

// replyLater sends a private placeholder, and then the reply that work returns. If work fails, the placeholder says why.
func (h *Handler) replyLater(r request, placeholder reply.Reply, work func(context.Context) (reply.Reply, error)) reply.Reply {
	placeholder.Then = func(ctx context.Context, sent reply.Delivery) []reply.Reply {
		if refusedByDiscord(sent) {
			return nil
		}
		next, err := work(ctx)
		if err != nil {
			message, _ := h.explain(r, err)
			next = revise(message)
		}
		return []reply.Reply{next}
	}
	return placeholder
}

// revise replaces the response with m. If m's picture does not get through, its text still does.
func revise(m reply.Message) reply.Reply {
	revision := reply.Reply{Kind: reply.Revise, Message: m}
	if len(m.Attachments) > 0 {
		m.Attachments = nil
		revision.Then = func(_ context.Context, sent reply.Delivery) []reply.Reply {
			if sent.Err == nil {
				return nil
			}
			return []reply.Reply{revise(m)}
		}
	}
	return revision
}
