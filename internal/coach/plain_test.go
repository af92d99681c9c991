package coach_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/coach"
)

// plain searches by trying every cell, with the attacker to move. It shares only the list of shapes with the coach.
type plain struct {
	shapes                   []board.Set
	attacker, defender, free board.Set
}

func plainOf(p board.Position, attacker board.Mark) plain {
	g := p.Grid()
	return plain{p.Rules().WinningShapes(), g.Cells(attacker), g.Cells(attacker.Opponent()), g.Cells(board.Empty)}
}

func (p plain) attack(c board.Cell) plain {
	return plain{p.shapes, p.attacker | board.SetOf(c), p.defender, p.free &^ board.SetOf(c)}
}

func (p plain) defend(c board.Cell) plain {
	return plain{p.shapes, p.attacker, p.defender | board.SetOf(c), p.free &^ board.SetOf(c)}
}

func (p plain) won(marks board.Set) bool {
	for _, shape := range p.shapes {
		if shape&marks == shape {
			return true
		}
	}
	return false
}

func (p plain) wins(marks board.Set) (cells board.Set) {
	for c := range p.free.All() {
		if p.won(marks | board.SetOf(c)) {
			cells |= board.SetOf(c)
		}
	}
	return cells
}

// winsWithin reports whether the attacker can force a win in so many moves, if need be by threats alone.
func (p plain) winsWithin(moves int, byThreats bool) bool {
	if p.wins(p.attacker) != 0 {
		return true
	}
	for c := range p.free.All() {
		if moves > 1 && p.attack(c).beatsEveryReply(moves-1, byThreats) {
			return true
		}
	}
	return false
}

func (p plain) beatsEveryReply(moves int, byThreats bool) bool {
	threats := p.wins(p.attacker)
	if p.free == 0 || byThreats && threats == 0 || p.wins(p.defender) != 0 {
		return false
	}
	replies := p.free
	if threats != 0 {
		replies = threats // Any other reply loses at once.
	}
	for reply := range replies.All() {
		if !p.defend(reply).winsWithin(moves, byThreats) {
			return false
		}
	}
	return true
}

// shortestByThreats returns the length of the shortest win by threats alone, or 0.
func (p plain) shortestByThreats() int {
	for moves := 1; 2*moves-1 <= p.free.Len(); moves++ {
		if p.winsWithin(moves, true) {
			return moves
		}
	}
	return 0
}

// plainDeadCells returns the free cells that neither player could use, even if given all the others.
func plainDeadCells(p board.Position) board.Set {
	g := p.Grid()
	dead := g.Cells(board.Empty)
	for _, m := range []board.Mark{board.X, board.O} {
		filled := g
		for c := range g.Cells(board.Empty).All() {
			filled, _ = filled.Place(c, m)
		}
		dead &^= p.Rules().WinningCells(filled, m)
	}
	return dead
}

// checkAttack replays an attack's line, and holds it to the definition of its idea.
func checkAttack(t *testing.T, p board.Position, a coach.Attack) {
	t.Helper()
	if !a.Exists() {
		return
	}
	where := []any{"%s %v by %s in %s %s", a.Idea, a.Line, a.By, p.Rules(), p.Grid()}
	start := plainOf(p, a.By)
	now, quiet := start, false
	for n, c := range a.Line {
		require.True(t, now.free.Has(c) && !now.won(now.attacker) && !now.won(now.defender), where...)
		if n%2 == 0 {
			now = now.attack(c)
		} else {
			quiet = quiet || now.wins(now.attacker) == 0
			now = now.defend(c)
		}
	}
	require.True(t, slices.Contains(now.shapes, a.Shape) && a.Shape&^now.attacker == 0, where...)
	require.Equal(t, a.Idea == coach.Buildup, quiet, where...)

	after := start.attack(a.Line[0])
	if a.Idea == coach.Threat {
		require.True(t, a.Moves() == 1 && a.Threats == start.wins(start.attacker), where...)
		return
	}
	threatening := after.attacker
	if a.Idea == coach.OpenRun { // The run and the move alone make its threats.
		require.True(t, a.Run&^start.attacker == 0 && a.Run.Len() == p.Rules().Length()-2, where...)
		threatening = a.Run | board.SetOf(a.Line[0])
	}
	require.Equal(t, after.wins(threatening), a.Threats, where...)
	require.Equal(t, a.Idea == coach.Fork || a.Idea == coach.OpenRun, a.Threats.Len() > 1, where...)
	for c := range after.free.All() {
		forked := after.attack(c)
		require.Equal(t, a.Threats == 0 && forked.wins(forked.attacker).Len() > 1, a.Forks.Has(c), where...)
	}
	// Plain search cannot follow a long build-up on an open board. Those rest on the solver, which has its own tests.
	if !quiet || a.Moves() <= 3 || start.free.Len() <= 12 {
		require.True(t, after.beatsEveryReply(a.Moves()-1, !quiet), where...)
	}
}
