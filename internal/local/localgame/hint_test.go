package localgame_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/local/localgame"
)

func TestAHintNamesTheDangerAndItsMovesInPlainText(t *testing.T) {
	played, err := board.ParseGame("5x5/4 c3 d2 b3 d3")
	require.NoError(t, err)
	game := localgame.Game{Position: played.Position()}
	hint, err := game.Hint(t.Context())
	require.NoError(t, err)
	assert.Equal(t, localgame.Hint{
		Cell: board.Cell{Row: 3, Col: 3},
		Summary: "d4 holds the draw.\n18 of 21 moves lose. Danger:\n" +
			"Open run: O adds d4 to d2 d3, then wins at either end: d1 or d5.",
		Details: "It could go O d4 → X d1 → O d5, completing d2 d3 d4 d5.",
	}, hint)
}
