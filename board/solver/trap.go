package solver

import (
	"cmp"
	"context"
	"slices"

	"tttbot/board"
)

// BestTrap returns the one of cells after which the most of the opponent's replies lose, and how many those are.
// Among equals it prefers a cell as [Advise] does. Each of cells must be a move in p that draws.
func BestTrap(ctx context.Context, p board.Position, cells board.Set) (best board.Cell, losing int, err error) {
	s := newSearch(ctx, p.Rules())
	rating, mirrors := s.rateCells(p), layoutOf(p).ownSymmetries()
	var done board.Set
	losing = -1
	for _, c := range slices.SortedStableFunc(cells.All(), func(a, b board.Cell) int { return cmp.Compare(rating.of(b), rating.of(a)) }) {
		if done.Has(c) {
			continue
		}
		for _, mirror := range mirrors {
			done |= board.SetOf(mirror.Cell(p.Rules(), c))
		}
		after, err := p.Play(c)
		if err != nil {
			return board.Cell{}, 0, err
		}
		if count := s.losingMoves(layoutOf(after), losing); count > losing {
			best, losing = c, count
		}
	}
	return best, max(losing, 0), ctx.Err()
}

// losingMoves counts the moves that lose in a drawn layout. It gives up once they cannot number more than toBeat.
// That, and not asking how soon they lose, makes it several times quicker than valuing each move.
func (s *search) losingMoves(l layout, toBeat int) int {
	l, _ = l.standard()
	mover, opponent := s.players(l)
	known, inBook := openingBook.lookUp(l)
	loses := func(cell board.Set) bool {
		if inBook {
			return known[index(cell)].Verdict == Loss
		}
		s.line[0] = node{attacker: opponent, defender: mover}
		for moves := 1; moves <= quickWin/2; moves++ {
			if wins, _ := s.attack(1, cell, moves); wins {
				return true
			}
		}
		wins, _ := s.attack(1, cell, (l.free()&^cell).Len()/2+1)
		return wins
	}
	if !inBook && !loses(0) { // If even passing would hold, every move does.
		return 0
	}
	var order ratings
	order.rateReplies(&opponent, &mover)
	losing := l.free().Len()
	for rest := l.free(); rest != 0 && losing > toBeat; {
		move := order.best(rest)
		if rest &^= move; !loses(move) {
			losing--
		}
	}
	return losing
}
