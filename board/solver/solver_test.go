package solver

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/testkit/exact"
)

func cellNames(moves []Move, keep func(Move) bool) string {
	var names []string
	for _, m := range moves {
		if keep(m) {
			names = append(names, m.Cell.String())
		}
	}
	return strings.Join(names, " ")
}

func TestEveryFirstMoveHasItsKnownValue(t *testing.T) {
	t.Parallel()
	for _, row := range exact.Openings(t) {
		moves, err := Solve(t.Context(), replay(t, row["variant"]).Position())
		require.NoError(t, err)
		var got []string
		for _, m := range moves {
			got = append(got, m.Cell.String()+":"+strings.ReplaceAll(m.Value.String(), " ", ":"))
		}
		assert.Equal(t, row["first_moves"], strings.Join(got, " "), row["variant"])
	}
}

func TestKnownPositionsGetTheirValuesAndBestMoves(t *testing.T) {
	t.Parallel()
	for rows := range slices.Chunk(exact.Positions(t), 50) {
		t.Run(rows[0]["variant"], func(t *testing.T) {
			t.Parallel()
			for _, row := range rows {
				checkKnownPosition(t, row)
			}
		})
	}
}

func checkKnownPosition(t *testing.T, row exact.Row) {
	t.Helper()
	game := row["variant"] + " " + row["moves"]
	hint, err := Advise(t.Context(), replay(t, game).Position())
	require.NoError(t, err)
	assert.Equal(t, strings.TrimSpace(row["value"]+" "+row["plies"]), hint.Value.String(), game)
	assert.Equal(t, row["keep_moves"], cellNames(hint.Moves, func(m Move) bool { return m.Value.Verdict == hint.Value.Verdict }), game)
	assert.Equal(t, row["fastest_moves"], cellNames(hint.Moves, func(m Move) bool { return m.Value == hint.Value }), game)
	assert.Contains(t, row["fastest_moves"], hint.Cell.String(), game)
	if row["first_win"] != "-" {
		assert.Equal(t, row["first_win"], hint.Cell.String(), game)
	}
}

func TestEvery3x3PositionAgreesWithMinimax(t *testing.T) {
	t.Parallel()
	plain := minimax{}
	plain.moves(replay(t, "3x3/3").Position())
	solved := 0
	for p, want := range plain {
		if p.Outcome() == board.Running {
			got, err := Solve(t.Context(), p)
			require.NoError(t, err)
			require.Equal(t, want, got, p.Grid())
			solved++
		}
	}
	assert.Equal(t, 4520, solved)
}

func TestEndgamesOfEveryVariantAgreeWithMinimax(t *testing.T) {
	t.Parallel()
	random := seeded(1)
	for _, rules := range board.Variants() {
		for range 3 {
			g := randomGame(rules, 8, random)
			got, err := Solve(t.Context(), g.Position())
			require.NoError(t, err)
			require.Equal(t, minimax{}.moves(g.Position()), got, g)
		}
	}
}

func TestAFinishedGameHasNoMoves(t *testing.T) {
	for _, game := range []string{"3x3/3 a1 b1 a2 b2 a3", "3x3/3 b2 a1 c1 a3 a2 c2 b1 b3 c3"} {
		p := replay(t, game).Position()
		_, err := Solve(t.Context(), p)
		require.ErrorIs(t, err, board.ErrGameOver, game)
		_, err = Advise(t.Context(), p)
		require.ErrorIs(t, err, board.ErrGameOver, game)
		_, err = Choose(t.Context(), p, Perfect, seeded(1))
		require.ErrorIs(t, err, board.ErrGameOver, game)
	}
}
