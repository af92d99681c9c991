package game

import (
	"time"

	"tttbot/board"
)

// OfferDraw offers a draw, or accepts the other player's offer. Their next move declines it.
type OfferDraw struct{}

func (OfferDraw) apply(g Game, by UserID, now time.Time) (Game, error) {
	if err := g.checkPlaying(by); err != nil {
		return g, err
	}
	switch mark := g.MarkOf(by); {
	case g.AgainstComputer():
		return g, ErrComputerPlaysOn
	case g.Arena != 0:
		return g, ErrNoDrawInArena
	case !g.BothMoved():
		return g, ErrTooEarly
	case g.Offer == mark:
		return g, ErrAlreadyOffered
	case g.Offer == mark.Opponent():
		return g.end(Agreed, board.Empty, now), nil
	default:
		g.Offer = mark
		return g, nil
	}
}
