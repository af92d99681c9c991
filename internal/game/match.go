package game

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

// MatchResult is how a whole match ended. The numbers are stored.
type MatchResult uint8

// The results.
const (
	NoMatchResult      MatchResult = 0
	ChallengerWonMatch MatchResult = 1
	OpponentWonMatch   MatchResult = 2
	MatchTied          MatchResult = 3
	MatchCalledOff     MatchResult = 4
)

// MatchResult returns the result of the match that ended with this game, or [NoMatchResult] if none did.
func (g Game) MatchResult() MatchResult {
	switch score := g.Score(); {
	case !g.InMatch(), g.Phase != Finished, g.MatchContinues():
		return NoMatchResult
	case g.MatchEnd == MatchResigned && g.Quitter == g.ChallengerMark:
		return OpponentWonMatch
	case g.MatchEnd == MatchResigned:
		return ChallengerWonMatch
	case g.MatchEnd == MatchHalted, !g.Ending.HasResult():
		return MatchCalledOff
	case score.ChallengerWins > score.OpponentWins:
		return ChallengerWonMatch
	case score.ChallengerWins < score.OpponentWins:
		return OpponentWonMatch
	default:
		return MatchTied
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
