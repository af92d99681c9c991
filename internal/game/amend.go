package game

import (
	"time"

	"tttbot/board"
	"tttbot/board/solver"
)

// Amendment is a change that a challenger makes to their pending challenge.
type Amendment interface {
	amend(rules board.Rules, chosen Choices) (board.Rules, Choices)
}

// Has reports whether the challenge already is as the amendment would make it.
func (g Game) Has(a Amendment) bool {
	rules, chosen := a.amend(g.Board.Rules(), g.Chosen)
	return rules == g.Board.Rules() && chosen == g.Chosen
}

// SetBoard changes the board, and adds the swap if Swap is set. A swap that was chosen before stays.
type SetBoard struct {
	Rules board.Rules
	Swap  bool
}

func (b SetBoard) amend(_ board.Rules, chosen Choices) (board.Rules, Choices) {
	chosen.Swap, chosen.Shape = chosen.Swap || b.Swap, b.Rules.Shape()
	return b.Rules, chosen
}

// DropSwap takes the swap off.
type DropSwap struct{}

func (DropSwap) amend(rules board.Rules, chosen Choices) (board.Rules, Choices) {
	chosen.Swap = false
	return rules, chosen
}

// DropMatch makes a match a single game.
type DropMatch struct{}

func (DropMatch) amend(rules board.Rules, chosen Choices) (board.Rules, Choices) {
	chosen.Games = 0
	return rules, chosen
}

// SetPace changes the clock. 0 is the server's.
type SetPace time.Duration

func (p SetPace) amend(rules board.Rules, chosen Choices) (board.Rules, Choices) {
	chosen.Pace = time.Duration(p)
	return rules, chosen
}

// SetLevel changes the level at which the challenger can play the computer.
type SetLevel solver.Level

func (l SetLevel) amend(rules board.Rules, chosen Choices) (board.Rules, Choices) {
	chosen.Level = solver.Level(l)
	return rules, chosen
}

// MakeFair takes away a forced win: see [Choices.MadeFairOn].
type MakeFair struct{}

func (MakeFair) amend(rules board.Rules, chosen Choices) (board.Rules, Choices) {
	return rules, chosen.MadeFairOn(rules)
}
