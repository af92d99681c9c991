package solver

import (
	"context"
	"math/bits"
	"slices"

	"tttbot/board"
)

const maxCells = board.MaxSide * board.MaxSide

type search struct {
	ctx    context.Context
	shapes []board.Set
	table  []entry
	nodes  int
	err    error
}

func newSearch(ctx context.Context, p board.Position) *search {
	return &search{ctx: ctx, shapes: p.Rules().WinningShapes(), table: make([]entry, 1<<min(16, p.Grid().Cells(board.Empty).Len()*3/4))}
}

func (s *search) moves(p board.Position, sight int) ([]Move, error) {
	if p.Outcome() != board.Running {
		return nil, board.ErrGameOver
	}
	var moves []Move
	g := p.Grid()
	for c := range g.Cells(board.Empty).All() {
		mine, theirs := g.Cells(p.Turn())|board.SetOf(c), g.Cells(p.Turn().Opponent())
		m := Move{Cell: c}
		plies := min(sight, g.Cells(board.Empty).Len())
		switch {
		case slices.ContainsFunc(s.shapes, func(shape board.Set) bool { return shape&^mine == 0 }):
			m.Value = Value{Win, 1}
		case s.attack(theirs, mine, plies/2):
			n := 1
			for s.err == nil && !s.attack(theirs, mine, n) {
				n++
			}
			m.Value = Value{Loss, 2 * n}
		case !s.defend(mine, theirs, (plies-1)/2):
			n := 1
			for s.err == nil && s.defend(mine, theirs, n) {
				n++
			}
			m.Value = Value{Win, 2*n + 1}
		}
		moves = append(moves, m)
	}
	if err := s.ctx.Err(); err != nil {
		return nil, err
	}
	return moves, nil
}

func (s *search) scan(mine, theirs board.Set, n int, weights *[32]int) (wins board.Set, potential int) {
	for _, shape := range s.shapes {
		need := shape &^ mine
		if shape&theirs != 0 || need.Len() > n {
			continue
		}
		if need.Len() == 1 {
			wins |= need
		}
		w := 32 >> need.Len()
		potential += w
		for ; need != 0; need &= need - 1 {
			weights[bits.TrailingZeros32(uint32(need))] += w
		}
	}
	return wins, potential
}

func (s *search) attack(a, d board.Set, n int) bool { w, _ := s.att(a, d, n); return w }
func (s *search) defend(a, d board.Set, n int) bool { w, _ := s.def(a, d, n); return !w }

type entry struct {
	key  uint64
	zone board.Set
}

func (s *search) open(buf []board.Set, mine, theirs board.Set, n int) (needs []board.Set, wins, far board.Set) {
	for _, shape := range s.shapes {
		if shape&theirs != 0 {
			continue
		}
		need := shape &^ mine
		if need.Len() > n {
			far |= need
			continue
		}
		if need.Len() == 1 {
			wins |= need
		}
		buf = append(buf, need)
	}
	return buf, wins, far
}

func weigh(needs []board.Set, weights *[32]int, scale int) (potential int, cells board.Set) {
	for _, need := range needs {
		w := 32 >> need.Len()
		potential += w
		cells |= need
		for ; need != 0; need &= need - 1 {
			weights[bits.TrailingZeros32(uint32(need))] += w * scale
		}
	}
	return potential, cells
}

func pick(weights *[32]int, cells board.Set) (best board.Set) {
	top := -1
	for ; cells != 0; cells &= cells - 1 {
		if w := weights[bits.TrailingZeros32(uint32(cells))]; w > top {
			top, best = w, cells&-cells
		}
	}
	return best
}

func pairing(needs []board.Set) (board.Set, bool) {
	var buf [96]board.Set
	rest := append(buf[:0], needs...)
	var used board.Set
	for len(rest) > 0 {
		tight := rest[0] &^ used
		for _, need := range rest {
			if (need &^ used).Len() < tight.Len() {
				tight = need &^ used
			}
		}
		var best board.Set
		top := -1 << 30
		for x := tight; x != 0; x &= x - 1 {
			for y := x & (x - 1); y != 0; y &= y - 1 {
				pair, score := x&-x|y&-y, 0
				for _, need := range rest {
					if need&pair == pair {
						score += 32 >> (need &^ used).Len()
					} else if need&pair != 0 {
						score -= 32 >> (need &^ used).Len()
					}
				}
				if score > top {
					top, best = score, pair
				}
			}
		}
		if best == 0 {
			return 0, false
		}
		used |= best
		rest = slices.DeleteFunc(rest, func(need board.Set) bool { return need&best == best })
	}
	return used, true
}

// answers returns the cells that stop every fork.
func answers(needs []board.Set) board.Set {
	var partners [32]board.Set
	ok := ^board.Set(0)
	var seen board.Set
	for _, need := range needs {
		if need.Len() == 2 {
			partners[bits.TrailingZeros32(uint32(need))] |= need
			partners[bits.Len32(uint32(need))-1] |= need
			seen |= need
		}
	}
	for ; seen != 0; seen &= seen - 1 {
		switch fork := partners[bits.TrailingZeros32(uint32(seen))]; {
		case fork.Len() == 3:
			ok &= fork
		case fork.Len() > 3:
			ok &= seen & -seen
		}
	}
	return ok
}

func forcing(needs []board.Set) (cells board.Set) {
	for _, need := range needs {
		if need.Len() == 2 {
			cells |= need
		}
	}
	return cells
}

func (s *search) att(a, d board.Set, n int) (won bool, zone board.Set) {
	if s.nodes++; s.nodes%64 == 0 {
		s.err = s.ctx.Err()
	}
	key := uint64(a)<<37 | uint64(d)<<12 | uint64(n)<<1
	slot := &s.table[(key*0x9E3779B97F4A7C15>>40)%uint64(len(s.table))]
	if slot.key&^1 == key {
		return slot.key&1 == 1, slot.zone
	}
	var b1, b2 [96]board.Set
	var weights [32]int
	mine, wins, zone := s.open(b1[:0], a, d, n)
	if wins != 0 || s.err != nil {
		return true, 0
	}
	defer func() {
		*slot = entry{key, zone}
		if won {
			slot.key |= 1
		}
	}()
	potential, cells := weigh(mine, &weights, 2)
	if z, ok := pairing(mine); ok {
		return false, zone | z
	}
	if potential < 16 {
		return false, zone | cells
	}
	theirs, threats, _ := s.open(b2[:0], d, a, n-1)
	if threats != 0 {
		t := threats & -threats
		won, z := s.def(a|t, d, n-1)
		zone |= z | t
		for _, need := range mine {
			for need&t == 0 && (need&zone).Len() < 2 {
				x := need &^ zone
				zone |= x & -x
			}
		}
		return won, zone
	}
	_, more := weigh(theirs, &weights, 1)
	for cells |= more; cells != 0; {
		c := pick(&weights, cells)
		won, z := s.def(a|c, d, n-1)
		if won {
			return true, 0
		}
		zone |= z
		cells &= z
	}
	return false, zone
}

func (s *search) def(a, d board.Set, n int) (won bool, zone board.Set) {
	s.nodes++
	var b1, b2 [96]board.Set
	var weights [32]int
	mine, threats, far := s.open(b1[:0], a, d, n)
	if len(mine) == 0 {
		return false, far
	}
	theirs, wins, _ := s.open(b2[:0], d, a, n)
	_, cells := weigh(mine, &weights, 2)
	if wins != 0 {
		return false, far | cells | wins
	}
	_, more := weigh(theirs, &weights, 1)
	switch {
	case threats.Len() > 1:
		return true, 0
	case threats != 0:
		cells = threats
	case n > 1:
		cells = (cells | more) & (answers(mine) | forcing(theirs))
	}
	for cells != 0 {
		c := pick(&weights, cells)
		if won, z := s.att(a, d|c, n); !won {
			return false, z | c
		}
		cells &^= c
	}
	return true, 0
}

// promise rates each free cell by the open shapes through it.
func (s *search) promise(p board.Position) (rate func(board.Cell) int, threats board.Set) {
	var weights [32]int
	mine, theirs := p.Grid().Cells(p.Turn()), p.Grid().Cells(p.Turn().Opponent())
	s.scan(mine, theirs, maxCells, &weights)
	threats, _ = s.scan(theirs, mine, maxCells, &weights)
	return func(c board.Cell) int { return weights[c.Row*board.MaxSide+c.Col] }, threats
}
