package commands

import (
	"cmp"
	"context"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
)

// The values of the leaderboard's period option.
const (
	thisMonth = iota
	allTime
	lastMonth
)

func (h *Handler) leaderboard(ctx context.Context, r request) (reply.Reply, error) {
	settings, err := h.store.Settings(ctx, r.Place.Guild)
	if err != nil {
		return reply.Reply{}, err
	}
	verbs := map[int]view.Verb{thisMonth: view.Month, allTime: view.AllTime, lastMonth: view.LastMonth}
	first := view.Button{Verb: cmp.Or(verbs[r.options.number("period")], view.Month)}
	if !settings.Allows(r.Place) || settings.Blocks(r.ID) { // The asker may not post here.
		page, err := h.leaderboardPage(ctx, click{r, first.InPrivate()})
		return private(page.Message), err
	}
	page, err := h.leaderboardPage(ctx, click{r, first})
	return reply.Reply{Kind: reply.Answer, Message: page.Message}, err
}

// publicVoice speaks the language of the place's public messages.
func (h *Handler) publicVoice(ctx context.Context, r request) (view.Voice, error) {
	settings, err := h.store.Settings(ctx, r.Place.Guild)
	return view.In(cmp.Or(settings.Language, r.PlaceLocale)), err
}

func (h *Handler) leaderboardPage(ctx context.Context, c click) (reply.Reply, error) {
	voice, err := h.publicVoice(ctx, c.request)
	if err != nil {
		return reply.Reply{}, err
	}
	if c.button.IsPrivate() {
		voice = c.voice()
	}
	month := game.MonthOf(h.now())
	periods := map[view.Verb]game.Period{view.Month: month, view.LastMonth: month.Add(-1), view.AllTime: game.AllTime}
	page, err := h.store.Leaderboard(ctx, c.Place.Community(), periods[c.button.Verb], c.button.Arg)
	return update(voice.Leaderboard(page, c.button)), err
}
