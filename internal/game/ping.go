package game

import (
	"slices"
	"time"
)

const (
	// minReminderClock is the shortest clock with which a player gets a reminder.
	minReminderClock = 2 * time.Minute
	// ChallengePingGap is the least time between two pings for one person's challenges to another.
	ChallengePingGap = 10 * time.Minute
)

// PingReason is why a player is called to a game. The numbers are stored.
type PingReason uint8

// The reasons.
const (
	NoPing            PingReason = 0
	ChallengeAccepted PingReason = 1
	YourMove          PingReason = 2 // At the start of each turn of a daily game.
	Reminder          PingReason = 3
	RematchOffered    PingReason = 4
	Challenged        PingReason = 5
	Started           PingReason = 6 // A game has begun that the player did not click for, or has moved to a thread.
)

// Ping is a game's latest call to a player. Its message is deleted once the call is out of date.
type Ping struct {
	Number int // Counts the game's pings, so that each is sent once.
	Reason PingReason
	User   UserID // 0 for both players.
}

func (p Ping) ended() Ping { return Ping{Number: p.Number} }

// outlastsMoves is true of the ping that starts a game. Deleting it would move the board under a player's finger.
func (p Ping) outlastsMoves() bool { return p.Reason == Started || p.Reason == ChallengeAccepted }

func (g Game) ping(reason PingReason, user UserID) Game {
	g.Ping.Number++
	g.Ping.Reason, g.Ping.User = reason, user
	g.MoverPinged = g.MoverPinged || slices.Contains(g.Pinged(), g.Mover().ID)
	return g
}

// Pinged lists whom the game's latest ping calls.
func (g Game) Pinged() []UserID {
	if g.Ping.User == 0 {
		return g.People()
	}
	return []UserID{g.Ping.User}
}

// Invite calls the opponent to a challenge, once its card has been shown.
func (g Game) Invite(now time.Time) Game {
	g.HeldSince = now
	return g.ping(Challenged, g.Opponent.ID)
}

// CurrentPing returns the number of the ping that should be in the channel now, or 0 for none.
// A new ping waits until the board that it links to has been shown.
func (g Game) CurrentPing() int {
	fromEarlierTurn := g.Ping.outlastsMoves() && g.Board.Len() > g.Preset
	if g.Ping.Reason == NoPing || g.Held() && !fromEarlierTurn {
		return 0
	}
	return g.Ping.Number
}

// remindAt returns when to remind the player to move, or zero for never. That is
// when a quarter of the clock is left, and at the latest a minute before the end.
func (g Game) remindAt() time.Time {
	if g.Clock < minReminderClock || g.MoverPinged {
		return time.Time{}
	}
	return g.Deadline.Add(-max(g.Clock/4, time.Minute))
}
