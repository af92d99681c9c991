package solver

import "tttbot/board"

// ratings says how promising each cell is, by the open shapes through it.
// It orders moves, and never decides a value.
type ratings [32]int32

// weights says how much a shape adds to the rating of each of its free cells, by how many it has.
type weights [board.MaxSide + 1]int32

// rateAttacks favours the attacker's own shapes. These weights and
// the defender's were tuned for the fewest nodes on early 5x5 boards.
func (r *ratings) rateAttacks(attacker, defender *player) {
	r.add(attacker, &weights{2: 72, 3: 36, 4: 8, 5: 4})
	r.add(defender, &weights{2: 4, 3: 8, 4: 4, 5: 2})
}

// rateReplies puts counter-threats first, since they leave the attacker only one move to try.
func (r *ratings) rateReplies(attacker, defender *player) {
	r.add(attacker, &weights{2: 20, 3: 16, 4: 8, 5: 4})
	r.add(defender, &weights{2: 225, 3: 12, 4: 4, 5: 2})
}

// rateChoices is for choosing among moves of equal value. Like a person, it prefers cells
// that extend or block shapes, and most of all shapes that are nearly finished.
func (r *ratings) rateChoices(mover, opponent *player) {
	r.add(mover, &weights{2: 12, 3: 6, 4: 3, 5: 2})
	r.add(opponent, &weights{1: 120, 2: 8, 3: 4, 4: 2, 5: 1})
}

func (r *ratings) add(p *player, w *weights) {
	for _, need := range p.needs {
		weight := w[need.Len()]
		for ; need != 0; need &= need - 1 {
			r[index(need)] += weight
		}
	}
}

func (r *ratings) of(c board.Cell) int { return int(r[index(board.SetOf(c))]) }

// best returns the first of the most promising cells.
func (r *ratings) best(cells board.Set) (best board.Set) {
	top := int32(-1)
	for ; cells != 0; cells &= cells - 1 {
		if rating := r[index(cells)]; rating > top {
			best, top = first(cells), rating
		}
	}
	return best
}
