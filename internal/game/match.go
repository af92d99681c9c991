package game

import (
	"slices"

	"tttbot/board"
)

// MaxMatchGames is the length of the longest match.
const MaxMatchGames = 6

// Series is the score of a match, or of a run of rematches.
type Series struct{ Games, ChallengerWins, OpponentWins int }

// Played is how one game went for each player.
type Played struct{ Challenger, Opponent Outcome }

// Unscored holds the results of a match's earlier games, which wait for its end to be scored. The rest is zero.
type Unscored [MaxMatchGames]Played

// Games returns the results, in the order of play.
func (u Unscored) Games() []Played {
	return slices.DeleteFunc(u[:], func(p Played) bool { return p == Played{} })
}

// MatchEnd is why a match ended with a game although the score had not decided it. The numbers are stored.
type MatchEnd uint8

// The reasons.
const (
	NoMatchEnd    MatchEnd = 0
	MatchResigned MatchEnd = 1 // By the game's Quitter.
	MatchHalted   MatchEnd = 2 // The server's settings no longer allowed the next game.
)

// MatchResult is how a whole match ended. The numbers are stored.
type MatchResult uint8

// The results.
const (
	NoMatchResult      MatchResult = 0 // It goes on.
	ChallengerWonMatch MatchResult = 1
	OpponentWonMatch   MatchResult = 2
	MatchTied          MatchResult = 3
	MatchCalledOff     MatchResult = 4 // One of its games ended with no result, and neither player was at fault.
	MatchDisallowed    MatchResult = 5 // See [MatchHalted].
)

// Match is the games that two players agreed to play together. It is the unit that is
// scored, and a single game is a match of one.
type Match struct {
	Length int
	// Score counts the games that have had a result.
	Score Series
	// Unscored are those of them that have yet to be scored, in the order of play.
	Unscored []Played
	Result   MatchResult
	// Left is set if the loser lost by leaving.
	Left bool
	// OneSided is set if the latest result was a win on a side that can force one, and the loser has not had that side in return.
	OneSided bool
}

// InMatch reports whether the game is one of several in its match.
func (t Terms) InMatch() bool { return t.Chosen.Games > 1 }

// Match returns the game's match as it stands with this game.
func (g Game) Match() Match {
	m := Match{Length: max(g.Chosen.Games, 1), Unscored: g.Unscored.Games()}
	if g.InMatch() {
		m.Score = g.Earlier
	}
	if g.Phase != Finished {
		return m
	}
	challengerOpened := g.challengersFirstMark() == board.X
	if g.Ending.HasResult() {
		m.Score = m.Score.with(g)
		m.Unscored = append(m.Unscored, Played{g.OutcomeFor(g.ChallengerMark), g.OutcomeFor(g.ChallengerMark.Opponent())})
	} else {
		challengerOpened = !challengerOpened // The latest result is that of the game before.
	}
	if n := len(m.Unscored); n > 0 && m.Score.Games%2 == 1 && !(Choices{Swap: g.Chosen.Swap}).FairOn(g.Board.Rules()) {
		weaker := m.Unscored[n-1].Opponent
		if challengerOpened == g.Chosen.Swap { // The swap hands the forced win to the second player.
			weaker = m.Unscored[n-1].Challenger
		}
		m.OneSided = weaker == Lost
	}
	m.Left = g.Quitter != board.Empty && (g.MatchEnd == MatchResigned || !g.Ending.HasResult() && g.LeavingLoses())
	m.Result = g.matchResult(m)
	return m
}

func (g Game) matchResult(m Match) MatchResult {
	switch lead := m.Score.ChallengerWins - m.Score.OpponentWins; {
	case m.Left && g.Quitter == g.ChallengerMark:
		return OpponentWonMatch
	case m.Left:
		return ChallengerWonMatch
	case !g.Ending.HasResult():
		return MatchCalledOff
	case g.MatchEnd == MatchHalted:
		return MatchDisallowed
	case !m.Score.Decides(m.Length):
		return NoMatchResult
	case lead > 0:
		return ChallengerWonMatch
	case lead < 0:
		return OpponentWonMatch
	default:
		return MatchTied
	}
}

// LeavingLoses reports whether a player who aborts the game, or never makes their first move, loses
// its match. Otherwise they could keep to one side or one opponent, or undo a match that they trail in.
func (t Terms) LeavingLoses() bool { return t.Arena != 0 || t.InMatch() && t.Earlier.Games > 0 }

// Decides reports whether a match of the given length ends at this score: all its games are played, or one player cannot be caught.
func (s Series) Decides(length int) bool {
	left, lead := length-s.Games, s.ChallengerWins-s.OpponentWins
	return left <= 0 || max(lead, -lead) > left
}

func (s Series) with(finished Game) Series {
	s.Games++
	switch finished.Winner {
	case finished.ChallengerMark:
		s.ChallengerWins++
	case finished.ChallengerMark.Opponent():
		s.OpponentWins++
	default:
	}
	return s
}

// Score returns the series with this game's result, once it has one.
func (g Game) Score() Series {
	if g.Phase != Finished {
		return g.Earlier
	}
	return g.Earlier.with(g)
}

// MatchContinues reports whether this finished game is followed by another of its match.
func (g Game) MatchContinues() bool { return g.Phase == Finished && g.Match().Result == NoMatchResult }

// MatchResult returns the result of the match of several games that ended with this one, or [NoMatchResult] if none did.
func (g Game) MatchResult() MatchResult {
	if !g.InMatch() {
		return NoMatchResult
	}
	return g.Match().Result
}

// NextTerms returns the terms of the match's next game, or of a rematch. The other player
// moves first. A rematch of a match is a new match, whose first game the other player opens.
func (g Game) NextTerms() Terms {
	terms := g.Terms
	terms.ChallengerMark, terms.RandomSides = g.challengersFirstMark().Opponent(), false
	terms.Earlier, terms.Unscored = g.Score(), Unscored{}
	if g.MatchContinues() {
		copy(terms.Unscored[:], g.Match().Unscored)
		return terms
	}
	terms.OverLimit = false
	if g.InMatch() || g.Preset > 0 { // A retry is only practice, so it starts no series.
		terms.Earlier = Series{}
	}
	if g.InMatch() && g.Earlier.Games%2 == 1 {
		terms.ChallengerMark = terms.ChallengerMark.Opponent()
	}
	return terms
}
