package game

import (
	"time"

	"tttbot/board"
	"tttbot/board/solver"
)

// MaxPending is how many challenges one user may have waiting, over all channels.
const MaxPending = 10

// Decline turns a challenge down.
type Decline struct{}

func (Decline) apply(g Game, by UserID, now time.Time) (Game, error) {
	if err := g.checkInvited(by); err != nil {
		return g, err
	}
	if by != g.Opponent.ID {
		return g, ErrNotInvited
	}
	return g.end(Declined, board.Empty, now), nil
}

// Cancel takes back one's own challenge.
type Cancel struct{}

func (Cancel) apply(g Game, by UserID, now time.Time) (Game, error) {
	return g.end(Cancelled, board.Empty, now), g.checkChallenger(by)
}

// Replace closes a challenge in favour of its challenger's newer one.
func (g Game) Replace(now time.Time) Game { return g.end(Replaced, board.Empty, now) }

func (g Game) checkChallenger(user UserID) error {
	switch {
	case g.Phase != Pending:
		return ErrChallengeGone
	case user != g.Challenger.ID:
		return ErrNotChallenger
	}
	return nil
}

func (g Game) checkInvited(user UserID) error {
	switch {
	case g.Phase != Pending:
		return ErrChallengeGone
	case user == g.Challenger.ID:
		return ErrOwnChallenge
	case g.Opponent.ID != 0 && user != g.Opponent.ID:
		return ErrNotInvited
	}
	return nil
}

// AgainstComputerMeanwhile returns the terms on which user, whose open challenge this is,
// plays the computer while the challenge waits.
func (g Game) AgainstComputerMeanwhile(user UserID, computer Person, level solver.Level) (Terms, error) {
	if err := g.checkChallenger(user); err != nil {
		return Terms{}, err
	}
	if g.Opponent.ID != 0 {
		return Terms{}, ErrOwnChallenge
	}
	terms := g.Terms
	terms.Opponent, terms.Level = computer, level
	return terms, nil
}
