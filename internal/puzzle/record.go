package puzzle

// Result is how a user's attempt at one daily puzzle stands.
type Result struct {
	Day    Day
	Status Status
}

// Record sums up a user's daily puzzles, and their skill at each theme.
type Record struct {
	Opened, Solved int
	Streak         Streak
	// Today is how today's puzzle stands, if OpenedToday.
	Today       Status
	OpenedToday bool
	Skills      Skills
}

// RecordOf sums up results, given in any order.
func RecordOf(results []Result, today Day) Record {
	record := Record{Opened: len(results)}
	var solved []Day
	for _, result := range results {
		if result.Status == Solved {
			solved = append(solved, result.Day)
		}
		if result.Day == today {
			record.Today, record.OpenedToday = result.Status, true
		}
	}
	record.Solved, record.Streak = len(solved), StreakOf(solved, today)
	return record
}
