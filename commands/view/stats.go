package view

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/puzzle"
	"tttbot/internal/season"
)

// Stats shows user's records to asker.
func (v Voice) Stats(stats game.Stats, titles []season.Title, puzzles puzzle.Record, user game.Person, asker game.UserID) reply.Message {
	lines := []string{heading(v.Fill("stats.title", locale.Args{"User": v.name(user)})), v.titleStats(titles)}
	if len(stats.People)+len(stats.Computer) == 0 {
		lines = append(lines, v.Text("records.empty"))
	}
	if len(stats.People) > 0 {
		lines = append(lines, v.Fill("stats.people", v.tally(stats.People)), v.Count("stats.streak", stats.Streak, nil))
		if user.ID != asker {
			lines = append(lines, v.Fill("stats.you", v.tally(stats.HeadToHead)))
		}
	}
	for _, level := range slices.Sorted(maps.Keys(stats.Computer)) {
		args := v.tally(stats.Computer[level])
		args["Level"] = v.level(level)
		lines = append(lines, v.Fill("stats.computer", args))
	}
	return message(text(append(lines, v.puzzleStats(puzzles))...))
}

func (v Voice) tally(t game.Tally) locale.Args {
	withHelp := func(key locale.Key, plain, helped game.Outcome) string {
		if t[helped] == 0 {
			return v.Count(key, t[plain], nil)
		}
		return v.Count(key, t[plain]+t[helped], nil) + " (" + v.Fill("stats.with_help", locale.Args{"Number": strconv.Itoa(t[helped])}) + ")"
	}
	return locale.Args{"Tally": join(" · ",
		withHelp("stats.won", game.Won, game.WonWithHelp), v.Count("stats.lost", t[game.Lost], nil), withHelp("stats.drawn", game.Drawn, game.DrawnWithHelp))}
}

// Activity shows an admin how much the server has played lately.
func (v Voice) Activity(counts []game.Activity) reply.Message {
	lines := []string{heading(v.Text("activity.title"))}
	for _, count := range counts {
		lines = append(lines, join(" · ",
			"**"+v.Count("activity.days", int(count.Span/(24*time.Hour)), nil)+"**",
			v.Count("count.games", count.Games, nil), v.Count("count.players", count.Players, nil)))
	}
	return message(text(append(lines, small(v.Text("activity.note")))...))
}
