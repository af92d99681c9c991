package solver

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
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

func TestAHintShowsItsThreatsWhatItStopsAndItsMainLine(t *testing.T) {
	for game, want := range map[string]string{
		"3x3/3":                   "threats [], stops [], line []",
		"3x3/3 a1 a2 b1 b2":       "threats [], stops [], line [c1]",
		"3x3/3 a1 b2 b1":          "threats [a3], stops [a1 b1 c1], line []",
		"3x3/3 a1 b2 c3 c1":       "threats [a2 b3], stops [c1 b2 a3], line [a3 a2 b3]",
		"3x3/3 a1 b1 b2 c3":       "threats [c1 a2], stops [], line [a3 c1 a2]",
		"3x4/L a1 d3 b1 c3 a2":    "threats [c2], stops [a1 b1 c1 a2], line []",
		"4x4/4 a1 a2 b1 b2 c1 c2": "threats [], stops [], line [d1]",
	} {
		hint, err := Advise(t.Context(), replay(t, game).Position())
		require.NoError(t, err)
		got := fmt.Sprintf("threats %s, stops %s, line %s", slices.Collect(hint.Threats.All()), slices.Collect(hint.Stops.All()), hint.Line)
		assert.Equal(t, want, got, game)
	}
}

func TestAMainLineFollowsTheHintsAndWinsInTheStatedPlies(t *testing.T) {
	t.Parallel()
	random, longWins := seeded(8), 0
	for _, rules := range board.Variants() {
		if !rules.ForcedWin() { // Random positions of the others seldom hold a long win.
			continue
		}
		for range 30 {
			p := randomGame(rules, rules.Cells().Len()-1-random.IntN(3), random).Position()
			hint, err := Advise(t.Context(), p)
			require.NoError(t, err)
			if hint.Value.Verdict != Win {
				require.Empty(t, hint.Line)
				continue
			}
			require.Len(t, hint.Line, hint.Value.Plies)
			if hint.Value.Plies > 5 {
				longWins++
			}
			winner := p.Turn()
			for _, cell := range hint.Line {
				next, err := Advise(t.Context(), p)
				require.NoError(t, err)
				require.Equal(t, next.Cell, cell, p.Grid())
				p, err = p.Play(cell)
				require.NoError(t, err)
			}
			require.Equal(t, winner, p.Outcome().Winner())
		}
	}
	assert.Greater(t, longWins, 20)
}
