package diagram

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
)

func cell(t *testing.T, name string) board.Cell {
	t.Helper()
	c, err := board.ParseCell(name)
	require.NoError(t, err)
	return c
}

func draw(t *testing.T, d Diagram) image.Image {
	t.Helper()
	file, err := d.PNG()
	require.NoError(t, err)
	picture, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	return picture
}

func TestEachKindOfCellHasItsColours(t *testing.T) {
	grid, err := board.ParseGrid("X.../.O../....")
	require.NoError(t, err)
	picture := draw(t, Diagram{
		Grid: grid, Mover: board.O, Line: []board.Cell{cell(t, "b1"), cell(t, "c1"), cell(t, "d1")},
		Winning: board.SetOf(cell(t, "d1"), cell(t, "a1")),
		Good:    board.SetOf(cell(t, "a3")), Bad: board.SetOf(cell(t, "b3")), Dead: board.SetOf(cell(t, "d3")),
	})
	ground, edge := image.Pt(-45, 45), image.Pt(-59, 0)
	for name, want := range map[string][2]ink{
		"a1": {green, green}, "b1": {paleBlue, paleBlue}, "c1": {paleGreen, paleGreen}, "d1": {blue, blue}, "b2": {white, white},
		"a3": {white, amber}, "b3": {white, red}, "d3": {lightGrey, lightGrey},
	} {
		for n, offset := range []image.Point{ground, edge} {
			at := centreOf(cell(t, name)).Add(offset)
			assert.Equal(t, colors[want[n]], picture.At(at.X, at.Y), name)
		}
	}
}

func TestEveryCellOfEveryBoardCanBeNumberedAndFramed(t *testing.T) {
	for _, rules := range board.Variants() {
		d := Diagram{Grid: board.Start(rules).Grid(), Mover: board.X, Good: rules.Cells(), Bad: rules.Cells()}
		for c := range rules.Cells().All() {
			d.Line = append(d.Line, c)
		}
		assert.Equal(t, image.Pt(52+128*rules.Cols(), 52+128*rules.Rows()), draw(t, d).Bounds().Size(), rules)
	}
}
