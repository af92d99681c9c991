package solver

import (
	"slices"

	"tttbot/board"
)

// symmetry is a way to turn or mirror a board. Every variant's winning shapes survive all of them.
type symmetry struct{ flipRows, flipCols, transpose bool }

func (s symmetry) apply(g board.Grid, c board.Cell) board.Cell {
	if s.flipRows {
		c.Row = g.Rows() - 1 - c.Row
	}
	if s.flipCols {
		c.Col = g.Cols() - 1 - c.Col
	}
	if s.transpose {
		c.Row, c.Col = c.Col, c.Row
	}
	return c
}

// keeps reports whether g looks the same afterwards.
func (s symmetry) keeps(g board.Grid) bool {
	for c := range (g.Cells(board.X) | g.Cells(board.O)).All() {
		if g.At(s.apply(g, c)) != g.At(c) {
			return false
		}
	}
	return !s.transpose || g.Rows() == g.Cols()
}

// symmetries lists the ways to turn or mirror g that leave it as it is.
func symmetries(g board.Grid) []symmetry {
	var found []symmetry
	for n := 1; n < 8; n++ {
		if s := (symmetry{flipRows: n&1 != 0, flipCols: n&2 != 0, transpose: n&4 != 0}); s.keeps(g) {
			found = append(found, s)
		}
	}
	return found
}

// mirrored returns the value of a move that some symmetry of g makes equal to c, if moves has one.
func mirrored(g board.Grid, among []symmetry, moves []Move, c board.Cell) (Value, bool) {
	for _, s := range among {
		twin := s.apply(g, c)
		if n := slices.IndexFunc(moves, func(m Move) bool { return m.Cell == twin }); n >= 0 {
			return moves[n].Value, true
		}
	}
	return Value{}, false
}
