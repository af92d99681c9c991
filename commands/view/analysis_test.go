package view_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/commands/view"
	"tttbot/internal/analysis"
)

func TestAnAnalysisButtonsIdKeepsItsFormat(t *testing.T) {
	b, err := view.ParseAnalysisButton("explore:<:3x3/3 .O./.X./...:am:ac:2")
	require.NoError(t, err)
	assert.Equal(t, view.GoBack, b.Control)
	assert.Equal(t, "3x3/3 .O./.X./... a1 c1", b.Board.Played().String())
	assert.Equal(t, "3x3/3 .O./.X./... a1 c3", b.Board.Back().Last().Played().String())
}

func FuzzParseAnalysisButton(f *testing.F) {
	const moves = "fbgchdikplqmrnsjotuvwxye"
	for _, id := range []string{
		"explore:]:5x5/5 X..../...../...../...../.....:" + moves + ":" + moves + ":24",
		"explore:g:3x3/3:::0", "explore:<:3x3/3:gg:gg:2", "explore:>:3x3/3:g:g:-1", "explore:+:3x3/3 b2:::0", "explore:", "move:1:2:3",
	} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		b, err := view.ParseAnalysisButton(id)
		if err != nil {
			require.ErrorIs(t, err, view.ErrUnknown)
			return
		}
		assert.Equal(t, id, b.String())
		_, err = view.ParseButton(id)
		assert.ErrorIs(t, err, view.ErrUnknown, "no id is of both kinds")
		for _, row := range view.In("en-US").Analysis(b.Board, analysis.Result{}).Components {
			for _, button := range row.Components {
				assert.LessOrEqual(t, len(button.CustomID), 100)
				_, err := view.ParseAnalysisButton(button.CustomID)
				assert.NoError(t, err)
			}
		}
	})
}
