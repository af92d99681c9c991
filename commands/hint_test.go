package commands_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

func TestAHintNamesABestMoveAndItsReason(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		for moves, advice := range map[string]string{
			"a1 a2 b1 b2":    "**c1** wins right now",
			"a1 b2 b1":       "**c1** blocks",
			"a1":             "**b2** is the only move that holds",
			"a1 b1":          "wins in 3 moves",
			"a1 b1 b2 c3":    "makes two threats",
			"":               "holds the draw",
			"a1 b1 b2 c3 a3": "The position is lost",
		} {
			g := s.duel("").play(moves)
			s.private([]discord.Client{g.x, g.o}[g.moves%2].Click(g.board, "Hint (no points)"), advice)
		}
	})
}

func TestAHintEditsNothingButTheNextUpdateShowsThatOneWasTaken(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("")
		g.private(g.o.Slash("/ttt hint"), "not your turn")
		g.private(g.x.Slash("/ttt hint"))
		g.pass(time.Second)
		assert.Equal(t, g.board, g.current(g.board))
		assert.Contains(t, g.play("a1").text(), named(g.x)+" · 💡 took a hint")
		assert.Equal(t, 1, strings.Count(g.text(), "hint"))
	})
}

func TestShowAllValuesEveryCellUntilTheGameMovesOn(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1")
		hint := g.private(g.o.Slash("/ttt hint"))
		assert.Contains(t, g.private(g.o.Click(hint, "Show all")).String(), "(X) (−3) (−3)\n(−3) (=) (−3)\n(−3) (−3) (−3)")
		g.play("b2 c3")
		g.private(g.o.Click(hint, "Show all"), "moved on")
	})
}

func TestHintsCanBeOffForAGame(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("hints:false")
		assert.NotContains(t, g.board.String(), "[Hint")
		g.private(g.x.Slash("/ttt hint"), "Hints are off")
	})
}

func TestTwentyHardHintsAllArriveWhileAnotherGameGoesOn(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		var tables []*table
		for range 20 {
			tables = append(tables, s.duel("rows:5 cols:5").play("a1"))
		}
		other := s.versusComputer("side:X level:Perfect")

		var hints []*discord.Interaction
		for _, g := range tables {
			hints = append(hints, g.o.Slash("/ttt hint"))
		}
		move, err := other.x.Click(other.board, "a1").Response(t.Context())
		require.NoError(t, err)
		assert.Contains(t, move.Message.Text(), "Last move: O b2", "the reply did not queue behind the hints")

		for _, hint := range hints {
			m, err := hint.Final(t.Context())
			require.NoError(t, err)
			assert.True(t, m.Ephemeral())
			assert.Contains(t, m.Text(), "holds the draw")
		}
	})
}
