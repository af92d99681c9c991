package commands

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/search"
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

// thinking responds with Discord's own private placeholder.
func thinking() reply.Reply { return reply.Reply{Kind: reply.Defer} }

// twoSteps is a response that has more to do once it has been sent, such as work that is too slow for Discord's 3 seconds.
type twoSteps struct {
	first reply.Reply
	// then runs unless Discord refused first. It returns the next reply, or zero for none.
	then func(context.Context) (reply.Reply, error)
	// ifFailed, if set, replaces first when then fails, and the reason comes in a message
	// of its own. Otherwise the reason replaces first.
	ifFailed *reply.Message
	// ifRejected, if set, is what the user is told when Discord finds first invalid.
	ifRejected error
}

// respond returns the reply that carries out steps.
func (h *Handler) respond(r request, steps twoSteps) reply.Reply {
	answer := steps.first
	answer.Then = func(ctx context.Context, sent reply.Delivery) []reply.Reply {
		switch {
		case steps.ifRejected != nil && errors.Is(sent.Err, reply.ErrRejected):
			return []reply.Reply{h.refuse(r, steps.ifRejected)}
		case refusedByDiscord(sent):
			return nil
		}
		next, err := steps.then(ctx)
		if err == nil && next.Kind == 0 {
			return nil
		}
		if err == nil {
			return []reply.Reply{next}
		}
		why, _ := h.explain(r, err)
		if steps.ifFailed == nil {
			return []reply.Reply{revise(why)}
		}
		return []reply.Reply{revise(*steps.ifFailed), {Kind: reply.FollowUp, Message: private(why).Message}}
	}
	return answer
}

// searchWork writes a message that needs the solver, within a limit.
type searchWork func(context.Context, search.Limit) (reply.Message, error)

// respondWithSearch responds with what work writes, if that is quick. Otherwise it responds with
// slow.first, which work then replaces. send is [private] or [update].
func (h *Handler) respondWithSearch(
	ctx context.Context, r request, send func(reply.Message) reply.Reply, slow twoSteps, work searchWork,
) (reply.Reply, error) {
	if m, err := work(ctx, search.Quick); !errors.Is(err, search.ErrSlow) {
		return send(m), err
	}
	slow.then = func(ctx context.Context) (reply.Reply, error) {
		m, err := work(ctx, search.Long)
		return revise(m), err
	}
	return h.respond(r, slow), nil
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
