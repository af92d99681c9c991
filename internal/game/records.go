package game

import (
	"iter"
	"slices"
	"time"

	"tttbot/board"
	"tttbot/board/solver"
)

// Outcome is how a finished game went for one player. The numbers are stored.
type Outcome uint8

// The outcomes.
const (
	Void  Outcome = 0 // Listed in the history, but counted nowhere.
	Won   Outcome = 1
	Drawn Outcome = 2
	Lost  Outcome = 3
	// See [Game.Helped].
	WonWithHelp   Outcome = 4
	DrawnWithHelp Outcome = 5
)

// Helped reports whether the player of m took a hint, or took back a move against the computer.
func (g Game) Helped(m board.Mark) bool { return g.Hinted.Of(m) || g.Undone && m == g.ChallengerMark }

// OutcomeFor returns how a finished game went for the player of m. A retry is only practice, so it is void.
func (g Game) OutcomeFor(m board.Mark) Outcome {
	switch helped := g.Helped(m); {
	case !g.Ending.HasResult(), g.Preset > 0:
		return Void
	case g.Winner == m.Opponent():
		return Lost
	case g.Winner == m && helped:
		return WonWithHelp
	case g.Winner == m:
		return Won
	case helped:
		return DrawnWithHelp
	default:
		return Drawn
	}
}

// Streak counts the wins that come before the first draw or loss, in outcomes listed newest first. It passes over wins with help.
func Streak(outcomes iter.Seq[Outcome]) (wins int) {
	for outcome := range outcomes {
		switch outcome {
		case Won:
			wins++
		case Drawn, DrawnWithHelp, Lost:
			return wins
		case Void, WonWithHelp:
		}
	}
	return wins
}

// Period is a leaderboard's span: a month, such as 202612, or AllTime.
type Period int

// AllTime is the period that every game belongs to.
const AllTime Period = 0

// MonthOf returns the month of t, in UTC.
func MonthOf(t time.Time) Period { return Period(t.UTC().Year()*100 + int(t.UTC().Month())) }

// Start returns the first moment of a month.
func (p Period) Start() time.Time {
	return time.Date(int(p)/100, time.Month(p%100), 1, 0, 0, 0, 0, time.UTC)
}

// Span returns the first moment of the period, and the first after it.
func (p Period) Span() (from, until time.Time) {
	if p == AllTime {
		const lastYear = 9999
		return time.Time{}, time.Date(lastYear, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	return p.Start(), p.Add(1).Start()
}

// Add returns a later month or, for a negative number, an earlier one.
func (p Period) Add(months int) Period { return MonthOf(p.Start().AddDate(0, months, 0)) }

// Standing is one line of a leaderboard. Of equal points, fewer games rank higher.
// Players who are equal in both share a rank.
type Standing struct {
	Rank int
	Person
	Points, Games int
	// Opponents is how many different people the games were against.
	Opponents int
}

// Ranking numbers standings that are listed best first, and leaves out the blocked.
func Ranking(standings []Standing, blocked []UserID) []Standing {
	standings = slices.DeleteFunc(slices.Clone(standings), func(s Standing) bool { return slices.Contains(blocked, s.ID) })
	for n, s := range standings {
		standings[n].Rank = n + 1
		if n > 0 && s.Points == standings[n-1].Points && s.Games == standings[n-1].Games {
			standings[n].Rank = standings[n-1].Rank
		}
	}
	return standings
}

// Record is what a finished game adds to one player's records.
type Record struct {
	Player   Person
	Opponent UserID
	Outcome  Outcome
	// Points and Games are added to the player's standings.
	Points, Games int
}

// PointSource is what one player scored against one opponent, who is nobody if they have been forgotten.
type PointSource struct {
	Opponent      Person
	Points, Games int
}

// TopThree returns those of the standings that have points and one of the first three ranks.
func TopThree(standings []Standing) []Standing {
	return slices.DeleteFunc(slices.Clone(standings), func(s Standing) bool { return s.Rank > 3 || s.Points == 0 })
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

// Activity is how much a server played in a span of time that ends now.
type Activity struct {
	Span           time.Duration
	Games, Players int
}

// ActivitySpans returns the spans that admins are shown: a day, a week and a month.
func ActivitySpans() []time.Duration {
	const day = 24 * time.Hour
	return []time.Duration{day, 7 * day, 30 * day}
}
