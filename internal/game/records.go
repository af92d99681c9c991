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
)

// OutcomeFor returns how a finished game went for the player of m. A retry is only practice, so it is void.
func (g Game) OutcomeFor(m board.Mark) Outcome {
	switch {
	case !g.Ending.HasResult(), g.Preset > 0:
		return Void
	case g.Winner == board.Empty:
		return Drawn
	case g.Winner == m:
		return Won
	default:
		return Lost
	}
}

// Streak counts the wins that come before the first draw or loss, in outcomes listed newest first.
func Streak(outcomes iter.Seq[Outcome]) (wins int) {
	for outcome := range outcomes {
		switch outcome {
		case Won:
			wins++
		case Drawn, Lost:
			return wins
		case Void:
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

// Add returns a later month or, for a negative number, an earlier one.
func (p Period) Add(months int) Period { return MonthOf(p.Start().AddDate(0, months, 0)) }

// Standing is one line of a leaderboard. Of equal points, fewer games rank higher.
// Players who are equal in both share a rank.
type Standing struct {
	Rank int
	Person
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
