package commands

import (
	"context"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/coach"
	"tttbot/internal/game"
	"tttbot/internal/search"
)

func hintFeature() feature {
	return feature{
		commands: []command{{name: "hint", run: (*Handler).typedHint}},
		buttons: []button{
			{view.Hint, anyone, (*Handler).clickedHint},
			{view.AskHint, anyone, (*Handler).clickedHint},
			{view.ConfirmHint, anyone, (*Handler).clickedInHint},
			{view.DeclineHint, anyone, (*Handler).declineHint},
			{view.ExplainHint, anyone, (*Handler).clickedInHint},
			{view.ShowValues, anyone, (*Handler).clickedInHint},
			{view.ShowAll, anyone, (*Handler).clickedInHint},
		},
	}
}

func (h *Handler) typedHint(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.runningGame(ctx, r)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.hint(ctx, r, g, shortHint, h.asLatestHint(r, private))
}

func (h *Handler) clickedHint(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.gameToHint(ctx, c)
	if err != nil {
		return h.refreshIfStale(ctx, c, err)
	}
	if c.button.Verb == view.AskHint && game.HintCostsPoints(g) {
		return private(c.voice().AskHint(g)), nil
	}
	return h.hint(ctx, c.request, g, shortHint, h.asLatestHint(c.request, private))
}

func (h *Handler) declineHint(_ context.Context, c click) (reply.Reply, error) {
	return update(c.voice().HintDeclined()), nil
}

// clickedInHint serves the buttons of a hint, and the Yes of the question before one.
func (h *Handler) clickedInHint(ctx context.Context, c click) (reply.Reply, error) {
	g, err := h.gameToHint(ctx, c)
	if err != nil {
		return reply.Reply{}, err
	}
	switch c.button.Verb {
	case view.ConfirmHint:
		return h.hint(ctx, c.request, g, shortHint, h.asLatestHint(c.request, update))
	case view.ExplainHint:
		return h.hint(ctx, c.request, g, explainedHint, updateWithPicture)
	case view.ShowValues:
		return h.hint(ctx, c.request, g, fullHint, update)
	default: // An older hint is Components V2, and cannot become a classic message.
		return h.hint(ctx, c.request, g, fullHint, h.asLatestHint(c.request, private))
	}
}

// gameToHint returns the game of a hint button, if it still stands as it did when the button was shown.
func (h *Handler) gameToHint(ctx context.Context, c click) (game.Game, error) {
	g, err := h.store.Game(ctx, c.button.Game)
	if err != nil {
		return game.Game{}, err
	}
	return g, game.Check(g, c.ID, c.ifUnchanged(game.TakeHint{}))
}

// hintForm is one of the ways to show a hint.
type hintForm func(view.Voice, game.Game, coach.Hint) (reply.Message, error)

func shortHint(v view.Voice, g game.Game, hint coach.Hint) (reply.Message, error) {
	return v.Hint(g, hint), nil
}

func explainedHint(v view.Voice, g game.Game, hint coach.Hint) (reply.Message, error) {
	png, err := hint.Diagram().PNG()
	return v.ExplainedHint(g, hint, png), err
}

func fullHint(v view.Voice, g game.Game, hint coach.Hint) (reply.Message, error) {
	return v.FullHint(g, hint), nil
}

// hint responds with send if the search is quick. A slow hint comes in a new message, and the previous one is deleted.
func (h *Handler) hint(ctx context.Context, r request, g game.Game, form hintForm, send func(reply.Message) reply.Reply) (reply.Reply, error) {
	asked := shownHint{token: r.token, askedAt: h.now()}
	return h.respondWithSearch(ctx, r, send, twoSteps{first: thinking()}, func(ctx context.Context, limit search.Limit) (reply.Message, error) {
		hint, err := h.play.Hint(ctx, g, r.ID, limit)
		if err != nil {
			return reply.Message{}, err
		}
		if limit != search.Quick {
			h.deletePreviousHint(ctx, r.ID, asked)
		}
		return form(r.voice(), g, hint)
	})
}

// asLatestHint wraps [private] or [update], so that the asker's previous hint is deleted once the new one is on screen.
func (h *Handler) asLatestHint(r request, send func(reply.Message) reply.Reply) func(reply.Message) reply.Reply {
	asked := shownHint{token: r.token, askedAt: h.now()}
	return func(m reply.Message) reply.Reply {
		answer := send(m)
		if answer.Kind == reply.Update {
			asked.replaced = r.message
		}
		return h.respond(r, twoSteps{first: answer, then: func(ctx context.Context) (reply.Reply, error) {
			h.deletePreviousHint(ctx, r.ID, asked)
			return reply.Reply{}, nil
		}})
	}
}

func (h *Handler) deletePreviousHint(ctx context.Context, player game.UserID, latest shownHint) {
	if older, found := h.hints.replace(player, latest, h.now()); found {
		// The client reports a failure, whose only effect is that the older hint stays.
		_ = h.discord.DeleteByToken(ctx, older.token, 0)
	}
}
