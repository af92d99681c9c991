package commands

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/outbox"
	"tttbot/internal/outbox/message"
)

// showGame responds with a game that was stored for response to show. It includes the computer's move, if that comes quickly.
func (h *Handler) showGame(ctx context.Context, r request, g game.Game, response *outbox.Response) reply.Reply {
	return h.gameReply(r, h.play.QuickComputerMove(ctx, g, response), response)
}

func (h *Handler) gameReply(r request, g game.Game, response *outbox.Response) reply.Reply {
	answer := h.outbox.Reply(response, renderGame(g.TurnShown(h.now()), response.Key()))
	report := answer.Then
	answer.Then = func(ctx context.Context, sent reply.Delivery) []reply.Reply {
		rejected := errors.Is(sent.Err, reply.ErrRejected)
		if rejected && g.HasEmoji() { // The server may have deleted one.
			if plain, err := h.play.DropEmoji(ctx, g.ID, response); err == nil {
				return []reply.Reply{h.gameReply(r, plain, response)}
			}
		}
		sent.MadePrivate = sent.MadePrivate && !g.AgainstComputer() // Then nobody else needs to see the board.
		report(ctx, sent)
		h.play.SlowComputerMove(g)

		switch {
		case sent.MadePrivate:
			return []reply.Reply{revise(r.voice().MadePrivate())}
		case rejected: // In this case and the next, the interaction still has no response, and can take another.
			return []reply.Reply{private(r.voice().Apology())}
		case errors.Is(sent.Err, discord.ErrMessageGone), discord.Code(sent.Err) == discordgo.ErrCodePerformedOperationOnArchivedThread:
			return []reply.Reply{private(r.voice().MessageGone())}
		default:
			return nil
		}
	}
	return answer
}

// replyAndUpdateBoard is answer, for an interaction that changed g but does not show its board.
// The outbox shows the change, and may need the interaction's token to do so.
func (h *Handler) replyAndUpdateBoard(r request, g game.Game, answer reply.Reply) reply.Reply {
	return h.respond(r, twoSteps{first: answer, then: func(ctx context.Context) (reply.Reply, error) {
		h.outbox.OfferToken(ctx, r.Place, r.token, message.BoardOf(g))
		return reply.Reply{}, nil
	}})
}
