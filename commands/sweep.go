package commands

import (
	"context"
	"errors"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
)

// Sweep returns the work that is due in one shard's games. Call it every second,
// and only while the shard can be heard: clocks stop for longer gaps.
func (h *Handler) Sweep(ctx context.Context, shard, shards int) ([]reply.Task, error) {
	due, err := h.play.Due(ctx, shard, shards)
	if err != nil {
		return nil, err
	}
	tasks := make([]reply.Task, len(due))
	for n, id := range due {
		tasks[n] = h.advance(id)
	}
	return tasks, nil
}

func (h *Handler) advance(id game.ID) reply.Task {
	return func(ctx context.Context) []reply.Reply { return h.redraw(ctx, id, nil) }
}

// redraw advances a game and edits its message. If that is out of reach, it sends instead.
func (h *Handler) redraw(ctx context.Context, id game.ID, instead []reply.Reply) []reply.Reply {
	g, err := h.play.Advance(ctx, id)
	h.logFault(id, err)
	if err != nil || !g.Redrawing() {
		return instead
	}
	edit := reply.Reply{Kind: reply.Edit, Target: target(g, g.Display.Message), Message: view.Game(g)}
	edit.Then = func(ctx context.Context, sent reply.Delivery) []reply.Reply {
		if _, dropped := h.dropRejectedEmoji(ctx, g, sent); dropped {
			return h.redraw(ctx, id, instead)
		}
		unreachable := errors.Is(sent.Err, reply.ErrUnreachable)
		if sent.Err == nil || unreachable || errors.Is(sent.Err, reply.ErrRejected) {
			h.logFault(id, h.play.Redrawn(ctx, g))
		}
		if unreachable {
			return instead
		}
		return nil
	}
	return []reply.Reply{edit}
}
