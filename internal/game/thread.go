package game

import (
	"time"
)

// ThreadState is whether a game has a thread of its own. The numbers are stored.
type ThreadState uint8

// The states. A game stays in its channel, with its clock held, until the thread exists.
const (
	NoThread     ThreadState = 0
	ThreadWanted ThreadState = 1
	InOwnThread  ThreadState = 2
)

// ThreadFault is why a game could not have a thread. The numbers are stored.
type ThreadFault uint8

// The faults.
const (
	NoThreadFault     ThreadFault = 0
	ThreadsForbidden  ThreadFault = 1 // The bot lacks a permission.
	ThreadsImpossible ThreadFault = 2 // This kind of channel has no threads.
	TooManyThreads    ThreadFault = 3
	ThreadRefused     ThreadFault = 4 // For any other reason.
)

// wantsThreadAt is false in a thread, since threads cannot be nested.
func (s Settings) wantsThreadAt(place Place) bool { return s.Threads && place.Parent == 0 }

// ThreadFaultAt returns why a game in place cannot have the thread that the server wants for it, if that is clear beforehand.
func (s Settings) ThreadFaultAt(place Place) ThreadFault {
	switch {
	case !s.wantsThreadAt(place):
		return NoThreadFault
	case !place.Access.Has(HasThreads):
		return ThreadsImpossible
	case !place.Access.Has(CanUseThreads):
		return ThreadsForbidden
	}
	return NoThreadFault
}

// MoveToThread returns the game in its new thread. Both players are called there.
func (g Game) MoveToThread(thread ChannelID) Game {
	g.Thread = InOwnThread
	g.Place.Parent, g.Place.Channel = g.Place.Channel, thread
	g.Place.Access |= CanEdit | CanPost
	return g.ping(Started, 0)
}

// StayInChannel returns the game after Discord refused its thread.
func (g Game) StayInChannel() Game {
	g.Thread = NoThread
	return g
}

// ThreadIdleTime is how long the game's thread must stay open with no new message.
// Clicks are not messages, and Discord allows no edits in an archived thread.
func (g Game) ThreadIdleTime() time.Duration {
	return time.Duration(g.Board.Rules().Cells().Len()+1) * g.Clock
}
