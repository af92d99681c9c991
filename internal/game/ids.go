package game

import (
	"math/rand/v2"
	"time"
)

// Discord's ids. Each is 0 for none.
type (
	// UserID names a person or a bot.
	UserID int64
	// GuildID names a server.
	GuildID int64
	// ChannelID names a channel, thread or DM.
	ChannelID int64
	// RoleID names one of a server's roles.
	RoleID int64
	// MessageID names a message. A newer message has a larger id.
	MessageID int64
)

// ID names a game.
type ID int64

// ArenaID names an arena, or is 0 for none.
type ArenaID int64

// NewID returns an id that sorts by time, which keeps new rows together in an index.
func NewID(now time.Time, random *rand.Rand) ID {
	const randomBits = 22
	epoch := time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)
	return ID(max(now.Sub(epoch).Milliseconds(), 1)<<randomBits | random.Int64N(1<<randomBits))
}

// Person is a user with the name that they had when they were last seen.
type Person struct {
	ID   UserID
	Name string // Empty if it is not known.
}
