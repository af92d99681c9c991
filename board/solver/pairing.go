package solver

import (
	"math"

	"tttbot/board"
)

// pairUp looks for separate pairs of cells such that each of p's needs holds a whole pair.
// Then p cannot win: whenever it takes one cell of a pair, the opponent takes the other.
// The choice is greedy, so it may miss a pairing that exists.
func (p *player) pairUp() (paired board.Set, ok bool) {
	if p.crowded() {
		return 0, false
	}
	var memory [maxShapes]board.Set
	unpaired := append(memory[:0], p.needs...)
	for len(unpaired) > 0 {
		pair := bestPair(unpaired)
		if pair == 0 {
			return 0, false
		}
		paired |= pair
		rest := unpaired[:0]
		for _, need := range unpaired {
			if need&pair != pair {
				rest = append(rest, need&^pair)
			}
		}
		unpaired = rest
	}
	return paired, true
}

// crowded reports whether p has so many small needs on so few cells that a pairing is
// not worth looking for. The measure is the Erdős–Selfridge potential, in 32nds.
func (p *player) crowded() bool {
	const limitPerCell = 4
	potential := 0
	for _, need := range p.needs {
		potential += 32 >> need.Len()
	}
	return potential > limitPerCell*p.useful.Len()
}

// bestPair picks two cells of the smallest need. It prefers a pair that lies wholly in many
// needs and only half in few. It returns no cells if the smallest need has just one.
func bestPair(needs []board.Set) (best board.Set) {
	smallest := needs[0]
	for _, need := range needs {
		if need.Len() < smallest.Len() {
			smallest = need
		}
	}
	if smallest.Len() == 2 {
		return smallest
	}
	byOverlap := [...]int{0: 0, 1: -1, 2: +2}
	top := math.MinInt
	for a := smallest; a != 0; a &^= first(a) {
		for b := a &^ first(a); b != 0; b &^= first(b) {
			pair, score := first(a)|first(b), 0
			for _, need := range needs {
				score += byOverlap[(need & pair).Len()]
			}
			if score > top {
				best, top = pair, score
			}
		}
	}
	return best
}
