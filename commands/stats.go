package commands

import (
	"cmp"
	"context"

	"tttbot/commands/reply"
	"tttbot/commands/view"
)

func recordsFeature() feature {
	return feature{
		commands: []command{
			{name: "stats", run: (*Handler).stats, options: []option{{name: "user", kind: userOption}}},
			{name: "history", run: (*Handler).history},
			{name: "leaderboard", run: (*Handler).leaderboard, options: []option{
				{name: "period", kind: numberOption, choices: []choice{
					{value: thisMonth, key: "period.month"},
					{value: lastMonth, key: "period.last_month"},
					{value: allTime, key: "period.all_time"},
				}},
			}},
		},
		buttons: []button{
			{view.History, anyone, (*Handler).historyPage},
			{view.Month, anyone, (*Handler).leaderboardPage},
			{view.LastMonth, anyone, (*Handler).leaderboardPage},
			{view.AllTime, anyone, (*Handler).leaderboardPage},
		},
	}
}

func (h *Handler) stats(ctx context.Context, r request) (reply.Reply, error) {
	user := cmp.Or(r.person("user"), r.Person)
	stats, err := h.store.Stats(ctx, r.Place.Community(), user.ID, r.ID)
	if err != nil {
		return reply.Reply{}, err
	}
	puzzles, err := h.play.PuzzleRecord(ctx, user.ID)
	return private(r.voice().Stats(stats, puzzles, user, r.ID)), err
}

func (h *Handler) history(ctx context.Context, r request) (reply.Reply, error) {
	first, err := h.historyPage(ctx, click{request: r})
	return private(first.Message), err
}

func (h *Handler) historyPage(ctx context.Context, c click) (reply.Reply, error) {
	page, err := h.store.History(ctx, c.Place.Community(), c.ID, c.button.Arg)
	return update(c.voice().History(page, c.ID)), err
}
