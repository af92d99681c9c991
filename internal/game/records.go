package game

import (
	"time"

	"tttbot/board"
	"tttbot/board/solver"
)

// Community is whose records a game joins: its server's, or else its DM's own.
type Community int64

// Community returns whose records a game played here joins.
func (p Place) Community() Community {
	if p.Guild == 0 {
		return Community(p.Channel)
	}
	return Community(p.Guild)
}

// Outcome is how a finished game went for one player. The numbers are stored.
type Outcome uint8

// The outcomes.
const (
	Void  Outcome = 0 // Listed in the history, but counted nowhere.
	Won   Outcome = 1
	Drawn Outcome = 2
	Lost  Outcome = 3
)

// OutcomeFor returns how a finished game went for one of its players.
func (g Game) OutcomeFor(user UserID) Outcome {
	switch {
	case g.Ending == CalledOff, g.Ending == Stopped:
		return Void
	case g.Winner == board.Empty:
		return Drawn
	case g.Winner == g.MarkOf(user):
		return Won
	default:
		return Lost
	}
}

// How the leaderboard scores.
const (
	WinPoints  = 3
	DrawPoints = 1
	// PairGamesPerDay is how many games between the same two people score in a day (UTC).
	PairGamesPerDay = 3
)

// Ranked reports whether a finished game puts its players on the leaderboard.
func (g Game) Ranked() bool { return !g.AgainstComputer() && g.OutcomeFor(g.Challenger) != Void }

// Points returns what a ranked game earns user, given how many the pair had played earlier that day.
func (g Game) Points(user UserID, earlierToday int) int {
	if g.Hinted.Of(g.MarkOf(user)) || earlierToday >= PairGamesPerDay {
		return 0
	}
	return map[Outcome]int{Won: WinPoints, Drawn: DrawPoints}[g.OutcomeFor(user)]
}

// Period is a leaderboard's span: a month, such as 202612, or AllTime.
type Period int

// AllTime is the period that every game belongs to.
const AllTime Period = 0

// MonthOf returns the month of t, in UTC.
func MonthOf(t time.Time) Period { return Period(t.UTC().Year()*100 + int(t.UTC().Month())) }

// Standing is one line of a leaderboard. Equal points share a rank.
type Standing struct {
	Rank   int
	User   UserID
	Points int
}

// Tally counts games by outcome.
type Tally map[Outcome]int

// Stats are one user's records in one community.
type Stats struct {
	People     Tally
	Streak     int   // Wins in a row against people, up to now.
	HeadToHead Tally // Against the user who asked.
	Computer   map[solver.Level]Tally
}

// Page is one screenful of a list. Number counts from 0.
type Page[T any] struct {
	Items  []T
	Number int
	More   bool
}

// The lengths of pages.
const (
	HistoryPage     = 5
	LeaderboardPage = 10
)
