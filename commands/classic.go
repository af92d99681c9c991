package commands

import (
	"context"

	"tttbot/commands/reply"
)

// updateWithPicture is [update] for a classic message. If Discord refuses its picture, its text still gets through.
func updateWithPicture(m reply.Message) reply.Reply {
	answer := update(m)
	answer.Then = func(_ context.Context, sent reply.Delivery) []reply.Reply {
		if !refusedByDiscord(sent) {
			return nil
		}
		m.Attachments = []reply.Attachment{} // The previous picture would no longer fit the text.
		return []reply.Reply{update(m)}
	}
	return answer
}
