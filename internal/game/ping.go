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
)

// Ping is a game's latest call to a player. Its message is deleted once the call is out of date.
type Ping struct {
	Number int // Counts the game's pings, so that each is sent once.
	Reason PingReason
	User   UserID
	// RematchSent keeps a player from pinging the other with one offer after another.
	RematchSent bool
}

func (p Ping) ended() Ping { return Ping{Number: p.Number, RematchSent: p.RematchSent} }

func (g Game) ping(reason PingReason, user UserID) Game {
	g.Ping.Number++
	g.Ping.Reason, g.Ping.User = reason, user
	g.MoverPinged = g.MoverPinged || user == g.Mover().ID
	return g
}

// CurrentPing returns the number of the ping that should be in the channel now, or 0 for none.
// A ping waits until the board that it links to has been shown.
func (g Game) CurrentPing() int {
	if g.Ping.Reason == NoPing || g.Held() {
		return 0
	}
	return g.Ping.Number
}

// PingedByBoard returns a game whose first board pings users, and which so needs no separate ping.
func (g Game) PingedByBoard(users ...UserID) Game {
	g.Ping, g.MoverPinged = g.Ping.ended(), slices.Contains(users, g.Mover().ID)
	return g
}

// remindAt returns when to remind the player to move, or zero for never. That is
// when a quarter of the clock is left, and at the latest a minute before the end.
func (g Game) remindAt() time.Time {
	if g.Clock < minReminderClock || g.MoverPinged {
		return time.Time{}
	}
	return g.Deadline.Add(-max(g.Clock/4, time.Minute))
}
