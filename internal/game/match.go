package game

import "tttbot/board"

// MaxMatchGames is the length of the longest match.
const MaxMatchGames = 6

// Series is the score of a match, or of a run of rematches.
type Series struct{ Games, ChallengerWins, OpponentWins int }

// MatchEnd is why a match ended with a game although the score had not decided it. The numbers are stored.
type MatchEnd uint8

// The reasons.
const (
	NoMatchEnd    MatchEnd = 0
	MatchResigned MatchEnd = 1 // By the game's Quitter.
	MatchHalted   MatchEnd = 2 // The server's settings no longer allowed the next game.
)

// InMatch reports whether the game is one of a match.
func (t Terms) InMatch() bool { return t.Chosen.Games > 1 }

// Score returns the series with this game's result, once it has one.
func (g Game) Score() Series {
	score := g.Earlier
	if g.Phase != Finished {
		return score
	}
	score.Games++
	switch g.Winner {
	case g.ChallengerMark:
		score.ChallengerWins++
	case g.ChallengerMark.Opponent():
		score.OpponentWins++
	default:
	}
	return score
}

// MatchContinues reports whether this finished game is followed by another of its match.
func (g Game) MatchContinues() bool {
	score := g.Score()
	left, lead := g.Chosen.Games-score.Games, score.ChallengerWins-score.OpponentWins
	return g.Phase == Finished && g.Ending.HasResult() && g.MatchEnd == NoMatchEnd && left > 0 && max(lead, -lead) <= left
}

// MatchResult returns which of this game's marks won the match that it ended, or Empty
// for a tie. It reports false for a match that was called off.
func (g Game) MatchResult() (winner board.Mark, played bool) {
	switch score := g.Score(); {
	case g.MatchEnd == MatchResigned:
		return g.Quitter.Opponent(), true
	case g.MatchEnd == MatchHalted, !g.Ending.HasResult():
		return board.Empty, false
	case score.ChallengerWins > score.OpponentWins:
		return g.ChallengerMark, true
	case score.ChallengerWins < score.OpponentWins:
		return g.ChallengerMark.Opponent(), true
	default:
		return board.Empty, true
	}
}

// NextTerms returns the terms of the match's next game, or of a rematch. The other player
// moves first. A rematch of a match is a new match.
func (g Game) NextTerms() Terms {
	terms := g.Terms
	terms.ChallengerMark, terms.RandomSides, terms.Earlier = g.challengersFirstMark().Opponent(), false, g.Score()
	if g.InMatch() && !g.MatchContinues() {
		terms.Earlier = Series{}
	}
	return terms
}
