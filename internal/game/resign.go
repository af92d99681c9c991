package game

import (
	"time"

	"tttbot/board"
)

// Resign gives the game to the other player. Before both have moved, it aborts the game instead.
type Resign struct {
	Match bool // Give up the whole match, if the game is part of one.
}

func (r Resign) apply(g Game, by UserID, now time.Time) (Game, error) {
	if err := g.checkPlaying(by); err != nil {
		return g, err
	}
	g.Quitter = g.MarkOf(by)
	if r.Match && g.InMatch() {
		g.MatchEnd = MatchResigned
	}
	if !g.BothMoved() {
		return g.end(Aborted, board.Empty, now), nil
	}
	return g.end(Resigned, g.Quitter.Opponent(), now), nil
}

// Abort ends a game with no result. Unlike [Resign], it is refused once it would be a loss.
type Abort struct{}

func (Abort) apply(g Game, by UserID, now time.Time) (Game, error) {
	next, err := Resign{}.apply(g, by, now)
	if err == nil && g.BothMoved() {
		return g, ErrTooLateToAbort
	}
	return next, err
}

// Stop ends a challenge, or a game with no result. The caller checks that the user is an admin.
type Stop struct{}

func (Stop) apply(g Game, _ UserID, now time.Time) (Game, error) {
	if g.Phase != Running && g.Phase != Pending {
		return g, board.ErrGameOver
	}
	return g.end(Stopped, board.Empty, now), nil
}

// Interrupt calls off a game against the computer, because the player's challenge has been accepted.
func (g Game) Interrupt(now time.Time) Game { return g.end(Interrupted, board.Empty, now) }
