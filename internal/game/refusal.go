package game

import (
	"errors"
	"fmt"
)

// Refusals are not faults: each changes nothing, and the user is told why in private.
// An illegal move is refused with one of package board's errors.
var (
	ErrSelf          = errors.New("nobody plays themselves")
	ErrOtherBot      = errors.New("other bots do not play")
	ErrBotDM         = errors.New("no other person can see this DM")
	ErrLevelUnused   = errors.New("a level is for games against the computer")
	ErrTooManyOpen   = errors.New("too many pending challenges")
	ErrOwnChallenge  = errors.New("that is the user's own challenge")
	ErrNotInvited    = errors.New("the challenge is for someone else")
	ErrNotChallenger = errors.New("the challenge is someone else's")
	ErrChallengeGone = errors.New("the challenge is no longer open")
	ErrNoGame        = errors.New("no running game here")
	ErrNotFound      = errors.New("no such game")
	ErrNotYourGame   = errors.New("the user is not in that game")
	ErrHintsOff      = errors.New("hints are off")
	ErrNoneFinished  = errors.New("no finished game here")
	ErrSearchBusy    = errors.New("too many searches are waiting")

	// ErrStale means that a player acted on an outdated board, which should be redrawn.
	ErrStale = errors.New("the game has moved on")
)

// MaxPending is how many challenges one user may have waiting, over all channels.
const MaxPending = 10

// SeatedError refuses a game because User has a running one in the channel.
type SeatedError struct{ User UserID }

func (e SeatedError) Error() string { return fmt.Sprintf("user %d is already playing here", e.User) }
