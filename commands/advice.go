package commands

import (
	"context"
	"errors"

	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/play"
)

func (h *Handler) hint(r request, g game.Game, write func(view.Voice, game.Game, solver.Hint) reply.Message) slowWork {
	return func(ctx context.Context, patience play.Patience) (reply.Message, error) {
		hint, err := h.play.Hint(ctx, g, r.User, patience)
		if err != nil {
			return reply.Message{}, err
		}
		return write(r.voice(), g, hint), nil
	}
}

func (h *Handler) typedHint(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.play.RunningGame(ctx, r.place.Channel, r.User)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.privately(ctx, r, h.hint(r, g, view.Voice.Hint))
}

func (h *Handler) clickedHint(ctx context.Context, c click) (reply.Reply, error) {
	if err := game.Check(c.game, c.User, c.seen(game.TakeHint{})); err != nil {
		return h.redrawIfStale(ctx, c, c.game, err)
	}
	return h.privately(ctx, c.request, h.hint(c.request, c.game, view.Voice.Hint))
}

// showAll is clicked on a private hint, and replaces it.
func (h *Handler) showAll(ctx context.Context, c click) (reply.Reply, error) {
	if err := game.Check(c.game, c.User, c.seen(game.TakeHint{})); err != nil {
		return reply.Reply{}, err
	}
	search := h.hint(c.request, c.game, view.Voice.FullHint)
	message, err := search(ctx, play.Briefly)
	if errors.Is(err, play.ErrSlow) {
		return h.later(c.request, update(c.voice().Working()), search), nil
	}
	return update(message), err
}

func (h *Handler) reviewLast(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.play.LastGame(ctx, r.place, r.User)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.review(ctx, r, g)
}

func (h *Handler) clickedReview(ctx context.Context, c click) (reply.Reply, error) {
	return h.review(ctx, c.request, c.game)
}

func (h *Handler) review(ctx context.Context, r request, g game.Game) (reply.Reply, error) {
	return h.privately(ctx, r, func(ctx context.Context, patience play.Patience) (reply.Message, error) {
		mistakes, err := h.play.Review(ctx, g, patience)
		if err != nil {
			return reply.Message{}, err
		}
		png, err := view.Picture(g, mistakes)
		return r.voice().Review(g, mistakes, png), err
	})
}
