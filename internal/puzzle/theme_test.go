package puzzle

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/coach"
)

func defences(t testing.TB) []Puzzle {
	t.Helper()
	return parseList(t, defenceList)
}

func TestEveryDefenceHasOneMoveThatHoldsAndADangerWithAName(t *testing.T) {
	searchedInFull := 0
	for _, p := range defences(t) {
		require.Equal(t, p, mustParse(p.String()))
		require.Equal(t, Defend, p.Theme())
		require.Contains(t, []coach.Idea{coach.OpenRun, coach.Fork, coach.Chain}, p.Attack().Idea, p)

		moves, err := solver.Solve(t.Context(), p.Position)
		require.NoError(t, err)
		best := Best(moves)
		require.Equal(t, solver.Draw, best.Value.Verdict, p)
		second := Best(slices.DeleteFunc(moves, func(m solver.Move) bool { return m == best }))
		require.Equal(t, solver.Value{Verdict: solver.Loss, Plies: 2 * p.Length}, second.Value, p)

		if grid := p.Position.Grid(); grid.Cells(board.Empty).Len() <= 9 {
			searchedInFull++
			search := minimax{p.Position.Rules().WinningShapes(), p.Position.Rules().Cells(), map[[2]board.Set]int{}}
			for c := range grid.Cells(board.Empty).All() {
				require.Equal(t, c != best.Cell, search.score(grid.Cells(board.O), grid.Cells(board.X)|board.SetOf(c)) > 0, p)
			}
		}
	}
	assert.Greater(t, searchedInFull, 20)
}

// threatCount counts the cells where X could win at once, by trying each.
func threatCount(p board.Position) (count int) {
	for c := range p.Grid().Cells(board.Empty).All() {
		if g, _ := p.Grid().Place(c, board.X); p.Rules().WinningCells(g, board.X) != 0 {
			count++
		}
	}
	return count
}

func TestEveryForkAndChainIsWonAsItsThemeSays(t *testing.T) {
	for _, p := range practicePuzzles() {
		if p.theme != Fork && p.theme != Chain {
			continue
		}
		line := Line(p.Attack().Line)
		require.Len(t, line, 2*p.Length-1, p)
		var threats []int // After each of X's moves but the last.
		for n := 1; n < len(line); n += 2 {
			after, err := line[:n].From(p.Position)
			require.NoError(t, err)
			threats = append(threats, min(threatCount(after), 2))
		}
		require.Equal(t, append(slices.Repeat([]int{1}, p.Length-2), 2), threats, p)
		require.Equal(t, p.theme == Fork, p.Length == 2, p)
	}
}

func TestAMistakeIsPractisedByTheThemeThatItOverlooked(t *testing.T) {
	for game, want := range map[string]Theme{
		"3x3/3 a1 b2 c3 c1":    Defend,  // It allows a fork.
		"3x3/3 a1 b1 b2 c3 c1": Fork,    // It passes up a fork.
		"3x3/3 a1 b1 c1":       Chain,   // It passes up a threat that leads to one.
		"3x3/3 a1 b2 b1 a3 c3": NoTheme, // It passes up a win in one.
	} {
		g, err := board.ParseGame(game)
		require.NoError(t, err)
		mistakes, err := solver.Review(t.Context(), g)
		require.NoError(t, err)
		lesson, err := coach.Explain(t.Context(), g, mistakes[len(mistakes)-1])
		require.NoError(t, err)
		assert.Equal(t, want, ThemeOf(lesson), game)
	}
}
