package arena

import (
	"slices"
	"time"
)

const (
	// WaitForPlayers is how long an open arena waits for two players before it is cancelled.
	WaitForPlayers = 10 * time.Minute
	// MaxLateness is how long after its time a scheduled arena may still open.
	MaxLateness = 10 * time.Minute
	// busyDelay is how soon a scheduled arena is tried again while another runs in its channel.
	busyDelay = 10 * time.Second
	// startGroupSize is how many players one message calls to the start. Their mentions fit Discord's 2,000 characters.
	startGroupSize = 50
)

// Cancellation is why an arena was never played. The numbers are stored, and must not change.
type Cancellation uint8

// The reasons.
const (
	NotCancelled Cancellation = iota
	TooFewPlayers
	// Missed means that it could not open within [MaxLateness] of its time.
	Missed
	// Withdrawn means that it was stopped before its start.
	Withdrawn
)

// ScheduledFor returns a new arena as one that people sign up for, and that opens at start.
func (a Arena) ScheduledFor(start time.Time) Arena {
	a.Phase, a.StartsAt, a.PairAt, a.EndsAt = Scheduled, start, start, time.Time{}
	return a
}

// Start opens a scheduled arena that is due, or cancels it if it is too late. While
// channelBusy says that another arena runs in its channel, it waits.
func (a Arena) Start(now time.Time, channelBusy bool) Arena {
	switch {
	case a.Phase != Scheduled || now.Before(a.Due()):
		return a
	case now.Sub(a.StartsAt) > MaxLateness:
		return a.cancel(Missed, now)
	case channelBusy:
		a.PairAt = now.Add(busyDelay)
		return a
	}
	a.Players, a.SignedUp = slices.Clone(a.Players), len(a.Players)
	for n := range a.Players {
		a.Players[n].Number = n + 1
	}
	return a.open(now).pairSoon(now)
}

// StartGroups returns how many messages call the players to a scheduled start. There is one even for no players.
func (a Arena) StartGroups() int { return 1 + (a.SignedUp-1)/startGroupSize }

// StartGroup returns those who had signed up, and whom the message with the given index calls.
func (a Arena) StartGroup(index int) []Player {
	return slices.DeleteFunc(slices.Clone(a.Players), func(p Player) bool { return p.Number > a.SignedUp || (p.Number-1)/startGroupSize != index })
}

// Overlaps reports whether two arenas that are not finished would run at the same time, as far as is known now.
func (a Arena) Overlaps(other Arena, now time.Time) bool {
	from, until := a.span(now)
	otherFrom, otherUntil := other.span(now)
	return from.Equal(otherFrom) || from.Before(otherUntil) && otherFrom.Before(until)
}

// span returns the time in which the arena is still expected to pair players.
func (a Arena) span(now time.Time) (from, until time.Time) {
	switch {
	case a.Phase == Scheduled:
		return a.StartsAt, a.StartsAt.Add(a.Duration)
	case a.ClockHeld:
		return now, now.Add(a.Duration)
	default:
		return now, a.EndsAt
	}
}

func (a Arena) open(now time.Time) Arena {
	a.Phase, a.ClockHeld, a.RunningSince, a.PairAt, a.EndsAt = Open, true, now, time.Time{}, now.Add(WaitForPlayers)
	return a
}

func (a Arena) startClock(now time.Time) Arena {
	a.ClockHeld, a.EndsAt = false, now.Add(a.Duration)
	return a
}

func (a Arena) cancel(reason Cancellation, now time.Time) Arena {
	a.Cancelled, a.EndsAt = reason, now
	return a.end()
}
