// Package board holds every rule of tic-tac-toe on boards from 3x3 to 5x5,
// won by a line or by an L.
//
// A [Grid] is any arrangement of marks. A [Position] is one that play can reach
// under some [Rules], and a [Game] also remembers the moves. All are small,
// comparable values that no method changes.
package board

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
)

// The limits on a board's rows, its columns and its win length.
const (
	MinSide = 3
	MaxSide = 5
)

// Mark is what a cell holds.
type Mark uint8

// The marks. Their numbers are those of the save file.
const (
	Empty Mark = iota
	X
	O
)

// Opponent returns the other player's mark, or Empty for Empty.
func (m Mark) Opponent() Mark {
	switch m {
	case X:
		return O
	case O:
		return X
	default:
		return Empty
	}
}

// String returns "X", "O" or ".".
func (m Mark) String() string {
	switch m {
	case X:
		return "X"
	case O:
		return "O"
	default:
		return "."
	}
}

// Cell is a place, counted from 0 at the top left. It may lie off the board.
type Cell struct{ Row, Col int }

// ErrNotACell means that a text is not a cell's name.
var ErrNotACell = errors.New("a cell is a column letter and a row number, such as b2")

// ParseCell reads a name such as "b3", typed in any of the ways that [NormalizeCell] knows.
func ParseCell(text string) (Cell, error) {
	name := NormalizeCell(text)
	if len(name) != 2 || name[0] < 'a' || name[0] > 'z' || name[1] < '0' || name[1] > '9' {
		return Cell{}, fmt.Errorf("%.20q: %w", text, ErrNotACell)
	}
	return Cell{Row: int(name[1]) - '1', Col: int(name[0]) - 'a'}, nil
}

// String returns the cell's name: its column letter, then its row number from 1.
func (c Cell) String() string {
	return string([]rune{'a' + rune(c.Col), '1' + rune(c.Row)})
}

// Set is a set of cells. On every board, cell (row, col) is bit row*MaxSide+col.
type Set uint32

// SetOf returns the set of those cells that lie on the largest board.
func SetOf(cells ...Cell) Set {
	var set Set
	for _, c := range cells {
		if c.Row >= 0 && c.Row < MaxSide && c.Col >= 0 && c.Col < MaxSide {
			set |= 1 << (c.Row*MaxSide + c.Col)
		}
	}
	return set
}

// Has reports whether c is in the set.
func (s Set) Has(c Cell) bool { return s&SetOf(c) != 0 }

// Len returns the number of cells in the set.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// All yields the cells row by row, left to right.
func (s Set) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

func (s Set) first() Cell {
	bit := bits.TrailingZeros32(uint32(s))
	return Cell{Row: bit / MaxSide, Col: bit % MaxSide}
}

func (s Set) covers(other Set) bool { return s&other == other }
