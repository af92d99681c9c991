package game

import "tttbot/board"

// How the leaderboard scores.
const (
	WinPoints  = 3
	DrawPoints = 1
	// PairGamesPerDay is how many games between the same two people score in a day (UTC).
	PairGamesPerDay = 3
)

// Scoring is whether a finished game scored points, or why not. The numbers are stored.
type Scoring uint8

// The cases.
const (
	ScoringUnknown Scoring = 0 // The game is not over, or ended before this was stored.
	Scored         Scoring = 1 // For each player who took no hint.
	NoResult       Scoring = 2
	ComputerGame   Scoring = 3
	UnfairTerms    Scoring = 4
	OverPairLimit  Scoring = 5
	WinnerLeft     Scoring = 6 // The win was on the stronger side, and its winner left the next game: see [Game.OwesOtherSide].
)

// Ranked reports whether a finished game puts its players on the leaderboard, with or without points.
func (g Game) Ranked() bool { return !g.AgainstComputer() && g.Ending.HasResult() }

// CountsForPair reports whether a finished game uses up one of its players' [PairGamesPerDay].
func (g Game) CountsForPair() bool { return g.Ranked() && !g.Unfair }

// WithScoring settles what a game that has just finished scores, given how many
// games have counted for the pair today, this one included.
func (g Game) WithScoring(pairGames int) Game {
	switch {
	case g.AgainstComputer():
		g.Scoring = ComputerGame
	case !g.Ending.HasResult():
		g.Scoring = NoResult
	case g.Unfair:
		g.Scoring = UnfairTerms
	case pairGames > PairGamesPerDay:
		g.Scoring = OverPairLimit
	default:
		g.Scoring = Scored
	}
	return g
}

// Points returns what a finished game earned the player of m.
func (g Game) Points(m board.Mark) int {
	switch {
	case g.Scoring != Scored, g.Hinted.Of(m), g.Winner == m.Opponent():
		return 0
	case g.Winner == m:
		return WinPoints
	default:
		return DrawPoints
	}
}

// ForPoints reports whether the game's terms let it score. A hint then costs its taker their points.
func (g Game) ForPoints() bool { return !g.AgainstComputer() && !g.Unfair }

// OwesOtherSide reports whether the terms are fair only because the players take turns on
// the stronger side, and user had that side in the game before but has yet to play this one.
func (g Game) OwesOtherSide(user UserID) bool {
	weaker := board.O
	if g.Chosen.Swap {
		weaker = board.X // The swap hands the forced win to the second player.
	}
	fairAsOneGame := Choices{Swap: g.Chosen.Swap}.FairOn(g.Board.Rules())
	return g.ForPoints() && !fairAsOneGame && g.Earlier.Games%2 == 1 && !g.BothMoved() && g.MarkOf(user) == weaker
}

// AfterWinnerLeft returns a finished game without its points, if user won it and has since left a game that they owed.
func (g Game) AfterWinnerLeft(user UserID) Game {
	if g.Scoring == Scored && g.Winner == g.MarkOf(user) {
		g.Scoring = WinnerLeft
	}
	return g
}
