package solver

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/testkit/exact"
)

func TestPerfectOpensWithADrawOrElseTheLongestGame(t *testing.T) {
	t.Parallel()
	random := seeded(6)
	for _, rules := range board.Variants() {
		moves, err := Solve(t.Context(), board.Start(rules))
		require.NoError(t, err)
		want := cellNames(moves, func(m Move) bool { return m.Value.Verdict == Draw })
		for plies := maxCells; want == ""; plies-- {
			want = cellNames(moves, func(m Move) bool { return m.Value.Plies == plies })
		}
		hint, err := AdviseOpening(t.Context(), rules)
		require.NoError(t, err)
		assert.Contains(t, want, hint.Cell.String(), rules)
		assert.Equal(t, rules.ForcedWin() && rules.Shape() == board.Line, hint.Reason == Delays, rules)
		assert.Empty(t, cellsWith(hint.Moves, Win), rules)
		for range 3 {
			cell, err := ChooseOpening(t.Context(), rules, Perfect, random)
			require.NoError(t, err)
			assert.Contains(t, want, cell.String(), rules)
		}
	}
}

func TestPerfectTakesOverExactlyTheWinningOpenings(t *testing.T) {
	t.Parallel()
	for _, row := range exact.Openings(t) {
		for _, known := range strings.Fields(row["first_moves"])[:7] {
			cell, value, _ := strings.Cut(known, ":")
			p := replay(t, row["variant"]+" "+cell).Position()
			swap, err := ChooseSwap(t.Context(), p, Perfect, seeded(1))
			require.NoError(t, err)
			assert.Equal(t, strings.HasPrefix(value, "win"), swap, "%s %s", row["variant"], known)
		}
	}
}

func TestAWeakLevelSwapsByHowTheOpeningLooks(t *testing.T) {
	random := seeded(7)
	for game, want := range map[string]bool{"3x3/3 b2": true, "3x3/3 b1": false, "5x5/4 c3": true, "5x5/L a1": false} {
		for range 10 {
			swap, err := ChooseSwap(t.Context(), replay(t, game).Position(), Easy, random)
			require.NoError(t, err)
			assert.Equal(t, want, swap, game)
		}
	}
}

func TestTheSwapIsOnlyChosenAfterOneMove(t *testing.T) {
	for _, game := range []string{"3x3/3", "3x3/3 a1 b2"} {
		_, err := ChooseSwap(t.Context(), replay(t, game).Position(), Perfect, seeded(1))
		assert.ErrorIs(t, err, ErrNoSwap, game)
	}
}
