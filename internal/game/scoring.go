package game

// Scoring is whether a finished game scored points, or why not. Package score decides it. The numbers are stored.
type Scoring uint8

// The cases.
const (
	ScoringUnknown Scoring = 0 // The game is not over, or ended before this was stored.
	Scored         Scoring = 1 // [Game.Points] were paid when it ended.
	NoResult       Scoring = 2
	ComputerGame   Scoring = 3
	UnfairTerms    Scoring = 4
	OverPairLimit  Scoring = 5
	WinnerLeft     Scoring = 6 // Only in games from before matches were scored as a whole.
	WithMatch      Scoring = 7 // The match goes on, and its last game will pay for all.
	OneSideOnly    Scoring = 8 // The match was cut short, and its only result was a win on the stronger side.
)

// Ranked reports whether a finished game puts its players on the leaderboard, with or without points.
func (g Game) Ranked() bool { return !g.AgainstComputer() && g.Ending.HasResult() }

// ForPoints reports whether the game can score. A hint then costs its taker their points for it.
func (g Game) ForPoints() bool { return !g.AgainstComputer() && !g.Unfair && !g.OverLimit }
