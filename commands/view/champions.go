package view

import (
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/plumbing/paging"
	"tttbot/internal/season"
)

// The verbs of the list of champions.
const (
	OpenChampions Verb = "champions"
	ChampionsPage Verb = "championspage" // Arg is the page.
)

const (
	// Podium is how many of the best a winner's post shows.
	Podium = 3
	// maxOnPodium limits the lines when ranks are shared, so that the post fits a plain message.
	maxOnPodium = 5
	// maxNamedMonths is how many of the months that a player has won their stats name.
	maxNamedMonths = 6
)

var monthNames = [...]locale.Key{
	"month.january", "month.february", "month.march", "month.april", "month.may", "month.june",
	"month.july", "month.august", "month.september", "month.october", "month.november", "month.december",
}

func (v Voice) month(month game.Period) string {
	start := month.Start()
	return v.Fill(monthNames[start.Month()-1], locale.Args{"Year": strconv.Itoa(start.Year())})
}

func (v Voice) monthEnds(month game.Period) string {
	return small(v.Fill("champions.month_ends", locale.Args{"When": moment(month.Add(1).Start())}))
}

// Announcement names the winners of a month that has ended, and shows its best players and solvers.
func (v Voice) Announcement(month game.Period, top []game.Standing, solvers []season.Solver) reply.Message {
	var winners []string
	for _, s := range top {
		if s.Rank == 1 {
			winners = append(winners, mention(s.ID))
		}
	}
	var lines []string
	switch args := (locale.Args{"Winner": join(", ", winners...), "Month": v.month(month)}); len(winners) {
	case 0:
	case 1:
		lines = append(lines, "🏆 "+v.Fill("champions.month_won", args))
	default:
		lines = append(lines, "🏆 "+v.Fill("champions.month_shared", args))
	}
	for _, s := range top[:min(len(top), maxOnPodium)] {
		lines = append(lines, ranked(s.Rank)+v.name(s.Person)+" · "+v.Count("leaderboard.points", s.Points, nil))
	}
	if len(solvers) > 0 {
		lines = append(append(lines, "🧩 **"+v.Text("solvers.title")+" · "+v.month(month)+"**"), v.solverLines(solvers)...)
	}
	return post(append(lines, v.monthEnds(month.Add(1))), v.championsButton())
}

// ArenaResult names the winner of a finished arena, and shows its best players.
func (v Voice) ArenaResult(a arena.Arena) reply.Message {
	lines := []string{v.arenaWinners(a, "champions.arena_won")}
	standings := slices.DeleteFunc(a.Standings(), func(p arena.Player) bool { return p.Games() == 0 })
	for _, p := range standings[:min(len(standings), Podium)] {
		lines = append(lines, ranked(a.PlaceOf(p.User))+v.name(p.Person())+" · "+v.arenaScore(p))
	}
	return post(lines, v.standingsButton(a.ID), v.championsButton())
}

// arenaWinners says who has won a finished arena. alone is the text for a single winner.
func (v Voice) arenaWinners(a arena.Arena, alone locale.Key) string {
	winners := a.Winners()
	var named []string
	for _, p := range winners[:min(len(winners), arena.MaxNamedWinners)] {
		named = append(named, mention(p.User))
	}
	if unnamed := len(winners) - len(named); unnamed > 0 {
		named = append(named, v.Count("list.more", unnamed, nil))
	}
	switch args := (locale.Args{"Winner": join(", ", named...)}); len(winners) {
	case 0:
		return v.Text("arena.no_winner")
	case 1:
		return "🏆 " + v.Fill(alone, args)
	default:
		return "🏆 " + v.Fill("champions.arena_shared", args)
	}
}

func (v Voice) championsButton() reply.Component {
	return button(v.Text("champions.title"), discordgo.SecondaryButton, Button{Verb: OpenChampions})
}

// Champions shows one page of a server's past winners. clicked is the button that asked for it.
func (v Voice) Champions(page paging.Page[season.Title], clicked Button) reply.Message {
	lines := []string{heading(v.Text("champions.title"))}
	for _, t := range page.Items {
		event := "⚔️ " + v.Text("arena.title") + " · <t:" + ID(t.WonAt.Unix()) + ":d>"
		if t.Contest == season.Month {
			event = "🏆 **" + v.month(game.Period(t.Event)) + "**"
		}
		lines = append(lines, join(" · ", event, v.name(t.Winner), v.Count("leaderboard.points", t.Points, nil)))
	}
	if len(page.Items) == 0 {
		lines = append(lines, v.Text("champions.empty"))
	}
	return message(text(lines...), row(append(pageButtons(v, page, clicked), v.bestSolversButton())...))
}

// titleStats is empty for a user who has won nothing. The titles come newest first.
func (v Voice) titleStats(titles []season.Title) string {
	var months, lines []string
	for _, t := range titles {
		if t.Contest == season.Month {
			months = append(months, v.month(game.Period(t.Event)))
		}
	}
	if won := len(months); won > 0 {
		named := join(", ", months[:min(won, maxNamedMonths)]...)
		lines = append(lines, "🏆 "+v.Fill("champions.months", locale.Args{"Count": strconv.Itoa(won)})+" · "+named)
	}
	if won := len(titles) - len(months); won > 0 {
		lines = append(lines, "⚔️ "+v.Fill("champions.arenas", locale.Args{"Count": strconv.Itoa(won)}))
	}
	return join("\n", lines...)
}
