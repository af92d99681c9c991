package view

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/plumbing/paging"
	"tttbot/internal/puzzle"
)

// Stats shows user's records to asker.
func (v Voice) Stats(stats game.Stats, puzzles puzzle.Record, user game.Person, asker game.UserID) reply.Message {
	lines := []string{heading(v.Fill("stats.title", locale.Args{"User": v.name(user)}))}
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
	return locale.Args{"Tally": join(" · ",
		v.Count("stats.won", t[game.Won], nil), v.Count("stats.lost", t[game.Lost], nil), v.Count("stats.drawn", t[game.Drawn], nil))}
}

// History lists user's games, each with a button to review it.
func (v Voice) History(page paging.Page[game.Game], user game.UserID) reply.Message {
	lines := []string{heading(v.Text("history.title"))}
	var reviews []reply.Component
	for n, g := range page.Items {
		number := strconv.Itoa(page.Offset + n + 1)
		player := func(m board.Mark) string { return m.String() + " " + v.name(g.Player(m)) }
		lines = append(lines, "**"+number+".** "+v.result(g),
			small(player(board.X), player(board.O), v.levelOf(g, g.MarkOf(user).Opponent())),
			small(v.variant(g.Board.Rules()), v.points(g), countdown(g.EndedAt)))
		reviews = append(reviews, button(v.Text("button.review")+" "+number, discordgo.SecondaryButton, on(g, Review)))
	}
	if len(reviews) == 0 {
		lines = append(lines, v.Text("records.empty"))
	}
	return message(text(lines...), row(reviews...), row(pageButtons(v, page, History)...))
}

// pageButtons returns a button for each neighbouring page that exists.
func pageButtons[T any](v Voice, page paging.Page[T], verb Verb) []reply.Component {
	var buttons []reply.Component
	if page.Number > 0 {
		buttons = append(buttons, button(v.Text("button.previous"), discordgo.SecondaryButton, Button{Verb: verb, Arg: page.Number - 1}))
	}
	if page.More {
		buttons = append(buttons, button(v.Text("button.next"), discordgo.SecondaryButton, Button{Verb: verb, Arg: page.Number + 1}))
	}
	return buttons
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
