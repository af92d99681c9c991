package game

import (
	"time"

	"tttbot/board"
)

// Swap takes over X's first move instead of answering it. The first player then moves as O.
type Swap struct{}

func (Swap) apply(g Game, by UserID, now time.Time) (Game, error) {
	if err := g.checkTurn(by); err != nil {
		return g, err
	}
	if !g.CanSwap() {
		return g, ErrNoSwap
	}
	return g.exchangeSides().nextTurn(now), nil
}

// OpensBeforeSwap reports whether the next move is an opening that the other player may take over.
func (g Game) OpensBeforeSwap() bool { return g.Chosen.Swap && g.Board.Len() == 0 }

// CanSwap reports whether the player to move may swap.
func (g Game) CanSwap() bool { return g.Phase == Running && g.Chosen.Swap && g.turns() == 1 }

// exchangeSides makes or takes back the swap. What is stored by mark follows the person.
func (g Game) exchangeSides() Game {
	g.Swapped, g.ChallengerMark = !g.Swapped, g.ChallengerMark.Opponent()
	g.Hinted = BySide[bool]{X: g.Hinted.O, O: g.Hinted.X}
	return g
}

// challengersFirstMark is the challenger's mark before any swap.
func (g Game) challengersFirstMark() board.Mark {
	if g.Swapped {
		return g.ChallengerMark.Opponent()
	}
	return g.ChallengerMark
}
