package solver

import (
	"tttbot/board"
	"tttbot/internal/symmetry"
)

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

func (l layout) turned(s symmetry.Symmetry) layout {
	return layout{rules: l.rules, mover: s.Cells(l.rules, l.mover), opponent: s.Cells(l.rules, l.opponent)}
}

// number is different for each layout of a variant.
func (l layout) number() uint64 { return uint64(l.mover)<<maxCells | uint64(l.opponent) }

// standard returns the one layout that stands for l and all its rotations and
// mirror images, and the symmetry that turns l into it.
func (l layout) standard() (standard layout, by symmetry.Symmetry) {
	standard = l
	for _, s := range symmetry.Between(l.rules, l.rules)[1:] {
		if turned := l.turned(s); turned.number() < standard.number() {
			standard, by = turned, s
		}
	}
	return standard, by
}

// ownSymmetries lists the ways to turn or mirror l that leave it looking the same.
func (l layout) ownSymmetries() []symmetry.Symmetry {
	var own []symmetry.Symmetry
	for _, s := range symmetry.Between(l.rules, l.rules) {
		if l.turned(s) == l {
			own = append(own, s)
		}
	}
	return own
}
