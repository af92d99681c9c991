package season

import (
	"cmp"
	"slices"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/puzzle"
)

// Contest is what a title was won in. The numbers are stored.
type Contest uint8

// The contests.
const (
	Month Contest = 1
	Arena Contest = 2
)

// Title is one win of a month or of an arena. It is kept for good.
type Title struct {
	Guild   game.GuildID
	Contest Contest
	// Event is the month, or the arena's id.
	Event  int64
	Winner game.Person
	Points int
	WonAt  time.Time
}

// MonthTitles returns a title for each player who came first in a month, with any points at all.
func MonthTitles(guild game.GuildID, month game.Period, standings []game.Standing) []Title {
	var titles []Title
	for _, s := range standings {
		if s.Rank == 1 && s.Points > 0 {
			titles = append(titles, Title{Guild: guild, Contest: Month, Event: int64(month), Winner: s.Person, Points: s.Points, WonAt: month.Add(1).Start()})
		}
	}
	return titles
}

// Solve records that someone solved a daily puzzle in a server.
type Solve struct {
	Guild  game.GuildID
	Day    puzzle.Day
	Solver game.Person
	Tries  int
	// Streak is the solver's at that moment.
	Streak   int
	SolvedAt time.Time
}

// Solver is one line of the solvers' leaderboard.
type Solver struct {
	Rank int
	game.Person
	Solved, Tries int
}

// RankSolvers puts the most puzzles first and, of those, the fewest tries. Solvers who are equal in both share a rank.
func RankSolvers(solvers []Solver) []Solver {
	compare := func(a, b Solver) int { return cmp.Or(b.Solved-a.Solved, a.Tries-b.Tries) }
	ranked := slices.SortedStableFunc(slices.Values(solvers), compare)
	for n := range ranked {
		ranked[n].Rank = n + 1
		if n > 0 && compare(ranked[n-1], ranked[n]) == 0 {
			ranked[n].Rank = ranked[n-1].Rank
		}
	}
	return ranked
}
