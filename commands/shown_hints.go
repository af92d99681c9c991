package commands

import (
	"maps"
	"sync"
	"time"

	"tttbot/internal/discord"
	"tttbot/internal/game"
)

// maxShownHints is how many players' hints are remembered at once. Further hints are shown, but never deleted.
const maxShownHints = 10_000

// shownHint is a hint on a player's screen. It is private, so only its interaction's token can delete it.
type shownHint struct {
	token   string
	askedAt time.Time
	// replaced is the question that the hint took the place of, or 0. A double tap on Yes puts two hints in that one message.
	replaced game.MessageID
}

func (s shownHint) expired(now time.Time) bool { return now.Sub(s.askedAt) > discord.TokenLife }

// shownHints remembers each player's latest hint. Tokens are secrets and stay out of the database,
// so a hint that was given before a restart, or by another replica, is not deleted.
type shownHints struct {
	mu       sync.Mutex
	byPlayer map[game.UserID]shownHint
	pruned   time.Time
}

// replace records a hint that has just been shown. If the player now has two that can be deleted, it
// returns the one that they asked for first. That is the new one itself if a later hint overtook it.
func (s *shownHints) replace(player game.UserID, hint shownHint, now time.Time) (older shownHint, found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()

	if s.byPlayer == nil {
		s.byPlayer = map[game.UserID]shownHint{}
	}
	if now.Sub(s.pruned).Abs() > time.Minute {
		maps.DeleteFunc(s.byPlayer, func(_ game.UserID, shown shownHint) bool { return shown.expired(now) })
		s.pruned = now
	}
	previous, found := s.byPlayer[player]
	if found && hint.replaced != 0 && hint.replaced == previous.replaced {
		return shownHint{}, false
	}
	if found && previous.askedAt.After(hint.askedAt) {
		return hint, true
	}
	if found || len(s.byPlayer) < maxShownHints {
		s.byPlayer[player] = hint
	}
	return previous, found && !previous.expired(now)
}
