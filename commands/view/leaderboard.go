package view

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/plumbing/paging"
)

var periods = []struct {
	verb         Verb
	title, label locale.Key
}{
	{Month, "leaderboard.month", "period.month"},
	{LastMonth, "leaderboard.last_month", "period.last_month"},
	{AllTime, "leaderboard.all_time", "period.all_time"},
}

// Leaderboard shows one page of the standings. verb is [Month], [LastMonth] or [AllTime].
func (v Voice) Leaderboard(page paging.Page[game.Standing], verb Verb) reply.Message {
	var lines []string
	buttons := pageButtons(v, page, verb)
	for _, period := range periods {
		if period.verb == verb {
			lines = append(lines, heading(v.Text(period.title)))
		} else {
			buttons = append(buttons, button(v.Text(period.label), discordgo.PrimaryButton, Button{Verb: period.verb}))
		}
	}
	lines = append(lines, v.standings(page.Items)...)
	if len(page.Items) == 0 {
		lines = append(lines, v.Text("leaderboard.empty"))
	}
	scoring := v.Fill("leaderboard.scoring", locale.Args{
		"Win": strconv.Itoa(game.WinPoints), "Draw": strconv.Itoa(game.DrawPoints), "Games": strconv.Itoa(game.PairGamesPerDay),
	})
	return message(text(append(lines, small(scoring), small(v.Text("leaderboard.ties")))...), row(buttons...))
}

func (v Voice) standings(standings []game.Standing) []string {
	lines := make([]string, len(standings))
	for n, s := range standings {
		lines[n] = join(" · ",
			"**"+strconv.Itoa(s.Rank)+".** "+v.name(s.Person), v.Count("leaderboard.points", s.Points, nil), v.Count("count.games", s.Games, nil))
	}
	return lines
}

// Announcement shows the best players of a month that has ended.
func (v Voice) Announcement(month game.Period, top []game.Standing) reply.Message {
	title := heading("🏆 " + v.Fill("leaderboard.announcement", locale.Args{"Month": month.Start().Format("2006-01")}))
	return message(text(append([]string{title}, v.standings(top)...)...))
}
