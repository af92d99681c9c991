package commands

import (
	"context"
	"errors"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/search"
)

// hint responds privately, and defers if the search is slow. With all, it instead
// replaces the private hint that was clicked with the value of every cell.
func (h *Handler) hint(ctx context.Context, r request, g game.Game, all bool) (reply.Reply, error) {
	write, quick, slow := r.voice().Hint, private, reply.Reply{Kind: reply.Defer}
	if all {
		write, quick, slow = r.voice().FullHint, update, update(r.voice().Working())
	}
	hint, err := h.play.Hint(ctx, g, r.ID, search.Quick)
	if !errors.Is(err, search.ErrSlow) {
		return quick(write(g, hint)), err
	}
	return h.later(r, slow, func(ctx context.Context) (reply.Message, error) {
		hint, err := h.play.Hint(ctx, g, r.ID, search.Long)
		return write(g, hint), err
	}), nil
}

func (h *Handler) typedHint(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.runningGame(ctx, r)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.hint(ctx, r, g, false)
}

// gameToHint returns the game of a hint button, if it still stands as it did when the button was shown.
func (h *Handler) gameToHint(ctx context.Context, c click) (game.Game, error) {
	g, err := h.store.Game(ctx, c.button.Game)
	if err != nil {
		return game.Game{}, err
	}
	return g, game.Check(g, c.ID, c.ifUnchanged(game.TakeHint{}))
}

func (h *Handler) clickedHint(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.gameToHint(ctx, c)
	if err != nil {
		return h.refreshIfStale(ctx, c, err)
	}
	return h.hint(ctx, c.request, g, false)
}

func (h *Handler) showAll(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.gameToHint(ctx, c)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.hint(ctx, c.request, g, true)
}

func (h *Handler) reviewLast(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.store.LastGame(ctx, r.Place, r.ID)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.review(r, g), nil
}

func (h *Handler) clickedReview(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.store.Game(ctx, c.button.Game)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.review(c.request, g), nil
}

func (h *Handler) review(r request, g game.Game) reply.Reply {
	return h.later(r, reply.Reply{Kind: reply.Defer}, func(ctx context.Context) (reply.Message, error) {
		review, err := h.play.Review(ctx, g)
		return r.voice().Review(g, review.Mistakes, review.PNG), err
	})
}
