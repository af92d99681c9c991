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

// searchFor writes a message that needs the solver.
type searchFor func(context.Context, play.Patience) (reply.Message, error)

// privately answers with what search writes. If that is slow it defers, and fills the answer in later.
func (h *Handler) privately(ctx context.Context, r request, search searchFor) (reply.Reply, error) {
	message, err := search(ctx, play.Briefly)
	if errors.Is(err, play.ErrSlow) {
		return h.later(r, reply.Reply{Kind: reply.Defer}, search), nil
	}
	return private(message), err
}

// later sends placeholder, and then revises it into what search writes.
func (h *Handler) later(r request, placeholder reply.Reply, search searchFor) reply.Reply {
	placeholder.Then = func(ctx context.Context, sent reply.Delivery) []reply.Reply {
		if sent.Err != nil {
			return nil
		}
		message, err := search(ctx, play.Fully)
		if err != nil {
			message, _ = h.explain(r, err)
		}
		return []reply.Reply{{Kind: reply.Revise, Message: message}}
	}
	return placeholder
}

func (h *Handler) hint(r request, g game.Game, write func(view.Voice, game.Game, solver.Hint) reply.Message) searchFor {
	return func(ctx context.Context, patience play.Patience) (reply.Message, error) {
		hint, err := h.play.Hint(ctx, g, r.user, patience)
		if err != nil {
			return reply.Message{}, err
		}
		return write(r.voice(), g, hint), nil
	}
}

func (h *Handler) typedHint(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.play.RunningGame(ctx, r.place.Channel, r.user)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.privately(ctx, r, h.hint(r, g, view.Voice.Hint))
}

func (h *Handler) clickedHint(ctx context.Context, c click) (reply.Reply, error) {
	if err := game.Check(c.game, c.user, c.seen(game.TakeHint{})); err != nil {
		return h.redrawIfStale(ctx, c, c.game, err)
	}
	return h.privately(ctx, c.request, h.hint(c.request, c.game, view.Voice.Hint))
}

// showAll is clicked on a private hint, and replaces it.
func (h *Handler) showAll(ctx context.Context, c click) (reply.Reply, error) {
	if err := game.Check(c.game, c.user, c.seen(game.TakeHint{})); err != nil {
		return reply.Reply{}, err
	}
	search := h.hint(c.request, c.game, view.Voice.FullHint)
	message, err := search(ctx, play.Briefly)
	if errors.Is(err, play.ErrSlow) {
		return h.later(c.request, reply.Reply{Kind: reply.Update, Message: c.voice().Thinking()}, search), nil
	}
	return reply.Reply{Kind: reply.Update, Message: message}, err
}

func (h *Handler) reviewLast(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.play.LastGame(ctx, r.place, r.user)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.review(ctx, r, g)
}

func (h *Handler) review(ctx context.Context, r request, g game.Game) (reply.Reply, error) {
	return h.privately(ctx, r, func(ctx context.Context, patience play.Patience) (reply.Message, error) {
		mistakes, err := h.play.Review(ctx, g, patience)
		if err != nil {
			return reply.Message{}, err
		}
		return r.voice().Review(g, mistakes)
	})
}
