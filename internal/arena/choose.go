package arena

import (
	"cmp"
	"slices"
)

// The drawbacks that a choice of pairs can have, from the worst to the mildest.
const (
	longestWaiterLeftOut = iota
	sameOpponentAgain
	// earlyWaiterLeftOut counts those who began to wait after the player who is left out.
	earlyWaiterLeftOut
	// sidesUnbalanced counts pairs in which one player must go beyond maxBalance.
	sidesUnbalanced
	// pointsApart sums the squares of the differences in points.
	pointsApart
	drawbackKinds
)

// maxBalance is how many more pairings a player may have on one side before opponents are chosen to correct it.
const maxBalance = 2

// drawbacks has an amount for each kind. Any amount of one kind outweighs all the milder kinds.
type drawbacks [drawbackKinds]int

func (d drawbacks) plus(other drawbacks) drawbacks {
	for kind := range d {
		d[kind] += other[kind]
	}
	return d
}

func (d drawbacks) less(other drawbacks) bool { return slices.Compare(d[:], other[:]) < 0 }

// choosePairs divides the players into pairs, leaving one out if their number is odd.
//
// It first pairs neighbours in points, and then lets any two pairs exchange partners for as long
// as that lessens the drawbacks. The outcome is good, though not always the best possible.
func choosePairs(players []*Player) [][2]*Player {
	// The queue starts with the longest wait. Of two who finished together, the one with fewer games is first.
	queue := slices.SortedFunc(slices.Values(players), func(p, q *Player) int {
		return cmp.Or(p.FreeSince.Compare(q.FreeSince), p.Games()-q.Games(), p.Number-q.Number)
	})
	list := slices.Clone(queue)
	slices.SortStableFunc(list, func(p, q *Player) int { return q.Points() - p.Points() })
	if len(list)%2 == 1 {
		list = append(list, nil) // Whoever is paired with nil is left out.
	}

	// The pairs are list[0] and list[1], list[2] and list[3], and so on.
	for improved := true; improved; {
		improved = false
		for i := 0; i < len(list); i += 2 {
			for j := i + 2; j < len(list); j++ {
				partner := j ^ 1 // The other member of j's pair.
				kept := drawbacksOf(list[i], list[i+1], queue).plus(drawbacksOf(list[j], list[partner], queue))
				exchanged := drawbacksOf(list[i], list[j], queue).plus(drawbacksOf(list[i+1], list[partner], queue))
				if exchanged.less(kept) {
					list[i+1], list[j], improved = list[j], list[i+1], true
				}
			}
		}
	}

	var pairs [][2]*Player
	for two := range slices.Chunk(list, 2) {
		if !slices.Contains(two, nil) {
			pairs = append(pairs, [2]*Player(two))
		}
	}
	return pairs
}

// drawbacksOf rates one pair. If either player is nil, the other is left out.
func drawbacksOf(p, q *Player, queue []*Player) drawbacks {
	var d drawbacks
	if p == nil || q == nil {
		place := slices.Index(queue, cmp.Or(p, q))
		if place == 0 {
			d[longestWaiterLeftOut] = 1
		}
		d[earlyWaiterLeftOut] = len(queue) - 1 - place
		return d
	}
	if justMet(p, q) {
		d[sameOpponentAgain] = 1
	}
	if min(p.Balance, q.Balance) >= maxBalance || max(p.Balance, q.Balance) <= -maxBalance {
		d[sidesUnbalanced] = 1
	}
	gap := p.Points() - q.Points()
	d[pointsApart] = gap * gap
	return d
}
