package view_test

import (
	"math"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

func TestTheLongestReviewFitsAMessageInEveryLanguage(t *testing.T) {
	played, err := board.ParseGame("5x5/5 a1 a2 b1 b2 c1 c2 d1 d2 a3 a4 b3 b4 c3 c4 d3 d4 e2 e3 e4 a5 b5 c5 d5 e5 e1")
	require.NoError(t, err)
	g := game.Game{Board: played, Phase: game.Finished, Ending: game.Completed, Winner: board.X}
	g.Challenger.ID, g.ChallengerMark = math.MaxInt64, board.X

	for _, kind := range []solver.Mistake{
		{Before: solver.Draw, After: solver.Loss}, {Before: solver.Win, After: solver.Draw}, {Before: solver.Win, After: solver.Loss},
	} {
		var mistakes []solver.Mistake
		for n, cell := range played.Moves()[:24] {
			kind.Number, kind.Mark, kind.Cell, kind.Better = n+1, board.X, cell, cell
			mistakes = append(mistakes, kind)
		}
		for _, tag := range locale.Languages() {
			review := view.In(tag).Review(g, mistakes, nil)
			assert.LessOrEqual(t, utf8.RuneCountInString(review.Content), 2000, tag)
			assert.LessOrEqual(t, utf8.RuneCountInString(review.Attachments[0].Description), 1024, tag)
		}
	}
}
