package view_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/commands/view"
)

func TestAButtonsIdKeepsItsFormat(t *testing.T) {
	b, err := view.ParseButton("move:zz:3:7")
	require.NoError(t, err)
	assert.Equal(t, view.Button{Verb: view.Move, Game: 1295, Step: 3, Arg: 7}, b)
	assert.Equal(t, board.Cell{Row: 1, Col: 2}, b.Cell())
}

func FuzzParseButton(f *testing.F) {
	longest := view.Button{Verb: view.PlayComputer, Game: math.MaxInt64, Step: math.MaxInt32, Arg: math.MaxUint16}
	for _, id := range []string{longest.String(), "move:1:2:3", "move:-1:2:3", "move:1:2:3:4", ":::", ""} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		b, err := view.ParseButton(id)
		if err != nil {
			require.ErrorIs(t, err, view.ErrUnknown)
			return
		}
		again, err := view.ParseButton(b.String())
		require.NoError(t, err)
		assert.Equal(t, b, again)
		assert.GreaterOrEqual(t, min(int64(b.Game), int64(b.Step), int64(b.Arg)), int64(0))
	})
}
