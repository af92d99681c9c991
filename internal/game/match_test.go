package game_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/internal/testkit/seeded"
)

// match is what an onlooker has noted of a match between ann, the challenger, and bob.
type match struct {
	length   int
	games    []game.Game
	wins     map[game.UserID]int
	conceded game.UserID
}

// decided reports whether the player behind could not draw level by winning every game that is left.
func (m match) decided() bool {
	left := m.length - len(m.games)
	return m.wins[ann] > m.wins[bob]+left || m.wins[bob] > m.wins[ann]+left
}

func (m match) result() game.MatchResult {
	switch last := m.games[len(m.games)-1]; {
	case m.conceded == bob:
		return game.ChallengerWonMatch
	case m.conceded == ann:
		return game.OpponentWonMatch
	case !last.Ending.HasResult() && len(m.games) > 1 && last.Player(last.Quitter).ID == ann:
		return game.OpponentWonMatch
	case !last.Ending.HasResult() && len(m.games) > 1:
		return game.ChallengerWonMatch
	case !last.Ending.HasResult():
		return game.MatchCalledOff
	case len(m.games) < m.length && !m.decided():
		return game.NoMatchResult
	case m.wins[ann] > m.wins[bob]:
		return game.ChallengerWonMatch
	case m.wins[ann] < m.wins[bob]:
		return game.OpponentWonMatch
	default:
		return game.MatchTied
	}
}

func TestAnyMatchAlternatesTheOpenerKeepsScoreByPersonAndEndsOnceItIsDecided(t *testing.T) {
	results := map[game.MatchResult]int{}
	seeded.Check(t, func(t *rapid.T) {
		m := match{length: rapid.IntRange(2, game.MaxMatchGames).Draw(t, "games"), wins: map[game.UserID]int{}}
		rules := rapid.SampledFrom(board.Variants()[:6]).Draw(t, "rules")
		terms := game.Terms{
			Challenger: game.Person{ID: ann}, Opponent: game.Person{ID: bob},
			ChallengerMark: rapid.SampledFrom([]board.Mark{board.X, board.O}).Draw(t, "side"),
			Chosen:         game.Choices{Games: m.length, Swap: rapid.Bool().Draw(t, "swap")},
		}

		var lastOpener game.UserID
		firstOpener := terms.Player(board.X).ID
		for over := false; !over; {
			g, err := gateAt(noon).Start(game.ID(len(m.games)+1), board.NewGame(rules), terms)
			require.NoError(t, err)
			require.NotEqual(t, lastOpener, g.Mover().ID)
			require.Equal(t, game.NoMatchResult, g.MatchResult())
			lastOpener = g.Mover().ID

			g = m.play(t, g)
			require.Equal(t, game.Series{Games: len(m.games), ChallengerWins: m.wins[ann], OpponentWins: m.wins[bob]}, g.Score())
			require.Equal(t, m.result(), g.MatchResult())
			over, terms = m.result() != game.NoMatchResult, g.NextTerms()
			require.Equal(t, over, !g.MatchContinues())
			require.Equal(t, over, g.CanRematch())
		}
		results[m.result()]++

		require.Zero(t, terms.Earlier, "a rematch starts from no score")
		require.Equal(t, m.length, terms.Chosen.Games)
		require.NotEqual(t, firstOpener, terms.Player(board.X).ID)
	})
	for _, result := range []game.MatchResult{game.ChallengerWonMatch, game.OpponentWonMatch, game.MatchTied, game.MatchCalledOff} {
		assert.NotZero(t, results[result], "no match reached result %d", result)
	}
}

// play takes a game to its end by random moves, swaps and resignations, and notes how it went.
func (m *match) play(t *rapid.T, g game.Game) game.Game {
	for g.Phase == game.Running {
		free := slices.Collect(g.Board.Position().Grid().Cells(board.Empty).All())
		by, action := g.Mover().ID, game.Action(game.Move{Cell: rapid.SampledFrom(free).Draw(t, "cell")})
		switch kind := rapid.IntRange(0, 59).Draw(t, "kind"); {
		case kind == 30 || kind == 31:
			by, action = rapid.SampledFrom([]game.UserID{ann, bob}).Draw(t, "quitter"), game.Resign{}
		case kind == 32:
			m.conceded = rapid.SampledFrom([]game.UserID{ann, bob}).Draw(t, "quitter")
			by, action = m.conceded, game.Resign{Match: true}
		case kind%2 == 0 && g.CanSwap():
			action = game.Swap{}
		}
		var err error
		g, err = game.Apply(g, by, action, noon)
		require.NoError(t, err)
	}
	m.games = append(m.games, g)
	if g.Winner != board.Empty {
		m.wins[g.Player(g.Winner).ID]++
	}
	return g
}
