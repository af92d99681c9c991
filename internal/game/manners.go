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

// Undo takes back the player's last move against the computer, and any reply to it.
type Undo struct{}

func (Undo) apply(g Game, by UserID, _ time.Time) (Game, error) {
	if err := g.checkPlaying(by); err != nil {
		return g, err
	}
	if !g.CanUndo() {
		return g, ErrNoUndo
	}
	g.Board = g.Board.After(g.undoTo())
	g.Step++
	return g, nil
}

// CanUndo reports whether the challenger has a move to take back.
func (g Game) CanUndo() bool { return g.AgainstComputer() && g.undoTo() >= 0 }

func (g Game) undoTo() int {
	if g.ComputerToMove() {
		return g.Board.Len() - 1
	}
	return g.Board.Len() - 2
}

// Stop ends a game with no result. Whoever asks for it checks that the user may.
type Stop struct{}

func (Stop) apply(g Game, _ UserID, now time.Time) (Game, error) {
	if g.Phase != Running {
		return g, board.ErrGameOver
	}
	return g.end(Stopped, board.Empty, now), nil
}
