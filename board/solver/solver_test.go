package solver

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/exact"
)

// replay plays a variant and its moves, such as "3x3/3 b2 a1".
func replay(t testing.TB, notation string) board.Game {
	t.Helper()
	g, err := board.ParseGame(notation)
	require.NoError(t, err)
	return g
}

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
	for _, row := range exact.Positions(t) {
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
}
