package puzzle

import "time"

// Levels is how many steps of difficulty each theme has.
const Levels = 10

// Skill is how a user fares with one theme. The zero Skill is a beginner's.
type Skill struct {
	// Level runs from 0 to Levels-1, and sets how hard their practice is.
	Level int
	// Missed counts the puzzles that they failed, and the mistakes in games that they reviewed.
	Missed int
	// CountedUntil is the end of the latest game whose mistakes are in Missed.
	CountedUntil time.Time
}

// Skills holds a user's skill at each theme. A theme that they have not met may be absent.
type Skills map[Theme]Skill

// After returns the skill once an attempt has changed. Only the first try counts: a puzzle solved
// with no wrong move raises the level, and the first wrong move, or giving up before it, lowers it.
func (s Skill) After(before, after Attempt) Skill {
	switch {
	case before.Status != Trying || before.Tries > 1:
	case after.Tries > 1 || after.Status == GivenUp:
		s.Level = max(s.Level-1, 0)
		s.Missed++
	case after.Status == Solved:
		s.Level = min(s.Level+1, Levels-1)
	}
	return s
}

// AfterReview adds the mistakes of a game that ended at the given time. So that a game counts
// once however often it is reviewed, it ignores one that is no later than the last that it counted.
func (s Skill) AfterReview(ended time.Time, mistakes int) Skill {
	if ended.After(s.CountedUntil) {
		s.Missed, s.CountedUntil = s.Missed+mistakes, ended
	}
	return s
}

// MostMissed returns the theme that was missed most often, or [NoTheme] if none ever was.
func (s Skills) MostMissed() Theme {
	most := NoTheme
	for _, theme := range Themes {
		if s[theme].Missed > s[most].Missed {
			most = theme
		}
	}
	return most
}
