package game

import (
	"time"

	"tttbot/board"
	"tttbot/board/solver"
)

// Accept starts the game.
type Accept struct{}

func (Accept) apply(g Game, by UserID, now time.Time) (Game, error) {
	switch {
	case g.Phase != Pending:
		return g, ErrChallengeGone
	case by == g.Challenger:
		return g, ErrOwnChallenge
	case g.Opponent != 0 && by != g.Opponent:
		return g, ErrNotInvited
	}
	g.Opponent = by
	return g.start(now), nil
}

// Decline turns a challenge down.
type Decline struct{}

func (Decline) apply(g Game, by UserID, now time.Time) (Game, error) {
	switch {
	case g.Phase != Pending:
		return g, ErrChallengeGone
	case by == g.Challenger:
		return g, ErrOwnChallenge
	case by != g.Opponent:
		return g, ErrNotInvited
	}
	return g.end(Declined, board.Empty, now), nil
}

// Cancel takes back one's own challenge.
type Cancel struct{}

func (Cancel) apply(g Game, by UserID, now time.Time) (Game, error) {
	return g.end(Cancelled, board.Empty, now), g.checkChallenger(by)
}

// Replace closes one's own challenge in favour of a newer one.
type Replace struct{}

func (Replace) apply(g Game, by UserID, now time.Time) (Game, error) {
	return g.end(Replaced, board.Empty, now), g.checkChallenger(by)
}

// PlayComputer starts one's own open challenge against the computer.
type PlayComputer struct {
	Computer UserID
	Level    solver.Level
}

func (p PlayComputer) apply(g Game, by UserID, now time.Time) (Game, error) {
	if err := g.checkChallenger(by); err != nil {
		return g, err
	}
	if g.Opponent != 0 {
		return g, ErrOwnChallenge
	}
	g.Opponent, g.Level = p.Computer, p.Level
	return g.start(now), nil
}

func (g Game) checkChallenger(user UserID) error {
	switch {
	case g.Phase != Pending:
		return ErrChallengeGone
	case user != g.Challenger:
		return ErrNotChallenger
	}
	return nil
}
