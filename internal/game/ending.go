package game

// Ending is why a game is Finished or a challenge Closed. The numbers are stored.
type Ending uint8

// The endings.
const (
	NotEnded    Ending = 0
	Completed   Ending = 1 // The winner made the shape.
	Unwinnable  Ending = 2 // Nobody could win any more.
	Resigned    Ending = 3
	TimedOut    Ending = 4
	CalledOff   Ending = 5 // Time ran out before both had moved.
	Declined    Ending = 6
	Cancelled   Ending = 7
	Expired     Ending = 8
	Replaced    Ending = 9
	Agreed      Ending = 10 // A draw was offered and accepted.
	Stopped     Ending = 11 // By an admin.
	Aborted     Ending = 12 // A player left before both had moved.
	DrawnOnTime Ending = 13 // Time ran out, but the other player could not have won.
	NotShown    Ending = 14 // The bot could not show the challenge or the turn.
	Interrupted Ending = 15 // A game against the computer made way for an accepted challenge.
	Disallowed  Ending = 16 // The server's settings no longer allow the challenge.
)

// String names the ending for metrics and logs.
func (e Ending) String() string {
	return [...]string{
		"not_ended", "completed", "blocked", "resigned", "timed_out", "called_off", "declined", "cancelled",
		"expired", "replaced", "agreed", "stopped", "aborted", "drawn_on_time", "not_shown", "interrupted", "disallowed",
	}[e]
}

// HasResult reports whether a game that ends so is won or drawn.
func (e Ending) HasResult() bool {
	switch e {
	case Completed, Unwinnable, Resigned, TimedOut, Agreed, DrawnOnTime:
		return true
	default:
		return false
	}
}
