package view

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// Stats shows user's records to asker.
func (v Voice) Stats(stats game.Stats, user, asker game.UserID) reply.Message {
	lines := []string{heading(v.Fill("stats.title", locale.Args{"User": mention(user)}))}
	if len(stats.People)+len(stats.Computer) == 0 {
		lines = append(lines, v.Text("records.empty"))
	}
	if len(stats.People) > 0 {
		lines = append(lines, v.Fill("stats.people", v.tally(stats.People)), v.Count("stats.streak", stats.Streak, nil))
		if user != asker {
			lines = append(lines, v.Fill("stats.you", v.tally(stats.HeadToHead)))
		}
	}
	for _, level := range slices.Sorted(maps.Keys(stats.Computer)) {
		args := v.tally(stats.Computer[level])
		args["Level"] = v.level(level)
		lines = append(lines, v.Fill("stats.computer", args))
	}
	return message(text(lines...))
}

func (v Voice) tally(t game.Tally) locale.Args {
	return locale.Args{"Tally": join(" · ",
		v.Count("stats.won", t[game.Won], nil), v.Count("stats.lost", t[game.Lost], nil), v.Count("stats.drawn", t[game.Drawn], nil))}
}

// History lists user's games, each with a button to review it.
func (v Voice) History(page game.Page[game.Game], user game.UserID) reply.Message {
	lines := []string{heading(v.Text("history.title"))}
	var reviews []reply.Component
	for n, g := range page.Items {
		number := strconv.Itoa(page.Number*game.HistoryPage + n + 1)
		rules, opponent := g.Board.Rules(), g.MarkOf(user).Opponent()
		against := v.Fill("history.against", locale.Args{"User": v.name(g.Player(opponent))})
		lines = append(lines, "**"+number+".** "+v.result(g),
			small(against, v.levelOf(g, opponent), size(rules), v.goal(rules), countdown(g.EndedAt)))
		reviews = append(reviews, button(v.Text("button.review")+" "+number, discordgo.SecondaryButton, on(g, Review)))
	}
	if len(reviews) == 0 {
		lines = append(lines, v.Text("records.empty"))
	}
	return message(text(lines...), row(reviews...), row(turning(v, page, History)...))
}

// Leaderboard shows one page of the standings. verb is [Month] or [AllTime].
func (v Voice) Leaderboard(page game.Page[game.Standing], verb Verb) reply.Message {
	title, other := v.Text("leaderboard.month"), button(v.Text("period.all_time"), discordgo.PrimaryButton, Button{Verb: AllTime})
	if verb == AllTime {
		title, other = v.Text("leaderboard.all_time"), button(v.Text("period.month"), discordgo.PrimaryButton, Button{Verb: Month})
	}
	lines := []string{heading(title)}
	for _, standing := range page.Items {
		lines = append(lines, fmt.Sprintf("**%d.** %s · %s",
			standing.Rank, mention(standing.User), v.Count("leaderboard.points", standing.Points, nil)))
	}
	if len(page.Items) == 0 {
		lines = append(lines, v.Text("leaderboard.empty"))
	}
	scoring := v.Fill("leaderboard.scoring", locale.Args{
		"Win": strconv.Itoa(game.WinPoints), "Draw": strconv.Itoa(game.DrawPoints), "Games": strconv.Itoa(game.PairGamesPerDay),
	})
	return message(text(append(lines, small(scoring))...), row(append(turning(v, page, verb), other)...))
}

// turning returns a button for each neighbouring page that exists.
func turning[T any](v Voice, page game.Page[T], verb Verb) []reply.Component {
	var buttons []reply.Component
	if page.Number > 0 {
		buttons = append(buttons, button(v.Text("button.previous"), discordgo.SecondaryButton, Button{Verb: verb, Arg: page.Number - 1}))
	}
	if page.More {
		buttons = append(buttons, button(v.Text("button.next"), discordgo.SecondaryButton, Button{Verb: verb, Arg: page.Number + 1}))
	}
	return buttons
}
