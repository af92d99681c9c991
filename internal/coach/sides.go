package coach

import (
	"slices"

	"tttbot/board"
)

// sides is a board as an attacker sees it. Unlike a [board.Position], it lets either player move next.
type sides struct {
	shapes             []board.Set
	attacker, defender board.Set
}

func sidesOf(p board.Position, attacker board.Mark) sides {
	return sides{p.Rules().WinningShapes(), p.Grid().Cells(attacker), p.Grid().Cells(attacker.Opponent())}
}

func (s sides) attack(c board.Cell) sides {
	s.attacker |= board.SetOf(c)
	return s
}

func (s sides) defend(c board.Cell) sides {
	s.defender |= board.SetOf(c)
	return s
}

// attackerNeeds returns the free cells of each shape that the attacker can finish with exactly so many marks.
func (s sides) attackerNeeds(marks int) (cells board.Set) {
	for _, shape := range s.shapes {
		if missing := shape &^ s.attacker; shape&s.defender == 0 && missing.Len() == marks {
			cells |= missing
		}
	}
	return cells
}

// forks returns the cells where one mark would leave the attacker with two threats or more.
func (s sides) forks() (cells board.Set) {
	for c := range s.attackerNeeds(2).All() {
		if s.attack(c).attackerNeeds(1).Len() > 1 {
			cells |= board.SetOf(c)
		}
	}
	return cells
}

// defenderThreats returns the cells where the defender could win at once.
func (s sides) defenderThreats() board.Set {
	return sides{s.shapes, s.defender, s.attacker}.attackerNeeds(1)
}

// completed returns the first shape that the attacker has finished, of which there must be one.
func (s sides) completed() board.Set {
	return s.shapes[slices.IndexFunc(s.shapes, func(shape board.Set) bool { return shape&^s.attacker == 0 })]
}

// openRun returns an unbroken, straight run of the attacker's that one mark at either end would finish, or no cells.
func (s sides) openRun(rules board.Rules) board.Set {
	for _, shape := range s.shapes {
		run := shape & s.attacker
		if run.Len() != rules.Length()-1 {
			continue
		}
		cells := slices.Collect(run.All())
		if unbroken(cells) && s.finishesBeside(run, cells[0]) && s.finishesBeside(run, cells[len(cells)-1]) {
			return run
		}
	}
	return 0
}

// finishesBeside reports whether a free cell that touches end turns run into a winning shape.
func (s sides) finishesBeside(run board.Set, end board.Cell) bool {
	return slices.ContainsFunc(s.shapes, func(shape board.Set) bool {
		return shape&run == run && shape&s.defender == 0 && distance(first(shape&^run), end) == 1
	})
}

// unbroken reports whether each of cells is the same single step from the one before.
func unbroken(cells []board.Cell) bool {
	down, across := cells[1].Row-cells[0].Row, cells[1].Col-cells[0].Col
	for n, c := range cells {
		if c != (board.Cell{Row: cells[0].Row + n*down, Col: cells[0].Col + n*across}) {
			return false
		}
	}
	return distance(cells[0], cells[1]) == 1
}

// distance counts the steps from a to b, of which a diagonal step is one.
func distance(a, b board.Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col)
}

// first returns the first cell of a set that is not empty.
func first(cells board.Set) board.Cell {
	for c := range cells.All() {
		return c
	}
	panic("coach: an empty set has no first cell")
}
