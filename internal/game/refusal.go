package game

import (
	"errors"
	"fmt"
	"time"
)

// Refusals are not faults: each changes nothing, and the user is told why in private.
// An illegal move is refused with one of package board's errors.
var (
	ErrSelf             = errors.New("nobody plays themselves")
	ErrOtherBot         = errors.New("other bots do not play")
	ErrBotDM            = errors.New("no other person can see this DM")
	ErrLevelUnused      = errors.New("a level is for games against the computer")
	ErrTooManyOpen      = errors.New("too many pending challenges")
	ErrOwnChallenge     = errors.New("that is the user's own challenge")
	ErrNotInvited       = errors.New("the challenge is for someone else")
	ErrNotChallenger    = errors.New("the challenge is someone else's")
	ErrChallengeGone    = errors.New("the challenge is no longer open")
	ErrChallengeChanged = errors.New("the challenge was changed after the user saw it")
	ErrTooLateToAbort   = errors.New("both players have moved")
	ErrNoSwap           = errors.New("the sides cannot be swapped now")
	ErrNoDrawInArena    = errors.New("a draw cannot be agreed in an arena")
	ErrNoGame           = errors.New("no running game here")
	ErrNotFound         = errors.New("no such game")
	ErrNotYourGame      = errors.New("the user is not in that game")
	ErrHintsOff         = errors.New("hints are off")
	ErrNoneFinished     = errors.New("no finished game here")
	ErrChannelBusy      = errors.New("the channel has its one game")
	ErrTooEarly         = errors.New("a draw cannot be offered before both have moved")
	ErrComputerPlaysOn  = errors.New("the computer takes no draw offers")
	ErrAlreadyOffered   = errors.New("the user's offer is waiting")
	ErrNoUndo           = errors.New("no move can be taken back")
	ErrNoRematch        = errors.New("the game can have no rematch")
	ErrStillPlaying     = errors.New("the user has a running game")
	ErrNotPlaying       = errors.New("that user has no running game here")
	ErrNotManager       = errors.New("that needs Manage Server")
	ErrBlockingBot      = errors.New("the bot cannot be blocked")
	ErrListFull         = errors.New("the list is full")
	ErrSameEmoji        = errors.New("both marks have the same emoji")

	// ErrStale means that a player acted on an outdated board, which should be shown again.
	ErrStale = errors.New("the game has moved on")
)

// ElsewhereError is [ErrNoGame] for a user who has running games in other Channels.
type ElsewhereError struct{ Channels []ChannelID }

// NoGameHere returns the refusal for a user who has no game in this channel, but has the given ones.
func NoGameHere(elsewhere []Game) error {
	const maxNamed = 5
	if len(elsewhere) == 0 {
		return ErrNoGame
	}
	var refusal ElsewhereError
	for _, g := range elsewhere[:min(len(elsewhere), maxNamed)] {
		refusal.Channels = append(refusal.Channels, g.Place.Channel)
	}
	return refusal
}

func (ElsewhereError) Error() string { return "the user's games are in other channels" }

func (ElsewhereError) Unwrap() error { return ErrNoGame }

// BlockedError refuses a game because the server has blocked User.
type BlockedError struct{ User UserID }

func (e BlockedError) Error() string { return fmt.Sprintf("user %d is blocked here", e.User) }

// SeatedError refuses a game because User has a running one in the channel.
type SeatedError struct{ User UserID }

func (e SeatedError) Error() string { return fmt.Sprintf("user %d is already playing here", e.User) }

// ChannelError refuses a game outside the server's Allowed channels.
type ChannelError struct{ Allowed []ChannelID }

func (ChannelError) Error() string { return "games are not allowed in this channel" }

// RoleError refuses a game because User has none of the Allowed roles.
type RoleError struct {
	User    UserID
	Allowed []RoleID
}

func (RoleError) Error() string { return "the member has no role that may play" }

// CooldownError refuses a challenge that comes before Until.
type CooldownError struct{ Until time.Time }

func (CooldownError) Error() string { return "the last challenge was too recent" }
