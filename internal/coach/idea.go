// Package coach finds what is going on in a position, in the words that a player would use:
// a threat, a fork, an open run, a forcing chain, a dead line. It works for lines and for the L.
//
// Everything that it reports is exact: it follows from the rules, or from the solver's values.
package coach

import (
	"slices"

	"tttbot/board"
)

// Idea is a way to win that a player can learn to see.
type Idea uint8

// The ideas, from the easiest to see to the hardest.
const (
	NoIdea Idea = iota
	// Threat is a shape that lacks one mark, so it wins at once.
	Threat
	// OpenRun is a straight run that one more mark turns into a threat at both ends. It is a kind of fork.
	OpenRun
	// Fork is a move that makes two threats or more, of which only one can be blocked.
	Fork
	// Chain is a series of threats, each of which leaves one reply, that ends in a fork.
	Chain
	// Buildup is a win in which some move makes no threat, and still leaves no defence.
	Buildup
)

func (i Idea) String() string {
	return [...]string{"no idea", "threat", "open run", "fork", "forcing chain", "build-up"}[i]
}

// Attack is a win that one player can force if it is their turn. The zero value is no attack.
type Attack struct {
	Idea Idea
	By   board.Mark
	// Line has both sides' moves in turn, from the attacker's first to the one that wins.
	Line []board.Cell
	// Threats has the cells where the attacker could win at once: now for a [Threat],
	// and after the first move for any other idea. An [OpenRun] has only those at its ends.
	Threats board.Set
	// Forks has the cells where one more mark would make a fork, if the first move of a [Buildup] makes no threat.
	Forks board.Set
	// Run has the marks that the first move of an [OpenRun] adds to.
	Run board.Set
	// Shape is the line or L that the last move completes.
	Shape board.Set
}

// Exists reports whether a is an attack.
func (a Attack) Exists() bool { return a.Idea != NoIdea }

// Moves returns the most moves that the attacker needs, whatever the defence.
func (a Attack) Moves() int { return (len(a.Line) + 1) / 2 }

// Threats returns the cells where m could win at once, if it were their turn.
func Threats(p board.Position, m board.Mark) board.Set {
	return sidesOf(p, m).attackerNeeds(1)
}

// DeadCells returns the free cells that lie only on dead lines. A line or an L is dead once it
// holds both marks, so a mark in such a cell can neither win nor block.
func DeadCells(p board.Position) board.Set {
	dead := p.Grid().Cells(board.Empty)
	for _, shape := range p.Rules().WinningShapes() {
		if shape&p.Grid().Cells(board.X) == 0 || shape&p.Grid().Cells(board.O) == 0 {
			dead &^= shape
		}
	}
	return dead
}

// describe names the idea of a line by which m wins in p.
func describe(p board.Position, m board.Mark, line []board.Cell) Attack {
	start := sidesOf(p, m)
	attack := Attack{Idea: Chain, By: m, Line: line, Threats: start.attack(line[0]).attackerNeeds(1)}
	now := start
	for n := 0; n < len(line)-1; n += 2 {
		if now = now.attack(line[n]); now.attackerNeeds(1) == 0 {
			attack.Idea = Buildup
		}
		now = now.defend(line[n+1])
	}
	attack.Shape = now.attack(line[len(line)-1]).completed()

	if attack.Idea == Buildup && attack.Threats == 0 {
		attack.Forks = start.attack(line[0]).forks()
	}

	switch attack.Moves() {
	case 1:
		attack.Idea, attack.Threats = Threat, start.attackerNeeds(1)
	case 2:
		attack.Idea = Fork
		if run := start.attack(line[0]).openRun(p.Rules()); run != 0 {
			return openRunAttack(start, m, line[0], run)
		}
	}
	return attack
}

// openRunAttack is the win by the move that makes run open at both ends. The defender blocks one end, and the other wins.
func openRunAttack(s sides, m board.Mark, move board.Cell, run board.Set) Attack {
	ends := sides{s.shapes, run, s.defender}.attackerNeeds(1)
	cells := slices.Collect(ends.All())
	block, win := cells[0], cells[len(cells)-1]
	return Attack{
		Idea: OpenRun, By: m, Line: []board.Cell{move, block, win},
		Threats: ends, Run: run &^ board.SetOf(move), Shape: run | board.SetOf(win),
	}
}
