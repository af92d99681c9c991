package game

import (
	"slices"
	"time"

	"tttbot/board"
	"tttbot/internal/emoji"
)

// The limits on a server's settings.
const (
	MaxAllowed  = 25 // Channels, and also roles.
	MaxBlocked  = 1000
	MinClock    = 10 * time.Second
	MaxCooldown = time.Hour
)

// Settings are a server's choices. The zero value restricts nothing.
type Settings struct {
	Channels   []ChannelID // If any, the only ones in which games start.
	Roles      []RoleID    // If any, a player needs one of them, or Manage Server.
	Blocked    []UserID
	Cooldown   time.Duration
	OneAtATime bool
	Clock      time.Duration // 0 for the bot's default.
	Language   string        // Empty for the server's own.
	NoHints    bool
	Emoji      BySide[emoji.Emoji]
	// Board and Pace are what a challenge offers unless its challenger chooses otherwise. Each is zero for the usual.
	Board board.Rules
	Pace  time.Duration

	Threads bool
	// ThreadFault is why the last game that should have had a thread did not, and ThreadFaultIn is where.
	ThreadFault   ThreadFault
	ThreadFaultIn ChannelID

	// AnnounceIn is where each month's top three are posted, or 0. AnnounceLocale is
	// the server's own language, which Discord tells the bot only in an interaction.
	AnnounceIn     ChannelID
	AnnounceLocale string
}

// Allows reports whether games may start in place. An allowed channel or forum covers its threads.
func (s Settings) Allows(place Place) bool {
	return len(s.Channels) == 0 || slices.Contains(s.Channels, place.Channel) || slices.Contains(s.Channels, place.Parent)
}

// Blocks reports whether an admin has blocked user.
func (s Settings) Blocks(user UserID) bool { return slices.Contains(s.Blocked, user) }

// CheckEmoji refuses marks that could not be told apart.
func CheckEmoji(marks BySide[emoji.Emoji]) error {
	if marks.X != "" && marks.X.LooksLike(marks.O) {
		return ErrSameEmoji
	}
	return nil
}

// ListEdit changes a list of ids: it clears, removes and then adds.
type ListEdit[T ChannelID | RoleID | UserID] struct {
	Clear       bool
	Remove, Add T
}

// Apply returns the edited list, unless it would be longer than limit.
func (e ListEdit[T]) Apply(list []T, limit int) ([]T, error) {
	list = slices.DeleteFunc(slices.Clone(list), func(id T) bool { return e.Clear || id == e.Remove || id == e.Add })
	if e.Add != 0 {
		list = append(list, e.Add)
	}
	if len(list) > limit {
		return nil, ErrListFull
	}
	return list, nil
}
