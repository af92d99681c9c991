package commands

import (
	"cmp"
	"context"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
)

func recordsFeature() feature {
	return feature{
		commands: []command{
			{name: "stats", run: (*Handler).stats, options: []option{{name: "user", kind: userOption}}},
			{name: "history", run: (*Handler).history, options: []option{{name: "user", kind: userOption}}},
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
	titles, err := h.titlesOf(ctx, r.Place.Guild, user.ID)
	if err != nil {
		return reply.Reply{}, err
	}
	puzzles, err := h.play.PuzzleRecord(ctx, user.ID)
	return private(r.voice().Stats(stats, titles, puzzles, user, r.ID)), err
}

func (h *Handler) history(ctx context.Context, r request) (reply.Reply, error) {
	m, err := h.historyOf(ctx, r, r.person("user").ID, 0)
	return private(m), err
}

func (h *Handler) historyPage(ctx context.Context, c click) (reply.Reply, error) {
	m, err := h.historyOf(ctx, c.request, c.button.User(), c.button.Arg)
	return update(m), err
}

// historyOf shows a page of user's games, or of the asker's own if user is 0. Only a manager may
// read another's, and is also shown whom that person's points came from.
func (h *Handler) historyOf(ctx context.Context, r request, user game.UserID, number int) (reply.Message, error) {
	community := r.Place.Community()
	if user != 0 && user != r.ID && !r.Manager {
		return reply.Message{}, game.ErrNotManager
	}
	page, err := h.store.History(ctx, community, cmp.Or(user, r.ID), number)
	if err != nil || user == 0 || !r.Manager {
		return r.voice().History(page), err
	}
	sources, err := h.store.PointSources(ctx, community, user, game.MonthOf(h.now()).Add(-1).Start(), view.MaxPointSources)
	if err != nil {
		return reply.Message{}, err
	}
	named, err := h.store.People(ctx, community, []game.UserID{user})
	if err != nil {
		return reply.Message{}, err
	}
	return r.voice().HistoryForManager(page, named[0], sources), nil
}
