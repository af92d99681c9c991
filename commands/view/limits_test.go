package view_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/coach"
	"tttbot/internal/emoji"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// longestGame has every optional line of a review, each as long as it can be.
func longestGame(t *testing.T) game.Game {
	t.Helper()
	played, err := board.ParseGame("5x5/5 a1 a2 b1 b2 c1 c2 d1 d2 a3 a4 b3 b4 c3 c4 d3 d4 e2 e3 e4 a5 b5 c5 d5 e5")
	require.NoError(t, err)
	g := game.Game{ID: math.MaxInt64, Board: played, Phase: game.Finished, Ending: game.DrawnOnTime, Swapped: true}
	player := game.Person{ID: math.MaxInt64, Name: strings.Repeat("*", 32)} // Escaping doubles it.
	face := emoji.Emoji("<a:" + strings.Repeat("e", 32) + ":9223372036854775807>")
	g.Challenger, g.Opponent, g.ChallengerMark, g.Chosen.Swap, g.Level = player, player, board.X, true, solver.Perfect
	g.Hinted, g.Emoji = game.BySide[bool]{X: true, O: true}, game.BySide[emoji.Emoji]{X: face, O: face}
	return g
}

var longWin = solver.Value{Verdict: solver.Win, Plies: 21}

func TestTheLongestReviewFitsAMessageInEveryLanguage(t *testing.T) {
	g := longestGame(t)
	cells := g.Board.Rules().Cells()
	lesson := coach.Lesson{
		Mistake: solver.Mistake{Number: 24, After: solver.Loss, Held: cells, Allowed: solver.Move{Value: longWin}},
		Player:  board.X, Position: g.Board.Position(),
		Attack: coach.Attack{Idea: coach.Buildup, By: board.O, Line: g.Board.Moves(), Shape: g.Board.Rules().WinningShapes()[0]},
	}
	page := coach.Page{Review: coach.Review{Start: solver.Value{Verdict: solver.Loss}, End: longWin, Lessons: slices.Repeat([]coach.Lesson{lesson}, 24)}}
	for _, tag := range locale.Languages() {
		voice := view.In(tag)
		for _, review := range []reply.Message{voice.Review(g, page), voice.SharedReview(g, page, math.MaxInt64)} {
			assert.LessOrEqual(t, utf8.RuneCountInString(review.Content), 2000, tag)
			assert.LessOrEqual(t, utf8.RuneCountInString(review.Attachments[0].Description), 1024, tag)
		}
	}
}
