package commands

import (
	"context"
	"errors"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/play"
)

// hint answers privately, by deferring if the search is slow. With all, it
// instead replaces the private hint that was clicked with the value of every cell.
func (h *Handler) hint(ctx context.Context, r request, g game.Game, all bool) (reply.Reply, error) {
	write, quick, slow := r.voice().Hint, private, reply.Reply{Kind: reply.Defer}
	if all {
		write, quick, slow = r.voice().FullHint, update, update(r.voice().Working())
	}
	hint, err := h.play.Hint(ctx, g, r.User, play.Briefly)
	if !errors.Is(err, play.ErrSlow) {
		return quick(write(g, hint)), err
	}
	return h.later(r, slow, func(ctx context.Context) (reply.Message, error) {
		hint, err := h.play.Hint(ctx, g, r.User, play.Fully)
		return write(g, hint), err
	}), nil
}

func (h *Handler) typedHint(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.play.RunningGame(ctx, r.place.Channel, r.User)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.hint(ctx, r, g, false)
}

func (h *Handler) clickedHint(ctx context.Context, c click) (reply.Reply, error) {
	if err := game.Check(c.game, c.User, c.seen(game.TakeHint{})); err != nil {
		return h.redrawIfStale(ctx, c, c.game, err)
	}
	return h.hint(ctx, c.request, c.game, false)
}

func (h *Handler) showAll(ctx context.Context, c click) (reply.Reply, error) {
	if err := game.Check(c.game, c.User, c.seen(game.TakeHint{})); err != nil {
		return reply.Reply{}, err
	}
	return h.hint(ctx, c.request, c.game, true)
}

func (h *Handler) reviewLast(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.play.LastGame(ctx, r.place, r.User)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.review(r, g), nil
}

func (h *Handler) clickedReview(_ context.Context, c click) (reply.Reply, error) {
	return h.review(c.request, c.game), nil
}

func (h *Handler) review(r request, g game.Game) reply.Reply {
	return h.later(r, reply.Reply{Kind: reply.Defer}, func(ctx context.Context) (reply.Message, error) {
		review, err := h.play.Review(ctx, g)
		return r.voice().Review(g, review.Mistakes, review.PNG), err
	})
}
