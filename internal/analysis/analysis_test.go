package analysis_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tttbot/board"
	"tttbot/internal/analysis"
	"tttbot/internal/game"
	"tttbot/internal/notation"
)

// playSome plays random legal moves from p.
func playSome(t *rapid.T, p board.Position) notation.Game {
	g := notation.Game{Start: p}
	for n := rapid.IntRange(0, 25).Draw(t, "moves"); n > 0 && g.Position().Outcome() == board.Running; n-- {
		g.Moves = append(g.Moves, freeCell(t, g.Position()))
	}
	return g
}

func freeCell(t *rapid.T, p board.Position) board.Cell {
	return rapid.SampledFrom(slices.Collect(p.Grid().Cells(board.Empty).All())).Draw(t, "cell")
}

func TestAnyWalkOverABoardFitsItsTextAndNeverLosesTheGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(board.Variants()).Draw(t, "rules")
		given := playSome(t, playSome(t, board.Start(rules)).Position())
		b := analysis.Open(given)
		require.Equal(t, given.Position(), b.Position())
		t.Repeat(map[string]func(*rapid.T){
			"back":    func(*rapid.T) { b = b.Back() },
			"forward": func(*rapid.T) { b = b.Forward() },
			"play": func(t *rapid.T) {
				before := b.Position()
				if before.Outcome() != board.Running {
					_, err := b.Play(board.Cell{})
					require.Error(t, err)
					return
				}
				c := freeCell(t, before)
				want, _ := before.Play(c)
				var err error
				b, err = b.Play(c)
				require.NoError(t, err)
				require.Equal(t, want, b.Position())
				require.Equal(t, before, b.Back().Position())
			},
			"": func(t *rapid.T) {
				require.LessOrEqual(t, len(b.String()), 88)
				again, err := analysis.Parse(b.String())
				require.NoError(t, err)
				require.Equal(t, b.Position(), again.Position())
				require.True(t, slices.Equal(given.Moves, again.First().Ahead()[:len(given.Moves)]))
			},
		})
	})
}

func TestARunningGameBarsOnlyItsOwnVariantAndItsTranspose(t *testing.T) {
	for _, played := range board.Variants() {
		for _, asked := range board.Variants() {
			sameGoal := played.Shape() == asked.Shape() && played.Length() == asked.Length()
			sameSides := played.Rows()+played.Cols() == asked.Rows()+asked.Cols() && played.Cells().Len() == asked.Cells().Len()
			err := analysis.CheckGames(asked, []game.Game{{Board: board.NewGame(played)}})
			assert.Equal(t, sameGoal && sameSides, err != nil, "%s while playing %s", asked, played)
		}
	}
}
