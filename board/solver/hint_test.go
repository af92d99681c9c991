package solver

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAHintGivesABestMoveAndItsReason(t *testing.T) {
	for name, want := range map[string]struct {
		game, cell, value string
		reason            Reason
	}{
		"a win rather than a block":    {"3x3/3 a1 a2 b1 b2", "c1", "win 1", WinsNow},
		"the first of two wins":        {"3x3/3 a1 c2 c1 a2 c3 b3", "b1", "win 1", WinsNow},
		"a block that draws":           {"3x3/3 a1 b2 b1", "c1", "draw", Blocks},
		"a block that wins":            {"3x3/3 a1 b2 c3 c1", "a3", "win 3", Blocks},
		"a block that only delays":     {"3x3/3 a1 b1 b2", "c3", "loss 4", Blocks},
		"a block of one of two":        {"3x3/3 a1 b2 c3 c1 a3", "a2", "loss 2", Blocks},
		"a fork":                       {"3x3/3 a1 b1 b2 c3", "a3", "win 3", Forks},
		"the quickest of many wins":    {"4x4/L", "b2", "win 7", WinsLater},
		"the only move that holds":     {"3x3/3 a1", "b2", "draw", OnlyDraw},
		"the most promising draw":      {"3x3/3", "b2", "draw", Draws},
		"a last cell, with no choice":  {"3x3/3 b2 a1 c1 a3 a2 c2 b3 b1", "c3", "draw", Draws},
		"the longest defence, if lost": {"4x4/3 a1", "b2", "loss 10", Delays},
	} {
		t.Run(name, func(t *testing.T) {
			p := replay(t, want.game).Position()
			hint, err := Advise(t.Context(), p)
			require.NoError(t, err)
			assert.Equal(t, want.cell, hint.Cell.String())
			assert.Equal(t, want.value, hint.Value.String())
			assert.Equal(t, want.reason, hint.Reason)

			moves, err := Solve(t.Context(), p)
			require.NoError(t, err)
			assert.Equal(t, moves, hint.Moves)
		})
	}
}
