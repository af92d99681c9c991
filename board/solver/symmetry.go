package solver

import "tttbot/board"

// symmetry is a way to turn or mirror a board. It maps winning shapes to winning shapes,
// so it changes no move's value.
type symmetry struct{ flipRows, flipCols, transpose bool }

// allSymmetries starts with the one that changes nothing, and ends with those that need a square board.
var allSymmetries = [...]symmetry{
	{false, false, false}, {true, false, false}, {false, true, false}, {true, true, false},
	{false, false, true}, {true, false, true}, {false, true, true}, {true, true, true},
}

func symmetries(r board.Rules) []symmetry {
	if r.Rows() != r.Cols() {
		return allSymmetries[:4]
	}
	return allSymmetries[:]
}

func (s symmetry) cell(r board.Rules, c board.Cell) board.Cell {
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

func (s symmetry) cells(r board.Rules, cells board.Set) (turned board.Set) {
	for c := range cells.All() {
		turned |= board.SetOf(s.cell(r, c))
	}
	return turned
}

// layout is a running position as the search and the book need it.
type layout struct {
	rules board.Rules
	// mover has the marks of the side to move.
	mover, opponent board.Set
}

func layoutOf(p board.Position) layout {
	return layout{rules: p.Rules(), mover: p.Grid().Cells(p.Turn()), opponent: p.Grid().Cells(p.Turn().Opponent())}
}

func (l layout) free() board.Set { return l.rules.Cells() &^ (l.mover | l.opponent) }

func (l layout) turned(s symmetry) layout {
	return layout{rules: l.rules, mover: s.cells(l.rules, l.mover), opponent: s.cells(l.rules, l.opponent)}
}

// number is different for each layout of a variant.
func (l layout) number() uint64 { return uint64(l.mover)<<maxCells | uint64(l.opponent) }

// standard returns the one layout that stands for l and all its rotations and
// mirror images, and the symmetry that turns l into it.
func (l layout) standard() (standard layout, by symmetry) {
	standard = l
	for _, s := range symmetries(l.rules)[1:] {
		if turned := l.turned(s); turned.number() < standard.number() {
			standard, by = turned, s
		}
	}
	return standard, by
}

// ownSymmetries lists the ways to turn or mirror l that leave it looking the same.
func (l layout) ownSymmetries() []symmetry {
	var own []symmetry
	for _, s := range symmetries(l.rules) {
		if l.turned(s) == l {
			own = append(own, s)
		}
	}
	return own
}
