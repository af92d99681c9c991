package board_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/testkit/exact"
)

func TestTheVariantsAndTheirFairnessMatchTheExactValues(t *testing.T) {
	want, got := map[string]bool{}, map[string]bool{}
	for _, row := range exact.Openings(t) {
		want[row["variant"]] = row["value"] == "win"
	}
	for _, r := range board.Variants() {
		got[r.String()] = r.ForcedWin()
		assert.Equal(t, r, rules(r.String()))
	}
	assert.Len(t, board.Variants(), 30)
	assert.Equal(t, want, got)
}

func TestARequestGivesTheVariantThatWasMeant(t *testing.T) {
	for _, request := range []struct {
		rows, cols, length int
		shape              board.Shape
		want               string
	}{
		{3, 3, 0, board.Line, "3x3/3"}, {3, 5, 0, board.Line, "3x5/3"}, {5, 3, 0, board.Line, "5x3/3"},
		{4, 4, 0, board.Line, "4x4/4"}, {5, 5, 0, board.Line, "5x5/4"}, {3, 5, 5, board.Line, "3x5/5"},
		{3, 4, 0, board.L, "3x4/L"}, {4, 4, 4, board.L, "4x4/L"}, {4, 4, 5, board.L, "4x4/L"},
		{5, 5, 3, board.L, "5x5/3"}, {3, 3, 0, board.L, "3x3/3"}, {3, 3, 4, board.L, "3x3/3"},
	} {
		r, err := board.NewRules(request.rows, request.cols, request.length, request.shape)
		require.NoError(t, err)
		assert.Equal(t, request.want, r.String(), "%+v", request)
	}
}

func TestThereIsNoVariantOutsideTheLimits(t *testing.T) {
	for text, want := range map[string]error{
		"3x4/5": board.ErrLength, "4x4/2": board.ErrLength, "5x5/6": board.ErrLength,
		"2x3/3": board.ErrSize, "3x6/L": board.ErrSize, "3x3": board.ErrNotAVariant, "3x3/0": board.ErrNotAVariant,
	} {
		_, err := board.ParseRules(text)
		assert.ErrorIs(t, err, want, text)
	}
	_, err := board.ParseRules("3x3/L")
	require.ErrorContains(t, err, "side of 4 or 5")
	_, err = board.NewRules(4, 4, 0, board.L+1)
	assert.ErrorIs(t, err, board.ErrShape)
}

// isGoal judges a set of cells by distances alone, sharing nothing with the masks under test.
func isGoal(r board.Rules, cells []board.Cell) bool {
	var squared []int
	for n, a := range cells {
		for _, b := range cells[:n] {
			squared = append(squared, (a.Row-b.Row)*(a.Row-b.Row)+(a.Col-b.Col)*(a.Col-b.Col))
		}
	}
	if r.Shape() == board.L {
		slices.Sort(squared)
		return slices.Equal(squared, []int{1, 1, 1, 2, 4, 5})
	}
	step := board.Cell{Row: cells[1].Row - cells[0].Row, Col: cells[1].Col - cells[0].Col}
	for n, c := range cells {
		if c != (board.Cell{Row: cells[0].Row + n*step.Row, Col: cells[0].Col + n*step.Col}) {
			return false
		}
	}
	return squared[0] <= 2
}

func eachSubset(from []board.Cell, size int, chosen []board.Cell, visit func([]board.Cell)) {
	if len(chosen) == size {
		visit(chosen)
		return
	}
	for n, c := range from {
		eachSubset(from[n+1:], size, append(chosen, c), visit)
	}
}

func TestExactlyTheGoalShapesWinInEveryVariant(t *testing.T) {
	for _, r := range board.Variants() {
		var want []board.Set
		eachSubset(slices.Collect(r.Cells().All()), r.Length(), nil, func(cells []board.Cell) {
			if isGoal(r, cells) {
				want = append(want, board.SetOf(cells...))
			}
		})
		require.ElementsMatch(t, want, r.WinningShapes(), r)

		for _, shape := range want {
			for _, mark := range []board.Mark{board.X, board.O} {
				g := board.Start(r).Grid()
				for c := range shape.All() {
					require.Zero(t, r.WinningCells(g, mark), "%s %s", r, g)
					g = must(g.Place(c, mark))
				}
				require.Equal(t, shape, r.WinningCells(g, mark), "%s %s", r, g)
				require.Zero(t, r.WinningCells(g, mark.Opponent()), "%s %s", r, g)
			}
		}
	}
}

func TestARunLongerThanNeededWinsWithAllItsCells(t *testing.T) {
	assert.Equal(t, []string{"a1", "b1", "c1", "d1"}, names(rules("3x4/3").WinningCells(grid("XXXX/OO.O/...."), board.X)))
	for _, mark := range []board.Mark{board.X, board.O} {
		assert.Zero(t, rules("4x4/3").WinningCells(grid("..../XX.X/.O../..O."), mark))
	}
}

func TestTheWinningHintIsTheFirstWinAndNeverABlock(t *testing.T) {
	hint, found := rules("4x3/3").WinningHint(grid("X../.OX/XO./..O"), board.X)
	assert.True(t, found)
	assert.Equal(t, board.Cell{Row: 1, Col: 0}, hint)

	_, found = rules("3x3/3").WinningHint(grid("XX./.O./..."), board.O)
	assert.False(t, found)

	for _, row := range exact.Positions(t) {
		p := must(board.NewPosition(rules(row["variant"]), grid(row["board"])))
		got := "-"
		if hint, found := p.Rules().WinningHint(p.Grid(), p.Turn()); found {
			got = hint.String()
		}
		require.Equal(t, row["first_win"], got, "%s %s", row["variant"], row["board"])
	}
}

func TestNobodyCanWinOnceEveryShapeHoldsBothMarks(t *testing.T) {
	assert.True(t, rules("3x3/3").Unwinnable(grid("XOX/XOO/OX.")))
	assert.False(t, rules("3x3/3").Unwinnable(grid("XOX/XO./OX.")))
	assert.False(t, rules("3x3/3").Unwinnable(grid("XXX/OOX/XOO")), "a won game")
	assert.True(t, rules("3x5/5").Unwinnable(grid("XO.../XO.../XO...")))
}
