package game

import (
	"cmp"
	"slices"
	"time"
)

// The limits on a server's settings.
const (
	MaxAllowed = 25 // Channels, and also roles.
	MinClock   = 10 * time.Second
	// MaxCooldown is no longer than a closed challenge is remembered.
	MaxCooldown = closedLife
)

// The clocks that a challenger can choose instead of the server's.
const (
	BlitzClock = 30 * time.Second
	DailyClock = 24 * time.Hour
)

// Settings are a server's choices. The zero value restricts nothing.
type Settings struct {
	Channels   []ChannelID // If any, the only ones in which games start.
	Roles      []RoleID    // If any, a player needs one of them, or Manage Server.
	Cooldown   time.Duration
	OneAtATime bool
	Clock      time.Duration // 0 for the bot's default.
	Language   string        // Empty for the server's own.
	NoHints    bool
	Emoji      BySide[Emoji]
}

// Member is a user as a server sees them.
type Member struct {
	User    UserID
	Roles   []RoleID
	Manager bool
}

// Admit returns why member may not start or join a game in channel, or nil.
func (s Settings) Admit(member Member, channel ChannelID) error {
	if len(s.Channels) > 0 && !slices.Contains(s.Channels, channel) {
		return ChannelError{Allowed: s.Channels}
	}
	holds := func(role RoleID) bool { return slices.Contains(member.Roles, role) }
	if len(s.Roles) > 0 && !member.Manager && !slices.ContainsFunc(s.Roles, holds) {
		return RoleError{Allowed: s.Roles}
	}
	return nil
}

// Govern returns terms as the server wants them. A clock that was chosen stays.
func (s Settings) Govern(terms Terms) Terms {
	terms.Clock = cmp.Or(terms.Clock, s.Clock)
	terms.Language = cmp.Or(s.Language, terms.Language)
	terms.Hints = terms.Hints && !s.NoHints
	terms.OneAtATime, terms.Emoji = s.OneAtATime, s.Emoji
	return terms
}

// ListEdit changes a list of allowed channels or roles: it clears, removes and then adds.
type ListEdit[T ChannelID | RoleID] struct {
	Clear       bool
	Remove, Add T
}

// Apply returns the edited list.
func (e ListEdit[T]) Apply(list []T) ([]T, error) {
	list = slices.DeleteFunc(slices.Clone(list), func(id T) bool { return e.Clear || id == e.Remove || id == e.Add })
	if e.Add != 0 {
		list = append(list, e.Add)
	}
	if len(list) > MaxAllowed {
		return nil, ErrListFull
	}
	return list, nil
}
