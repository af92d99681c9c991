package game

import (
	"time"

	"tttbot/board"
)

// Action is something that a user asks to do.
type Action interface {
	apply(g Game, by UserID, now time.Time) (Game, error)
}

// Apply returns the game after by's action, or the same game and why not.
//
// It never refuses a move as too late. Only [Game.Tick] ends a game on time, once
// the clocks have been corrected for any downtime.
func Apply(g Game, by UserID, action Action, now time.Time) (Game, error) {
	next, err := action.apply(g, by, now)
	if err != nil {
		return g, err
	}
	return next, nil
}

// Check returns why by may not do action, or nil. No refusal depends on the time.
func Check(g Game, by UserID, action Action) error {
	_, err := action.apply(g, by, time.Time{})
	return err
}

// IfUnchanged does Action only if the game is still at the Step that the player was
// looking at. That makes a double, late or repeated click harmless.
type IfUnchanged struct {
	Step   int
	Action Action
}

func (u IfUnchanged) apply(g Game, by UserID, now time.Time) (Game, error) {
	if u.Step != g.Step && g.MarkOf(by) != board.Empty {
		return g, ErrStale
	}
	return u.Action.apply(g, by, now)
}

// Move places the player's mark.
type Move struct{ Cell board.Cell }

func (m Move) apply(g Game, by UserID, now time.Time) (Game, error) {
	err := g.checkTurn(by)
	if err != nil {
		return g, err
	}
	if g.Board, err = g.Board.Play(m.Cell); err != nil {
		return g, err
	}
	declines := g.Offer == g.MarkOf(by).Opponent()
	if declines {
		g.Offer = board.Empty
	}
	switch position := g.Board.Position(); {
	case position.Outcome().Winner() != board.Empty:
		return g.end(Completed, position.Outcome().Winner(), now), nil
	case position.Unwinnable():
		return g.end(Unwinnable, board.Empty, now), nil
	default:
		g = g.nextTurn(now)
		g.News.DrawDeclined = declines
		return g, nil
	}
}

// TakeHint records that the player to move was helped.
type TakeHint struct{}

func (TakeHint) apply(g Game, by UserID, _ time.Time) (Game, error) {
	if err := g.checkTurn(by); err != nil {
		return g, err
	}
	if !g.Hints {
		return g, ErrHintsOff
	}
	g.Hinted = g.Hinted.With(g.MarkOf(by), true)
	return g, nil
}

func (g Game) checkPlaying(user UserID) error {
	switch {
	case g.MarkOf(user) == board.Empty:
		return ErrNotYourGame
	case g.Phase == Pending:
		return ErrNoGame
	case g.Phase != Running:
		return board.ErrGameOver
	}
	return nil
}

func (g Game) checkTurn(user UserID) error {
	if err := g.checkPlaying(user); err != nil {
		return err
	}
	if g.Mover().ID != user {
		return board.ErrNotYourTurn
	}
	return nil
}
