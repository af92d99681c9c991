package solver

import (
	"cmp"
	"fmt"
	"slices"

	"tttbot/board"
)

// Verdict is how a game ends for one player, with best play.
type Verdict int8

// The verdicts, from worst to best.
const (
	Loss Verdict = iota - 1
	Draw
	Win
)

// String returns "loss", "draw" or "win".
func (v Verdict) String() string {
	switch v {
	case Loss:
		return "loss"
	case Win:
		return "win"
	default:
		return "draw"
	}
}

// Value is what a move is worth to the player who makes it.
type Value struct {
	Verdict Verdict
	// Plies counts both sides' moves to the end, this one included, with the
	// winner hurrying and the loser delaying. It is 0 for a draw.
	Plies int
}

// String returns "draw", or a verdict and its plies, such as "win 5".
func (v Value) String() string {
	if v.Verdict == Draw {
		return v.Verdict.String()
	}
	return fmt.Sprintf("%s %d", v.Verdict, v.Plies)
}

// Moves returns the length of the win or loss as players count it: in the winner's moves only.
func (v Value) Moves() int { return (v.Plies + 1) / 2 }

// rank orders values: quick losses, slow losses, the draw, slow wins, quick wins.
func (v Value) rank() int { return int(v.Verdict) * (maxCells + 1 - v.Plies) }

// Move is a legal move and its value.
type Move struct {
	Cell  board.Cell
	Value Value
}

// bestValue returns the value of the best of moves, which is that of their position.
func bestValue(moves []Move) Value {
	return slices.MaxFunc(moves, func(a, b Move) int { return cmp.Compare(a.Value.rank(), b.Value.rank()) }).Value
}

// cellsWith returns the cells of the moves that have the verdict.
func cellsWith(moves []Move, verdict Verdict) (cells board.Set) {
	for _, m := range moves {
		if m.Value.Verdict == verdict {
			cells |= board.SetOf(m.Cell)
		}
	}
	return cells
}
