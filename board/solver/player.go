package solver

import (
	"math/bits"

	"tttbot/board"
)

const (
	maxCells  = board.MaxSide * board.MaxSide
	maxShapes = 96 // the Ls on 5x5
)

// player is one side's marks, and the shapes that it can still finish, at some point in a search.
type player struct {
	marks board.Set
	// needs has a set for each shape that the player can finish in time: the cells still missing from it.
	needs []board.Set
	// wins has the cells that finish a shape, and forcing those that leave one a single
	// cell short, which is a threat. useful has every cell that is in some need.
	wins, forcing, useful board.Set
	// late has the cells of the needs that were just dropped, because too few moves are left to fill them.
	late board.Set
}

// advance sets p to the player before, once that player has taken some cells, has lost
// others to the opponent, and has so many moves left. It reuses p's memory.
func (p *player) advance(before *player, taken, lost board.Set, moves int) {
	var bySize [8]board.Set
	var useful, late board.Set
	needs := p.needs[:0]
	for _, need := range before.needs {
		if need&lost != 0 {
			continue
		}
		need &^= taken
		if size := need.Len(); size > moves {
			late |= need
		} else {
			needs = append(needs, need)
			bySize[size&7] |= need
			useful |= need
		}
	}
	*p = player{marks: before.marks | taken, needs: needs, wins: bySize[1], forcing: bySize[2], useful: useful, late: late}
}

// forkAnswers reports whether p can make two threats with one move, and returns
// the cells that would spoil every such fork.
func (p *player) forkAnswers() (answers board.Set, canFork bool) {
	answers = ^board.Set(0)
	if p.forcing.Len() < 3 {
		return answers, false
	}
	var forks [32]board.Set // for each cell: itself, and the cells that it would threaten to win on
	for _, need := range p.needs {
		if need.Len() == 2 {
			forks[index(need)] |= need
			forks[index(need&^first(need))] |= need
		}
	}
	for rest := p.forcing; rest != 0; rest &= rest - 1 {
		switch fork := forks[index(rest)]; fork.Len() - 1 {
		case 1:
		case 2:
			answers, canFork = answers&fork, true
		default: // Taking one of three threats leaves two.
			answers, canFork = answers&first(rest), true
		}
	}
	return answers, canFork
}

// first returns the set's first cell, as a set.
func first(cells board.Set) board.Set { return cells & -cells }

// index returns the bit number of the set's first cell.
func index(cells board.Set) int { return bits.TrailingZeros32(uint32(cells)) % 32 }
