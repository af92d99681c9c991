package game

import (
	"time"

	"tttbot/board"
)

const (
	// computerGrace lets the click that asked for a reply deliver it before the sweep steps in.
	computerGrace = 3 * time.Second
	// closedLife is how long a closed challenge is kept, to explain clicks on its card.
	closedLife = time.Hour
)

// Tick returns the game after its deadline, if that has passed. The computer never loses on time.
func (g Game) Tick(now time.Time) Game {
	if g.Deadline.IsZero() || now.Before(g.Deadline) || g.ComputerToMove() {
		return g
	}
	switch {
	case g.Phase == Pending:
		return g.end(Lapsed, board.Empty, now)
	case g.Phase == Finished:
		g.Offer, g.Deadline = board.Empty, time.Time{}
		return g
	case !g.BothMoved():
		return g.end(CalledOff, board.Empty, now)
	default:
		return g.end(TimedOut, g.Board.Position().Turn().Opponent(), now)
	}
}

// TurnBegan returns when the running clock was last full.
func (g Game) TurnBegan() time.Time { return g.Deadline.Add(-g.Clock) }

// Obsolete reports whether the game is a closed challenge that can be erased.
func (g Game) Obsolete(now time.Time) bool {
	return g.Phase == Closed && !now.Before(g.EndedAt.Add(closedLife))
}

// Due returns when the game next needs attention unasked, or zero for never.
func (g Game) Due() time.Time {
	due := g.Deadline
	switch {
	case g.Phase == Closed:
		due = g.EndedAt.Add(closedLife)
	case g.ComputerToMove():
		due = g.TurnBegan().Add(computerGrace)
	}
	if redraw := g.Display.RedrawAt; !redraw.IsZero() && (due.IsZero() || redraw.Before(due)) {
		return redraw
	}
	return due
}
