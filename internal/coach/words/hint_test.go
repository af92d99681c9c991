package words_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/coach"
	"tttbot/internal/coach/words"
	"tttbot/internal/locale"
)

func english() words.Words { return words.Words{Language: locale.For(locale.English)} }

func TestInGamesAgainstMediumEveryHintOnANarrowPathNamesTheDanger(t *testing.T) {
	cellName := regexp.MustCompile(`[a-e][1-5]`)
	danger := regexp.MustCompile(`Danger:\n\*\*(Threat|Open run|Fork|Forcing chain|Build-up):\*\* .*[a-e][1-5]`)
	variants, random := board.Variants(), rand.New(rand.NewPCG(23, 2))
	hints, narrow, named := 0, 0, 0
	for n := range 4 * len(variants) { // The learner follows every hint, twice as X and twice as O on each board.
		p, learner := board.Start(variants[n%len(variants)]), []board.Mark{board.X, board.O}[n/len(variants)%2]
		for p.Outcome() == board.Running && !p.Unwinnable() {
			cell, err := solver.Choose(t.Context(), p, solver.Medium, random)
			require.NoError(t, err)
			if p.Turn() == learner {
				hint, err := coach.Advise(t.Context(), p)
				require.NoError(t, err)
				said := english().Hint(hint)
				require.Equal(t, hint.Cell.String(), cellName.FindString(said.Advice))
				cell, hints = hint.Cell, hints+1
				if losing, all := losingMoves(t, p); 2*losing >= all {
					narrow++
					assert.Contains(t, said.Warning, fmt.Sprintf("%d of %d moves", losing, all))
					if danger.MatchString(said.Warning) {
						named++
					}
				}
			}
			p, err = p.Play(cell)
			require.NoError(t, err)
		}
	}
	t.Logf("%d hints; in %d of them half the moves or more lose; %d of those name the danger", hints, narrow, named)
	assert.Greater(t, hints, 500)
	assert.Greater(t, narrow, 100)
	assert.Equal(t, narrow, named)
}

func losingMoves(t *testing.T, p board.Position) (losing, all int) {
	t.Helper()
	moves, err := solver.Solve(t.Context(), p)
	require.NoError(t, err)
	for _, move := range moves {
		if move.Value.Verdict == solver.Loss {
			losing++
		}
	}
	return losing, len(moves)
}

func TestTheDetailsNameTheCellsThatLieOnlyOnDeadLines(t *testing.T) {
	g, err := board.ParseGame("3x3/3 b2 a1 a2 c2 b1 b3")
	require.NoError(t, err)
	hint, err := coach.Advise(t.Context(), g.Position())
	require.NoError(t, err)
	assert.NotContains(t, english().Hint(hint).Details, "Dead", "each free cell lies on a line that holds one side's marks only")

	g, err = board.ParseGame("3x3/3 b2 a1 a2 c2 b1 b3 c3 c1")
	require.NoError(t, err)
	hint, err = coach.Advise(t.Context(), g.Position())
	require.NoError(t, err)
	assert.Contains(t, english().Hint(hint).Details, "**Dead lines:** a mark on a3 does nothing")
}

// BenchmarkWholeHint finds a hint, words it and draws its picture. Beside each, it times the solver's bare advice.
// The positions are the slowest of 3,000 random 5x5 openings, and the empty board.
func BenchmarkWholeHint(b *testing.B) {
	for _, game := range []string{"5x5/4", "5x5/4 e5 d1", "5x5/4 e5 b5 c1 e1 e2", "5x5/4 b1 e4 a2 c4", "5x5/L d1 a3 b3", "5x5/L e3 d2"} {
		g, err := board.ParseGame(game)
		require.NoError(b, err)
		b.Run(game+"/solver", func(b *testing.B) {
			for b.Loop() {
				_, err := solver.Advise(b.Context(), g.Position())
				require.NoError(b, err)
			}
		})
		b.Run(game+"/whole", func(b *testing.B) {
			for b.Loop() {
				hint, err := coach.Advise(b.Context(), g.Position())
				require.NoError(b, err)
				english().Hint(hint)
				_, err = hint.Diagram().PNG()
				require.NoError(b, err)
			}
		})
	}
}
