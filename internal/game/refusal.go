package game

import (
	"errors"
	"fmt"
	"time"
)

// Refusals are not faults: each changes nothing, and the user is told why in private.
// An illegal move is refused with one of package board's errors.
var (
	ErrSelf            = errors.New("nobody plays themselves")
	ErrOtherBot        = errors.New("other bots do not play")
	ErrBotDM           = errors.New("no other person can see this DM")
	ErrLevelUnused     = errors.New("a level is for games against the computer")
	ErrTooManyOpen     = errors.New("too many pending challenges")
	ErrOwnChallenge    = errors.New("that is the user's own challenge")
	ErrNotInvited      = errors.New("the challenge is for someone else")
	ErrNotChallenger   = errors.New("the challenge is someone else's")
	ErrChallengeGone   = errors.New("the challenge is no longer open")
	ErrNoGame          = errors.New("no running game here")
	ErrNotFound        = errors.New("no such game")
	ErrNotYourGame     = errors.New("the user is not in that game")
	ErrHintsOff        = errors.New("hints are off")
	ErrNoneFinished    = errors.New("no finished game here")
	ErrSearchBusy      = errors.New("too many searches are waiting")
	ErrChannelBusy     = errors.New("the channel has its one game")
	ErrTooEarly        = errors.New("a draw cannot be offered before both have moved")
	ErrComputerPlaysOn = errors.New("the computer takes no draw offers")
	ErrAlreadyOffered  = errors.New("the user's offer is waiting")
	ErrNoUndo          = errors.New("no move can be taken back")
	ErrNoRematch       = errors.New("the game can have no rematch")
	ErrStillPlaying    = errors.New("the user has a running game")
	ErrNotPlaying      = errors.New("that user has no running game here")
	ErrNotManager      = errors.New("that needs Manage Server")
	ErrListFull        = errors.New("too many channels or roles")
	ErrBadEmoji        = errors.New("not an emoji that the bot can use")
	ErrSameEmoji       = errors.New("both marks have the same emoji")

	// ErrStale means that a player acted on an outdated board, which should be redrawn.
	ErrStale = errors.New("the game has moved on")
)

// MaxPending is how many challenges one user may have waiting, over all channels.
const MaxPending = 10

// SeatedError refuses a game because User has a running one in the channel.
type SeatedError struct{ User UserID }

func (e SeatedError) Error() string { return fmt.Sprintf("user %d is already playing here", e.User) }

// ChannelError refuses a game outside the server's Allowed channels.
type ChannelError struct{ Allowed []ChannelID }

func (ChannelError) Error() string { return "games are not allowed in this channel" }

// RoleError refuses a member who has none of the Allowed roles.
type RoleError struct{ Allowed []RoleID }

func (RoleError) Error() string { return "the member has no role that may play" }

// CooldownError refuses a challenge that comes before Until.
type CooldownError struct{ Until time.Time }

func (CooldownError) Error() string { return "the last challenge was too recent" }
