package board_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
)

func TestAPlayerWithAnOpenLineButTooFewMovesCannotWin(t *testing.T) {
	p := must(board.ParseGame("3x3/3 a1 b1 c1 a2 b2 a3 c2 c3")).Position()
	assert.False(t, p.Unwinnable())
	assert.False(t, p.CanWin(board.O))
	assert.False(t, p.CanWin(board.Empty))
}

// winners plays out every continuation, and notes for each position which marks win in one of them.
type winners map[board.Position][3]bool

func (w winners) from(p board.Position) [3]bool {
	found, known := w[p]
	if known {
		return found
	}
	found[p.Outcome().Winner()] = true
	for c := range p.Grid().Cells(board.Empty).All() {
		if next, err := p.Play(c); err == nil {
			later := w.from(next)
			found[board.X], found[board.O] = found[board.X] || later[board.X], found[board.O] || later[board.O]
		}
	}
	w[p] = found
	return found
}

func TestCanWinAgreesWithPlayingOutEveryContinuation(t *testing.T) {
	all, random := winners{}, rand.New(rand.NewPCG(1, 0))
	all.from(board.Start(must(board.ParseRules("3x3/3"))))
	for _, rules := range board.Variants() {
		for range 10 {
			p := board.Start(rules)
			for tries := 0; tries < 200 && p.Grid().Cells(board.Empty).Len() > 7; tries++ {
				free := slices.Collect(p.Grid().Cells(board.Empty).All())
				if next := must(p.Play(free[random.IntN(len(free))])); next.Outcome() == board.Running {
					p = next
				}
			}
			all.from(p)
		}
	}
	for p, want := range all {
		for _, m := range []board.Mark{board.X, board.O} {
			if p.CanWin(m) != want[m] {
				require.Failf(t, "CanWin is wrong", "%s in %s %s: want %t", m, p.Rules(), p.Grid(), want[m])
			}
		}
	}
}
