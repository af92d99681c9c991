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

// sight returns how many plies the level looks ahead. A longer goal takes longer to see coming.
func (l Level) sight(r board.Rules) (int, error) {
	switch l {
	case Easy:
		return r.Length() - 2, nil
	case Medium:
		return r.Length(), nil
	case Hard:
		return 2*r.Length() - 1, nil
	case Perfect:
		return maxCells, nil
	default:
		return 0, fmt.Errorf("there is no level %d", l)
	}
}

// Choose returns the computer's move. Every level plays the best move that it can see,
// and takes whatever lies beyond its sight for a draw. Equal moves are drawn by lot,
// which favours cells with many open shapes through them.
func Choose(ctx context.Context, p board.Position, level Level, random *rand.Rand) (board.Cell, error) {
	sight, err := level.sight(p.Rules())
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

// pick returns one of the best of moves at random.
func (s *search) pick(p board.Position, moves []Move, random *rand.Rand) board.Cell {
	best, order, _ := s.shortlist(p, moves)
	var choice board.Cell
	total := 0
	for _, m := range best {
		tickets := 1 + order.of(m.Cell)
		if total += tickets; random.IntN(total) < tickets {
			choice = m.Cell
		}
	}
	return choice
}
