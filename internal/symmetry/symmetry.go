// Package symmetry turns and mirrors boards.
package symmetry

import "tttbot/board"

// Symmetry is a way to turn or mirror a board. It maps winning shapes to winning shapes,
// so it changes no move's value. The zero Symmetry changes nothing.
type Symmetry struct{ flipRows, flipCols, transpose bool }

// all starts with the one that changes nothing, and ends with the four that exchange rows and columns.
var all = [...]Symmetry{
	{false, false, false}, {true, false, false}, {false, true, false}, {true, true, false},
	{false, false, true}, {true, false, true}, {false, true, true}, {true, true, true},
}

// Between lists the symmetries that turn one variant into another, and is empty if none does.
// From a variant to itself, the first changes nothing. Callers must not change the list.
func Between(from, to board.Rules) []Symmetry {
	if from.Shape() != to.Shape() || from.Length() != to.Length() {
		return nil
	}
	same := from.Rows() == to.Rows() && from.Cols() == to.Cols()
	transposed := from.Rows() == to.Cols() && from.Cols() == to.Rows()
	switch {
	case same && transposed:
		return all[:]
	case same:
		return all[:4]
	case transposed:
		return all[4:]
	default:
		return nil
	}
}

// Cell returns where s moves a cell of r's board.
func (s Symmetry) Cell(r board.Rules, c board.Cell) board.Cell {
	if s.flipRows {
		c.Row = r.Rows() - 1 - c.Row
	}
	if s.flipCols {
		c.Col = r.Cols() - 1 - c.Col
	}
	if s.transpose {
		c.Row, c.Col = c.Col, c.Row
	}
	return c
}

// Cells returns where s moves some cells of r's board.
func (s Symmetry) Cells(r board.Rules, cells board.Set) (turned board.Set) {
	for c := range cells.All() {
		turned |= board.SetOf(s.Cell(r, c))
	}
	return turned
}
