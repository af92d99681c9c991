package view

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/plumbing/paging"
	"tttbot/internal/score"
)

var periods = []struct {
	verb         Verb
	title, label locale.Key
}{
	{Month, "leaderboard.month", "period.month"},
	{LastMonth, "leaderboard.last_month", "period.last_month"},
	{AllTime, "leaderboard.all_time", "period.all_time"},
}

// privateStep stands in the buttons of a leaderboard that only its reader sees.
const privateStep = 1

// InPrivate returns the button for a leaderboard that only its reader sees.
func (b Button) InPrivate() Button {
	b.Step = privateStep
	return b
}

// IsPrivate reports whether a leaderboard's button is [Button.InPrivate].
func (b Button) IsPrivate() bool { return b.Step == privateStep }

// Leaderboard shows the page of the standings that a button asks for. Its verb is [Month], [LastMonth] or [AllTime].
func (v Voice) Leaderboard(page paging.Page[game.Standing], asked Button) reply.Message {
	var lines []string
	buttons := pageButtons(v, page, asked)
	for _, period := range periods {
		if period.verb == asked.Verb {
			lines = append(lines, heading(v.Text(period.title)))
		} else {
			buttons = append(buttons, button(v.Text(period.label), discordgo.PrimaryButton, Button{Verb: period.verb, Step: asked.Step}))
		}
	}
	lines = append(lines, v.standings(page.Items)...)
	if len(page.Items) == 0 {
		lines = append(lines, v.Text("leaderboard.empty"))
	}
	scoring := v.Fill("leaderboard.scoring", locale.Args{
		"Win": strconv.Itoa(score.WinPoints), "Draw": strconv.Itoa(score.DrawPoints), "Games": strconv.Itoa(score.PairGamesPerDay),
	})
	return message(text(append(lines, small(scoring), small(v.Text("leaderboard.ties")))...), row(buttons...))
}

func (v Voice) standings(standings []game.Standing) []string {
	lines := make([]string, len(standings))
	for n, s := range standings {
		lines[n] = join(" · ",
			"**"+strconv.Itoa(s.Rank)+".** "+v.name(s.Person), v.Count("leaderboard.points", s.Points, nil), v.Count("count.games", s.Games, nil),
			v.Count("count.opponents", s.Opponents, nil))
	}
	return lines
}
