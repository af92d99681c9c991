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
		g = g.withdrawRematchOffer()
		g.Rematched = true
		g.Step++
	default:
		g.Offer, g.Deadline = mark, now.Add(o.Wait)
		if !g.Ping.RematchSent {
			g = g.ping(RematchOffered, g.Player(mark.Opponent()).ID)
			g.Ping.RematchSent = true
		}
	}
	return g, nil
}

func (g Game) withdrawRematchOffer() Game {
	g.Offer, g.Deadline, g.Ping = board.Empty, time.Time{}, g.Ping.ended()
	return g
}

// CanRematch reports whether a rematch can still be agreed.
func (g Game) CanRematch() bool {
	return g.Phase == Finished && !g.Rematched && !g.MatchContinues() && g.Arena == 0 && g.Challenger.ID != 0 && g.Opponent.ID != 0
}

// NextLevel returns the level to offer a player who has just beaten the computer, or 0 for none.
func (g Game) NextLevel() solver.Level {
	won := g.Winner == g.ChallengerMark
	if g.InMatch() {
		won = g.MatchResult() == ChallengerWonMatch
	}
	if !g.AgainstComputer() || !g.CanRematch() || !won || g.Level == solver.Perfect {
		return 0
	}
	return g.Level + 1
}
