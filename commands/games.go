package commands

import (
	"context"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/outbox/message"
)

// listGames shows the asker their running games and open challenges, in every server and DM.
func (h *Handler) listGames(ctx context.Context, r request) (reply.Reply, error) {
	running, err := h.store.RunningGames(ctx, r.ID)
	if err != nil {
		return reply.Reply{}, err
	}
	challenges, err := h.store.Challenges(ctx, r.ID)
	if err != nil {
		return reply.Reply{}, err
	}
	var listed []view.LinkedGame
	for _, g := range append(running, challenges...) {
		if len(listed) == view.MaxListedGames {
			break
		}
		board, _, err := h.store.Message(ctx, message.BoardOf(g))
		if err != nil {
			return reply.Reply{}, err
		}
		listed = append(listed, view.Linked(g.TurnShown(h.now()), board.ID))
	}
	return private(r.voice().Games(listed, len(running)+len(challenges), r.ID)), nil
}
