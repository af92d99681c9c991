package game

import (
	"time"

	"tttbot/board"
)

// Series is the score of a run of rematches.
type Series struct{ Games, ChallengerWins, OpponentWins int }

// Score returns the series with this game's result, once it has one.
func (g Game) Score() Series {
	score := g.Earlier
	if g.Phase != Finished {
		return score
	}
	score.Games++
	switch g.Winner {
	case g.ChallengerMark:
		score.ChallengerWins++
	case g.ChallengerMark.Opponent():
		score.OpponentWins++
	default:
	}
	return score
}

// OfferRematch offers a rematch for as long as Wait, or accepts the other player's
// offer. Once the game is Rematched, [Game.Rematch] must be stored with it.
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
		g.Rematched, g.Offer, g.Deadline = true, board.Empty, time.Time{}
		g.Step++
	default:
		g.Offer, g.Deadline = mark, now.Add(o.Wait)
	}
	return g, nil
}

// CanRematch reports whether a rematch can still be agreed.
func (g Game) CanRematch() bool {
	return g.Phase == Finished && !g.Rematched && g.Challenger != 0 && g.Opponent != 0
}

// Rematch returns the next game: the same terms, under today's settings, with the sides swapped.
func (g Game) Rematch(id ID, settings Settings, now time.Time) Game {
	terms := settings.Govern(g.Terms)
	terms.ChallengerMark, terms.RandomSides, terms.Earlier = g.ChallengerMark.Opponent(), false, g.Score()
	return Game{ID: id, Terms: terms, Board: board.NewGame(g.Board.Rules()), CreatedAt: now}.start(now)
}
