package bot

import (
	"sync"

	"tttbot/internal/discord"
)

// recentIDs remembers the last interaction ids, to catch those that a resumed session repeats.
type recentIDs struct {
	mu    sync.Mutex
	order [4096]discord.ID
	next  int
	known map[discord.ID]bool
}

// add remembers id, and reports whether it is new.
func (r *recentIDs) add(id discord.ID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.known[id] {
		return false
	}
	if r.known == nil {
		r.known = map[discord.ID]bool{}
	}
	delete(r.known, r.order[r.next])
	r.known[id], r.order[r.next] = true, id
	r.next = (r.next + 1) % len(r.order)
	return true
}
