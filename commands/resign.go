package commands

import (
	"context"

	"tttbot/commands/reply"
	"tttbot/internal/game"
)

func (h *Handler) askResign(ctx context.Context, c click) (reply.Reply, error) {
	if err := game.Check(c.game, c.User, c.seen(game.Resign{})); err != nil {
		return h.redrawIfStale(ctx, c, c.game, err)
	}
	return private(c.voice().AskResign(c.game)), nil
}

// confirmResign is clicked on the private question, so the board is another message.
func (h *Handler) confirmResign(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.play.Act(ctx, c.game, c.User, game.Resign{})
	if err != nil {
		return reply.Reply{}, err
	}
	return andThen(update(c.voice().Resigned()), h.showElsewhere(c.request, g)), nil
}
