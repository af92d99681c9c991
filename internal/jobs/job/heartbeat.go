package job

import (
	"time"

	"tttbot/internal/game"
)

const (
	// IdleHeartbeat is how often a heartbeat is stored while no clock runs out within [NearDeadline].
	// After a crash, the slower clocks get up to this much more back than they lost.
	IdleHeartbeat = 20 * time.Second
	// NearDeadline is how soon a clock must run out for a heartbeat to be stored at every sweep.
	NearDeadline = 10 * time.Minute
)

// Heartbeat records when some process last heard one shard's players, and any downtime that is being given back to their clocks.
type Heartbeat struct {
	At time.Time
	// DownSince is when the downtime began. It is zero once every clock has been refunded.
	DownSince time.Time
	// RefundedTo is the subject of the last timer that has been refunded. They are taken in order.
	RefundedTo int64
}

// Refunding reports whether some clocks are still owed downtime. No timer may run until they are paid.
func (h Heartbeat) Refunding() bool { return !h.DownSince.IsZero() }

// Beat returns the heartbeat once the players have been heard at now. lastSweep is when this
// process last heard them, which it may not have stored, or zero. A gap starts a refund.
func (h Heartbeat) Beat(lastSweep, now time.Time) Heartbeat {
	last := h.At
	if lastSweep.After(last) {
		last = lastSweep
	}
	switch {
	case !game.WasDowntime(last, now):
	case h.Refunding(): // It was cut short. Starting again errs in the players' favour.
		h.RefundedTo = 0
	case last.IsZero():
		h.DownSince = time.UnixMilli(1).UTC() // The gap is unknown, so every clock is filled.
	default:
		h.DownSince = last
	}
	h.At = now
	return h
}
