package localgame_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/local/localgame"
)

func TestAHintNamesWhatItStopsAndHowItWins(t *testing.T) {
	for notation, details := range map[string]string{
		"3x3/3":                            "",
		"3x3/3 a1 a2 b1 b2":                "",
		"3x3/3 a1 b2 b1":                   "It stops X's a1-b1-c1.",
		"3x3/3 a1 b1 b2 c3":                "It threatens c1 and a2.",
		"3x3/3 a1 b1":                      "Best play: b2 c3 a3 c1 a2.",
		"5x5/L b3 d4 b2 a2 c3 d2 a5 e1 e4": "It stops X's b2-b3-c3-d3.", // It makes four threats, but too late.
	} {
		played, err := board.ParseGame(notation)
		require.NoError(t, err)
		game := localgame.Game{Position: played.Position()}
		hint, err := game.Hint(t.Context())
		require.NoError(t, err)
		assert.Equal(t, details, hint.Details, notation)
	}
}
