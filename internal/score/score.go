// Package score decides what a match is worth. It is paid once, when it is over, and never taken back.
package score

import (
	"slices"

	"tttbot/board"
	"tttbot/internal/game"
)

// How the leaderboard scores.
const (
	WinPoints  = 3
	DrawPoints = 1
	// PairGamesPerDay is how many games between the same two people score in a day (UTC).
	PairGamesPerDay = 3
)

// Counted returns the results that a match which is over counts, on the leaderboard and in an arena.
//
// Whoever left it loses each game that it would have taken to decide it. If it was cut short
// after a win on the stronger side, that win does not count, unless it was the loser who left.
func Counted(m game.Match) []game.Played {
	counted, forfeit := m.Unscored, game.Played{Challenger: game.Won, Opponent: game.Lost}
	if m.Result == game.OpponentWonMatch {
		forfeit = game.Played{Challenger: game.Lost, Opponent: game.Won}
	}
	if last := len(counted) - 1; m.OneSided && !m.Score.Decides(m.Length) {
		loserLeft := m.Left && (counted[last].Challenger == game.Lost) == (forfeit.Challenger == game.Lost)
		if !loserLeft {
			counted = counted[:last]
		}
	}
	for score := m.Score; m.Left && !score.Decides(m.Length); score.Games++ {
		counted = append(slices.Clip(counted), forfeit)
		if forfeit.Challenger == game.Won {
			score.ChallengerWins++
		} else {
			score.OpponentWins++
		}
	}
	return counted
}

// OverLimit reports whether a match that is starting is certain not to score, when used of the day's
// games have scored for its players. A Daily game may well end on another day.
func OverLimit(g game.Game, used int) bool {
	return g.ForPoints() && !g.Daily() && used >= PairGamesPerDay
}

// Settle returns a game that has just finished with what it scores, and how many of the day's games that uses up.
// used is how many have scored for its players today.
func Settle(g game.Game, used int) (settled game.Game, uses int) {
	m := g.Match()
	counted := Counted(m)
	switch {
	case g.AgainstComputer():
		g.Scoring = game.ComputerGame
	case m.Score.Games == 0:
		g.Scoring = game.NoResult
	case g.Unfair:
		g.Scoring = game.UnfairTerms
	case g.OverLimit:
		g.Scoring = game.OverPairLimit
	case m.Result == game.NoMatchResult:
		g.Scoring = game.WithMatch
	case len(counted) == 0 && m.OneSided:
		g.Scoring = game.OneSideOnly
	case len(counted) == 0:
		g.Scoring = game.NoResult
	case used >= PairGamesPerDay:
		g.Scoring = game.OverPairLimit
	default:
		g.Scoring = game.Scored
		g.Points, uses = pay(counted, g.ChallengerMark, PairGamesPerDay-used)
	}
	return g, uses
}

// pay adds up each player's points. The daily limit caps both totals at what the games that are
// left could pay, and so never falls between two games of a match.
func pay(counted []game.Played, challengerMark board.Mark, gamesLeft int) (points game.BySide[int], uses int) {
	worth := map[game.Outcome]int{game.Won: WinPoints, game.Drawn: DrawPoints}
	var challenger, opponent int
	for _, played := range counted {
		challenger, opponent = challenger+worth[played.Challenger], opponent+worth[played.Opponent]
		if worth[played.Challenger]+worth[played.Opponent] > 0 {
			uses++
		}
	}
	most := gamesLeft * WinPoints
	return points.With(challengerMark, min(challenger, most)).With(challengerMark.Opponent(), min(opponent, most)), uses
}
