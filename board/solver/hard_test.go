package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
)

// judge returns what p is worth to the side to move, and what the move c is worth.
func judge(t testing.TB, p board.Position, c board.Cell) (best, played Value) {
	t.Helper()
	moves, err := Solve(t.Context(), p)
	require.NoError(t, err)
	return bestValue(moves), moves[slices.IndexFunc(moves, func(m Move) bool { return m.Cell == c })].Value
}

func TestHardsFirstReplyKeepsTheValueOnEveryLargeBoard(t *testing.T) {
	t.Parallel()
	random := seeded(6)
	for _, rules := range board.Variants() {
		if rules.Cells().Len() < largeBoard {
			continue
		}
		for n := range 20 {
			p := randomGame(rules, rules.Cells().Len()-1-n%2, random).Position() // Hard replies as O and as X in turn.
			best, played := judge(t, p, computer(t, Hard)(p, random))
			assert.Equal(t, best.Verdict, played.Verdict, "%s %s", rules, p.Grid())
		}
	}
}

func TestOnALargeBoardHardLosesOnlyToDeepPlayAndOftenEnough(t *testing.T) {
	t.Parallel()
	const games = 60
	hard := func(p board.Position, random *rand.Rand) board.Cell {
		c := computer(t, Hard)(p, random)
		if best, played := judge(t, p, c); played.Verdict == Loss && best.Verdict != Loss {
			assert.GreaterOrEqual(t, played.Moves(), 5, "%s at %s", c, p.Grid())
		}
		return c
	}
	s := match(t, "5x5/4", hard, computer(t, Perfect), games)
	assert.GreaterOrEqual(t, s.lost, games/5)
	assert.GreaterOrEqual(t, s.drawn, games/3)
}
