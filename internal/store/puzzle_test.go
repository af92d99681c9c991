package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/puzzle"
)

func TestEveryFieldOfAnAttemptIsStored(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		p, err := puzzle.Parse("3x4/L .X../O.../XOXO 3")
		require.NoError(t, err)
		a1, c1, d1, b2 := board.Cell{}, board.Cell{Col: 2}, board.Cell{Col: 3}, board.Cell{Row: 1, Col: 1}
		stored := puzzle.Attempt{
			Day: puzzle.DayOf(noon), Puzzle: p, Status: puzzle.GivenUp, Step: 4, Tries: 3, SharedAt: noon,
			Moves: puzzle.Line{a1, c1}, Refutation: puzzle.Line{d1, b2}, WrongVerdict: solver.Loss, Solution: puzzle.Line{b2},
		}
		c.update(func(tx *Tx) error { return tx.SaveAttempt(ann, stored) })
		loaded, err := c.Attempt(t.Context(), ann, stored.Day)
		require.NoError(t, err)
		assert.Equal(t, stored, loaded)

		_, err = c.Attempt(t.Context(), bob, stored.Day)
		assert.ErrorIs(t, err, puzzle.ErrNotFound)
	})
}

func TestADamagedAttemptIsReportedAsABadRow(t *testing.T) {
	onBothEngines(t, func(t *testing.T, c *club) {
		a := puzzle.StartDaily(puzzle.DayOf(noon))
		for _, damage := range []string{"puzzle = 'nonsense'", "moves = 'a1 a1'", "solution = 'z9z'", "status = 7"} {
			c.update(func(tx *Tx) error { return tx.SaveAttempt(ann, a) })
			require.NoError(t, writeSQL(t.Context(), c.Store, "UPDATE puzzles SET "+damage))
			_, err := c.Attempt(t.Context(), ann, a.Day)
			assert.True(t, IsBadRow(err), "%s: %v", damage, err)
		}
	})
}
