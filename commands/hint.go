package commands

import (
	"context"
	"errors"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/search"
)

func hintFeature() feature {
	return feature{
		commands: []command{{name: "hint", run: (*Handler).typedHint}},
		buttons: []button{
			{view.Hint, anyone, (*Handler).clickedHint},
			{view.ShowAll, anyone, (*Handler).showAll},
		},
	}
}

func (h *Handler) typedHint(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.runningGame(ctx, r)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.hint(ctx, r, g)
}

func (h *Handler) clickedHint(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.gameToHint(ctx, c)
	if err != nil {
		return h.refreshIfStale(ctx, c, err)
	}
	return h.hint(ctx, c.request, g)
}

// gameToHint returns the game of a hint button, if it still stands as it did when the button was shown.
func (h *Handler) gameToHint(ctx context.Context, c click) (game.Game, error) {
	g, err := h.store.Game(ctx, c.button.Game)
	if err != nil {
		return game.Game{}, err
	}
	return g, game.Check(g, c.ID, c.ifUnchanged(game.TakeHint{}))
}

// hint responds privately, and defers if the search is slow. Once the hint is on screen, the asker's previous one is deleted.
func (h *Handler) hint(ctx context.Context, r request, g game.Game) (reply.Reply, error) {
	asked := shownHint{token: r.token, askedAt: h.now()}
	deletingPrevious := func(answer reply.Reply) reply.Reply {
		return h.respond(r, twoSteps{first: answer, then: func(ctx context.Context) (reply.Reply, error) {
			if older, found := h.hints.replace(r.ID, asked, h.now()); found {
				// The client reports a failure, whose only effect is that the older hint stays.
				_ = h.play.Discord.DeleteByToken(ctx, older.token, 0)
			}
			return reply.Reply{}, nil
		}})
	}

	hint, err := h.play.Hint(ctx, g, r.ID, search.Quick)
	if !errors.Is(err, search.ErrSlow) {
		return deletingPrevious(private(r.voice().Hint(g, hint))), err
	}
	return h.respond(r, twoSteps{first: thinking(), then: func(ctx context.Context) (reply.Reply, error) {
		hint, err := h.play.Hint(ctx, g, r.ID, search.Long)
		return deletingPrevious(revise(r.voice().Hint(g, hint))), err
	}}), nil
}

// showAll adds the value of every cell to the hint that was clicked.
func (h *Handler) showAll(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.gameToHint(ctx, c)
	if err != nil {
		return reply.Reply{}, err
	}
	slow := twoSteps{first: update(c.voice().Working())}
	return h.respondWithSearch(ctx, c.request, update, slow, func(ctx context.Context, limit search.Limit) (reply.Message, error) {
		hint, err := h.play.Hint(ctx, g, c.ID, limit)
		return c.voice().FullHint(g, hint), err
	})
}
