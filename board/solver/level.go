package solver

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"tttbot/board"
)

// Level is the strength of the computer opponent. The zero value is no level.
type Level uint8

// The levels. Their numbers never change, so they may be stored.
const (
	Easy Level = iota + 1
	Medium
	Hard
	Perfect
)

// String returns the level's name, such as "Easy".
func (l Level) String() string {
	if l < Easy || l > Perfect {
		return fmt.Sprintf("Level(%d)", uint8(l))
	}
	return [...]string{Easy: "Easy", Medium: "Medium", Hard: "Hard", Perfect: "Perfect"}[l]
}

// UnmarshalText reads a level's name, in any letter case.
func (l *Level) UnmarshalText(text []byte) error {
	for level := Easy; level <= Perfect; level++ {
		if strings.EqualFold(strings.TrimSpace(string(text)), level.String()) {
			*l = level
			return nil
		}
	}
	return fmt.Errorf("%.20q: the levels are Easy, Medium, Hard and Perfect", text)
}

// largeBoard is the number of cells from which a first reply can lose too slowly for any level to see it.
const largeBoard = 20

// sight returns how many plies the level looks ahead for its move in p. Like a person, a level
// looks further on some moves than on others. A longer shape takes longer to see coming.
func (l Level) sight(p board.Position, random *rand.Rand) (int, error) {
	var near, far, farPercent int
	switch length := p.Rules().Length(); l {
	case Easy:
		return length - 2, nil
	case Medium:
		near, far, farPercent = length, length+3, 25
	case Hard:
		if p.Rules().Cells().Len() >= largeBoard {
			return hardSightOnLargeBoard(p), nil
		}
		near, far, farPercent = length+2, 2*length+1, 76
	case Perfect:
		return maxCells, nil
	default:
		return 0, fmt.Errorf("there is no level %d", l)
	}
	if random.IntN(100) < farPercent {
		return far, nil
	}
	return near, nil
}

// hardSightOnLargeBoard makes Hard play as a strong person does. It knows the opening by heart, up to its
// first reply. After that it sees each win or loss that takes no more moves than the shape has cells.
func hardSightOnLargeBoard(p board.Position) int {
	if p.Grid().Cells(board.X).Len() <= 1 {
		return maxCells
	}
	return 2 * p.Rules().Length()
}

// Choose returns the computer's move. Every level plays the best move that it can see,
// and counts whatever lies beyond its sight as a draw. It picks among equal moves
// at random, favouring cells with many open shapes through them.
func Choose(ctx context.Context, p board.Position, level Level, random *rand.Rand) (board.Cell, error) {
	sight, err := level.sight(p, random)
	if err != nil {
		return board.Cell{}, err
	}
	s := newSearch(ctx, p.Rules())
	moves, err := s.moves(p, sight)
	if err != nil {
		return board.Cell{}, err
	}
	return s.pick(p, moves, random), nil
}

// pick returns one of the best of moves at random. A cell's chance grows with its rating.
func (s *search) pick(p board.Position, moves []Move, random *rand.Rand) board.Cell {
	rating := s.rateCells(p)
	var choice board.Cell
	total := 0
	for _, m := range s.equalBest(p, moves) {
		weight := 1 + rating.of(m.Cell)
		if total += weight; random.IntN(total) < weight {
			choice = m.Cell
		}
	}
	return choice
}
