package board_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func grid(text string) board.Grid   { return must(board.ParseGrid(text)) }
func rules(text string) board.Rules { return must(board.ParseRules(text)) }
func cell(name string) board.Cell   { return must(board.ParseCell(name)) }

func names(cells board.Set) []string {
	var all []string
	for c := range cells.All() {
		all = append(all, c.String())
	}
	return all
}

func TestANewGridIsEmptyAndKnowsItsSize(t *testing.T) {
	g, err := board.NewGrid(4, 3)
	require.NoError(t, err)
	assert.Equal(t, 4, g.Rows())
	assert.Equal(t, 3, g.Cols())
	assert.Equal(t, ".../.../.../...", g.String())
}

func TestASizeOutsideThreeToFiveIsRefused(t *testing.T) {
	for _, size := range [][2]int{{2, 3}, {3, 2}, {6, 5}, {5, 6}, {0, 0}, {-3, 3}, {259, 3}} {
		_, err := board.NewGrid(size[0], size[1])
		assert.ErrorIs(t, err, board.ErrSize, "%v", size)
	}
}

func TestOnlyAnEmptyCellOnTheBoardCanBePlayed(t *testing.T) {
	g := grid(".../XXX/.O./..O")
	for c, refusal := range map[board.Cell]error{
		{Row: 0, Col: 0}:  nil,
		{Row: 3, Col: 1}:  nil,
		{Row: 1, Col: 1}:  board.ErrTaken,
		{Row: 2, Col: 1}:  board.ErrTaken,
		{Row: 0, Col: 3}:  board.ErrOffBoard,
		{Row: 4, Col: 0}:  board.ErrOffBoard,
		{Row: -1, Col: 0}: board.ErrOffBoard,
		{Row: 1, Col: -1}: board.ErrOffBoard,
		{Row: 0, Col: 5}:  board.ErrOffBoard,
	} {
		assert.Equal(t, refusal == nil, g.CanPlay(c), "%+v", c)
		_, err := g.Place(c, board.X)
		assert.ErrorIs(t, err, refusal, "%+v", c)
	}
}

func TestPlacingAMarkLeavesTheOldGridAlone(t *testing.T) {
	before := grid(".../.../...")
	after, err := before.Place(cell("c1"), board.O)
	require.NoError(t, err)
	assert.Equal(t, "..O/.../...", after.String())
	assert.Equal(t, ".../.../...", before.String())

	_, err = before.Place(cell("c1"), board.Empty)
	assert.ErrorIs(t, err, board.ErrNoMark)
}

func TestAGridIsFullOnlyWithNoEmptyCell(t *testing.T) {
	assert.True(t, grid("OXX/OXO/XOO").Full())
	assert.False(t, grid("OXX/OXO/XO.").Full())
	assert.False(t, grid(".../.../...").Full())
}

func TestARowRunNeedsThatMarkRowAndLength(t *testing.T) {
	g := grid(".../XXX/.O./..O")
	assert.True(t, g.HasRowRun(board.X, 1, 3))
	assert.True(t, g.HasRowRun(board.X, 1, 2), "a longer run counts")
	assert.False(t, g.HasRowRun(board.X, 1, 4))
	assert.False(t, g.HasRowRun(board.X, 0, 3))
	assert.False(t, g.HasRowRun(board.O, 1, 3))
	assert.False(t, g.HasRowRun(board.O, 0, 3))
	assert.False(t, g.HasRowRun(board.X, 9, 3))
	assert.False(t, grid("..../XX.X/.O../..O.").HasRowRun(board.X, 1, 3), "a gap breaks a run")
	assert.False(t, grid("...XX/X..../.....").HasRowRun(board.X, 0, 3), "a run does not wrap")
}

func TestAColumnRunNeedsThatMarkColumnAndLength(t *testing.T) {
	g := grid("X../XOX/XO./..O")
	assert.True(t, g.HasColumnRun(board.X, 0, 3))
	assert.False(t, g.HasColumnRun(board.X, 0, 4))
	assert.False(t, g.HasColumnRun(board.X, 1, 3))
	assert.False(t, g.HasColumnRun(board.O, 0, 3))
	assert.False(t, g.HasColumnRun(board.X, -1, 3))
}

func TestADiagonalRunNeedsThatMarkDirectionAndLength(t *testing.T) {
	falling, rising := grid("O.X../.O.X./..O../....."), grid("...../....X/...X./..X..")
	assert.True(t, falling.HasDiagonalRun(board.O, 3))
	assert.False(t, falling.HasDiagonalRun(board.O, 4))
	assert.False(t, falling.HasDiagonalRun(board.X, 3))
	assert.False(t, falling.HasAntidiagonalRun(board.O, 3))

	assert.True(t, rising.HasAntidiagonalRun(board.X, 3))
	assert.False(t, rising.HasAntidiagonalRun(board.X, 4))
	assert.False(t, rising.HasAntidiagonalRun(board.O, 3))
	assert.False(t, rising.HasDiagonalRun(board.X, 3))
	assert.False(t, grid(".X.../X...X/.....").HasAntidiagonalRun(board.X, 3), "a run does not wrap")
}

func TestAnLIsThreeInLineAndOneAtARightAngleToAnEnd(t *testing.T) {
	for text, want := range map[string]bool{
		"X.../X.../XX..": true, ".X../.X../XX..": true, "XX../X.../X...": true, "XX../.X../.X..": true,
		"XXX./X.../....": true, "XXX./..X./....": true, "X.../XXX./....": true, "..X./XXX./....": true,
		"XXXX/..../....": false, "XXX./.X../....": false, "XX../XX../....": false, "XX../.XX./....": false,
		"X.../X.../XO..": false, "X.../.X../..XX": false,
	} {
		assert.Equal(t, want, grid(text).HasL(board.X), text)
		assert.False(t, grid(text).HasL(board.O), text)
	}
}

func TestFillOrdersIsTheFactorialOfTheEmptyCells(t *testing.T) {
	assert.Equal(t, "1", grid("OXX/OXO/XOO").FillOrders().String())
	assert.Equal(t, "5040", grid("X../.O./...").FillOrders().String())
	assert.Equal(t, "15511210043330985984000000", must(board.NewGrid(5, 5)).FillOrders().String())
}

func TestATextThatDrawsNoBoardIsRefused(t *testing.T) {
	for text, want := range map[string]error{
		"X../.O./..": board.ErrNotAGrid, "X../.Q./...": board.ErrNotAGrid, "X../. ./...": board.ErrNotAGrid,
		"": board.ErrSize, ".../...": board.ErrSize, "....../....../......": board.ErrSize,
	} {
		_, err := board.ParseGrid(text)
		assert.ErrorIs(t, err, want, text)
	}
}

func TestACellsNameIsReadAsPeopleTypeIt(t *testing.T) {
	for _, name := range []string{"b3", "B3", " b3\t", "b 3"} {
		assert.Equal(t, board.Cell{Row: 2, Col: 1}, cell(name), name)
	}
	for _, name := range []string{"", "b", "3b", "b33", "@everyone", "é3"} {
		_, err := board.ParseCell(name)
		assert.ErrorIs(t, err, board.ErrNotACell, name)
	}
}

// fuzzRoundTrip checks that whatever parse accepts prints as a text that parses to the same value.
func fuzzRoundTrip[T fmt.Stringer](f *testing.F, parse func(string) (T, error), seeds ...string) {
	f.Helper()
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		value, err := parse(text)
		if err != nil {
			return
		}
		again, err := parse(value.String())
		require.NoError(t, err)
		assert.Equal(t, value, again)
	})
}

func FuzzParseCell(f *testing.F)  { fuzzRoundTrip(f, board.ParseCell, "b2", " E5 ", "z0", "K1") }
func FuzzParseRules(f *testing.F) { fuzzRoundTrip(f, board.ParseRules, "3x3/3", "4X5/l", "9x0/9") }
func FuzzParseGrid(f *testing.F) {
	fuzzRoundTrip(f, board.ParseGrid, "X../.o./...", "//", "XXX/ø./...")
}
func FuzzParseGame(f *testing.F) { fuzzRoundTrip(f, board.ParseGame, "4x4/L b2 c3 a1", "3x3/3 a1 a1") }
