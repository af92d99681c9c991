package commands

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tttbot/internal/game"
)

// One user may send floodBurst interactions at once, and floodRate a second after that.
const (
	floodBurst = 100
	floodRate  = 5
	refillTime = floodBurst / floodRate * time.Second
)

// floodGuard limits how fast each user may send interactions. It remembers only those who were active lately.
type floodGuard struct {
	mu     sync.Mutex
	users  map[game.UserID]*rate.Limiter
	pruned time.Time
}

func newFloodGuard() *floodGuard { return &floodGuard{users: map[game.UserID]*rate.Limiter{}} }

func (f *floodGuard) allow(user game.UserID, now time.Time) bool {
	f.mu.Lock()
	defer f.mu.Unlock()

	if now.Sub(f.pruned) > refillTime {
		maps.DeleteFunc(f.users, func(_ game.UserID, l *rate.Limiter) bool { return l.TokensAt(now) >= floodBurst })
		f.pruned = now
	}
	if f.users[user] == nil {
		f.users[user] = rate.NewLimiter(floodRate, floodBurst)
	}
	return f.users[user].AllowN(now, 1)
}
