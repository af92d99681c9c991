package view_test

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/commands/view"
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

// reportOf makes every move of g a mistake of one kind.
func reportOf(g game.Game, before, after solver.Verdict) solver.Report {
	report := solver.Report{Start: solver.Value{Verdict: solver.Loss, Plies: 22}, End: longWin}
	for n, cell := range g.Board.Moves() {
		report.Mistakes = append(report.Mistakes, solver.Mistake{
			Number: n + 1, Mark: g.Board.After(n).Position().Turn(), Cell: cell, Before: before, After: after,
			Held: g.Board.Rules().Cells(), Missed: longWin, Allowed: solver.Move{Value: longWin},
		})
	}
	return report
}

func TestTheLongestReviewFitsAMessageInEveryLanguage(t *testing.T) {
	g := longestGame(t)
	for _, report := range []solver.Report{
		reportOf(g, solver.Draw, solver.Loss), reportOf(g, solver.Win, solver.Draw), reportOf(g, solver.Win, solver.Loss),
	} {
		for _, tag := range locale.Languages() {
			voice := view.In(tag)
			for _, review := range []reply.Message{voice.Review(g, report, nil), voice.SharedReview(g, report, nil, math.MaxInt64)} {
				assert.LessOrEqual(t, utf8.RuneCountInString(review.Content), 2000, tag)
				assert.LessOrEqual(t, utf8.RuneCountInString(review.Attachments[0].Description), 1024, tag)
				assert.GreaterOrEqual(t, strings.Count(review.Content, "\n  "), 3, "%s explains too few mistakes", tag)
				for _, row := range review.Components {
					assert.LessOrEqual(t, len(row.Components), 5, tag)
				}
			}
		}
	}
}

func TestALongReviewKeepsTheMostImportantMistakesInOrderAndCountsTheRest(t *testing.T) {
	g := longestGame(t)
	report := reportOf(g, solver.Draw, solver.Loss)
	report.Mistakes[2].Before = solver.Win
	report.Mistakes[5].Allowed.Value.Plies = 1
	review := view.In(locale.English).Review(g, report, nil)

	shown := regexp.MustCompile(`Move \d+`).FindAllString(review.Content, -1)
	require.Greater(t, len(shown), 3)
	assert.Equal(t, []string{"Move 3", "Move 6"}, shown[:2], "a win turned into a loss, and a win in one allowed")
	assert.Equal(t, "Move 24", shown[len(shown)-1])
	assert.Contains(t, review.Content, "- "+strconv.Itoa(24-len(shown))+" more mistakes did not fit")
}
