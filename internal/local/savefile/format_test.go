package savefile

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"120010000", "3x4/L\r\n1000\r\n0200\r\n0000\r\ncomputer O Hard", "computer x\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		game, err := parse(text)
		if err != nil {
			require.Less(t, len(err.Error()), 600, "a refusal quotes little of the file")
			return
		}
		again, err := parse(format(game))
		require.NoError(t, err)
		require.Equal(t, game, again)
	})
}
