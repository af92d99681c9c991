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
			{view.AskHint, anyone, (*Handler).clickedHint},
			{view.ConfirmHint, anyone, (*Handler).confirmHint},
			{view.DeclineHint, anyone, (*Handler).declineHint},
			{view.ExplainHint, anyone, (*Handler).explainHint},
			{view.ShowValues, anyone, (*Handler).showValues},
			{view.ShowAll, anyone, (*Handler).showValues},
		},
	}
}

func (h *Handler) typedHint(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.runningGame(ctx, r)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.hint(ctx, r, g, private)
}

func (h *Handler) clickedHint(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.gameToHint(ctx, c)
	if err != nil {
		return h.refreshIfStale(ctx, c, err)
	}
	if c.button.Verb == view.AskHint && game.HintCostsPoints(g) {
		return private(c.voice().AskHint(g)), nil
	}
	return h.hint(ctx, c.request, g, private)
}

// confirmHint replaces the question with the hint.
func (h *Handler) confirmHint(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.gameToHint(ctx, c)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.hint(ctx, c.request, g, update)
}

func (h *Handler) declineHint(_ context.Context, c click) (reply.Reply, error) {
	return update(c.voice().HintDeclined()), nil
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
// send is [private] or [update].
func (h *Handler) hint(ctx context.Context, r request, g game.Game, send func(reply.Message) reply.Reply) (reply.Reply, error) {
	asked := shownHint{token: r.token, askedAt: h.now()}
	deletingPrevious := func(answer reply.Reply) reply.Reply {
		if answer.Kind == reply.Update {
			asked.replaced = r.message
		}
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
		return deletingPrevious(send(r.voice().Hint(g, hint))), err
	}
	return h.respond(r, twoSteps{first: thinking(), then: func(ctx context.Context) (reply.Reply, error) {
		hint, err := h.play.Hint(ctx, g, r.ID, search.Long)
		return deletingPrevious(revise(r.voice().Hint(g, hint))), err
	}}), nil
}

// explainHint adds the moves that justify it, and their picture, to the hint that was clicked.
func (h *Handler) explainHint(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.gameToHint(ctx, c)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.updateClassic(ctx, c, func(ctx context.Context, limit search.Limit) (reply.Message, error) {
		hint, err := h.play.Hint(ctx, g, c.ID, limit)
		if err != nil {
			return reply.Message{}, err
		}
		png, err := hint.Diagram().PNG()
		return c.voice().ExplainedHint(g, hint, png), err
	})
}

// showValues adds the value of every cell to the hint that was clicked.
func (h *Handler) showValues(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.gameToHint(ctx, c)
	if err != nil {
		return reply.Reply{}, err
	}
	work := func(ctx context.Context, limit search.Limit) (reply.Message, error) {
		hint, err := h.play.Hint(ctx, g, c.ID, limit)
		if err != nil {
			return reply.Message{}, err
		}
		return c.voice().FullHint(g, hint), nil
	}
	if c.button.Verb == view.ShowAll { // An older hint is Components V2, and cannot become a classic message.
		return h.respondWithSearch(ctx, c.request, private, twoSteps{first: thinking()}, work)
	}
	return h.updateClassic(ctx, c, work)
}
