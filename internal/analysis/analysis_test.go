package analysis_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/analysis"
	"tttbot/internal/game"
	"tttbot/internal/notation"
	"tttbot/internal/testkit/seeded"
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

func TestAnAnalysisIsRefusedWhereHelpIsOffAndMarkedWhereverItCounts(t *testing.T) {
	const user, other = game.UserID(1), game.UserID(2)
	seeded.Check(t, func(t *rapid.T) {
		variants := rapid.SampledFrom(board.Variants())
		asked := variants.Draw(t, "asked")
		var running, same []game.Game
		barred := false
		for id := range rapid.IntRange(0, 4).Draw(t, "games") {
			played := variants.Draw(t, "played")
			if rapid.Bool().Draw(t, "the same variant") {
				played = asked
			}
			g := game.Game{ID: game.ID(id), Phase: game.Running, Board: board.NewGame(played)}
			g.Challenger.ID, g.Opponent.ID = user, other
			g.ChallengerMark = rapid.SampledFrom([]board.Mark{board.X, board.O}).Draw(t, "side")
			g.Level = rapid.SampledFrom([]solver.Level{0, solver.Easy, solver.Hard, solver.Perfect}).Draw(t, "level")
			g.Hints = rapid.IntRange(0, 3).Draw(t, "hints") > 0
			running = append(running, g)
			if sameVariant(played, asked) {
				same, barred = append(same, g), barred || g.Level == 0 || !g.Hints
			}
		}

		helped, err := analysis.Helps(asked, running)
		require.Equal(t, barred, err != nil)
		if !barred {
			require.Equal(t, same, helped)
		}
		for _, g := range running {
			after, err := game.Apply(g, user, game.TakeHelp{}, time.Time{})
			require.Equal(t, g.Hints, err == nil)
			require.Equal(t, game.BySide[bool]{}.With(g.ChallengerMark, g.Hints), after.Hinted)
		}
	})
}

func sameVariant(a, b board.Rules) bool {
	return a.Shape() == b.Shape() && a.Length() == b.Length() && a.Rows()+a.Cols() == b.Rows()+b.Cols() && a.Cells().Len() == b.Cells().Len()
}

func TestARunningGameBarsOnlyItsOwnVariantAndItsTranspose(t *testing.T) {
	for _, played := range board.Variants() {
		for _, asked := range board.Variants() {
			_, err := analysis.Helps(asked, []game.Game{{Board: board.NewGame(played)}})
			assert.Equal(t, sameVariant(played, asked), err != nil, "%s while playing %s", asked, played)
		}
	}
}
