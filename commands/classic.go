package commands

import (
	"context"

	"tttbot/commands/reply"
)

// updateClassic replaces the clicked classic message with what work writes, and leaves out the picture if Discord refuses that.
// A slow result comes in a new message, since the placeholders and refusals are Components V2, which no edit can leave.
func (h *Handler) updateClassic(ctx context.Context, c click, work searchWork) (reply.Reply, error) {
	send := func(m reply.Message) reply.Reply {
		answer := update(m)
		answer.Then = func(_ context.Context, sent reply.Delivery) []reply.Reply {
			if !refusedByDiscord(sent) || len(m.Attachments) == 0 {
				return nil
			}
			m.Attachments = []reply.Attachment{} // The previous picture would no longer fit the text.
			return []reply.Reply{update(m)}
		}
		return answer
	}
	return h.respondWithSearch(ctx, c.request, send, twoSteps{first: thinking()}, work)
}
