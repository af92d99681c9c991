package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Day is a UTC date. Day 1 is Monday, 1 January of the year 1, and 0 is no date.
type Day int64

// Practice is the Day of an attempt that belongs to no date.
const Practice Day = 0

const secondsPerDay = 24 * 60 * 60

// DayOf returns the UTC date of t.
func DayOf(t time.Time) Day { return Day((t.Unix()-time.Time{}.Unix())/secondsPerDay + 1) }

// ParseDay reads a date such as "2027-01-31", ignoring white space around it.
func ParseDay(text string) (Day, error) {
	t, err := time.Parse(time.DateOnly, strings.TrimSpace(text))
	// The error has a Message, such as ": day out of range", when the layout itself matched.
	if cause, ok := errors.AsType[*time.ParseError](err); ok && strings.HasSuffix(cause.Message, "out of range") {
		return 0, fmt.Errorf("%.20q is not a date%s", text, cause.Message)
	}
	if err != nil {
		return 0, fmt.Errorf("%.20q is not a date: write it as YYYY-MM-DD, such as 2027-01-31", text)
	}
	if t.Year() == 0 {
		return 0, fmt.Errorf("%.20q is not a date: the first year is 0001", text)
	}
	return DayOf(t), nil
}

// Start returns the midnight at which the day begins.
func (d Day) Start() time.Time {
	return time.Unix(time.Time{}.Unix()+int64(d-1)*secondsPerDay, 0).UTC()
}

// String writes the date as [ParseDay] reads it.
func (d Day) String() string { return d.Start().Format(time.DateOnly) }

// Streak counts the days in a row whose puzzles a user has solved.
type Streak struct {
	// Current is the run that reaches today or yesterday, or 0. Best is the longest run.
	Current, Best int
}

// StreakOf counts the runs among the days of a user's solved daily attempts, given in
// any order. A puzzle counts for its own day even if it was finished after midnight.
func StreakOf(solved []Day, today Day) Streak {
	days := slices.Compact(slices.Sorted(slices.Values(solved)))
	var streak Streak
	run := 0
	for n, day := range days {
		if n > 0 && day != days[n-1]+1 {
			run = 0
		}
		run++
		streak.Best = max(streak.Best, run)
		if day >= today-1 {
			streak.Current = run
		}
	}
	return streak
}
