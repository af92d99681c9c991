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
	verbs := map[int]view.Verb{thisMonth: view.Month, allTime: view.AllTime, lastMonth: view.LastMonth}
	first, err := h.leaderboardPage(ctx, click{r, view.Button{Verb: cmp.Or(verbs[r.options.number("period")], view.Month)}})
	if err != nil {
		return reply.Reply{}, err
	}
	return h.publicIfAllowed(ctx, r, first.Message)
}

// publicIfAllowed responds with a message for the whole channel, unless the server keeps the bot out of it or has blocked the asker.
func (h *Handler) publicIfAllowed(ctx context.Context, r request, m reply.Message) (reply.Reply, error) {
	settings, err := h.store.Settings(ctx, r.Place.Guild)
	if !settings.Allows(r.Place) || settings.Blocks(r.ID) {
		return private(m), err
	}
	return reply.Reply{Kind: reply.Answer, Message: m}, err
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
	month := game.MonthOf(h.now())
	periods := map[view.Verb]game.Period{view.Month: month, view.LastMonth: month.Add(-1), view.AllTime: game.AllTime}
	page, err := h.store.Leaderboard(ctx, c.Place.Community(), periods[c.button.Verb], c.button.Arg)
	return update(voice.Leaderboard(page, c.button.Verb)), err
}
