package game

import (
	"time"

	"tttbot/board"
	"tttbot/board/solver"
)

// OfferRematch offers a rematch for as long as Wait, or accepts the other player's offer.
// The computer accepts at once. Once the game is Rematched, the caller starts one on [Game.NextTerms].
type OfferRematch struct{ Wait time.Duration }

func (o OfferRematch) apply(g Game, by UserID, now time.Time) (Game, error) {
	switch mark := g.MarkOf(by); {
	case mark == board.Empty:
		return g, ErrNotYourGame
	case !g.CanRematch():
		return g, ErrNoRematch
	case g.Offer == mark:
		return g, ErrAlreadyOffered
	case g.Offer == mark.Opponent(), g.AgainstComputer():
		g = g.WithoutRematchOffer()
		g.Rematched = true
		g.Step++
	default:
		g.Offer, g.Deadline = mark, now.Add(o.Wait)
		g = g.ping(RematchOffered, g.Player(mark.Opponent()).ID)
	}
	return g, nil
}

// WithoutRematchOffer returns a finished game with no offer waiting.
func (g Game) WithoutRematchOffer() Game {
	g.Offer, g.Deadline, g.Ping = board.Empty, time.Time{}, g.Ping.ended()
	return g
}

// CanRematch reports whether a rematch can still be agreed.
func (g Game) CanRematch() bool {
	return g.Phase == Finished && !g.Rematched && !g.MatchContinues() && g.Arena == 0 && g.Challenger.ID != 0 && g.Opponent.ID != 0
}

// NextLevel returns the level to offer a player who has just beaten the computer, or 0 for none.
func (g Game) NextLevel() solver.Level {
	if !g.AgainstComputer() || !g.CanRematch() || g.Match().Result != ChallengerWonMatch || g.Level == solver.Perfect {
		return 0
	}
	return g.Level + 1
}
