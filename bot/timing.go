package bot

import (
	"time"
)

// timing gathers every wait and deadline, so that tests can shorten them.
type timing struct {
	handshake time.Duration // From dialling the gateway to READY or RESUMED.
	ack       time.Duration // From a heartbeat to its acknowledgement.
	loginGap  time.Duration // Between two logins, by Discord's rule.
	stable    time.Duration // A connection that lasted this long resets the back-off.
	minPause  time.Duration // The back-off of what is tried for ever starts here,
	maxPause  time.Duration // and doubles up to here.

	claim     time.Duration // For the replay guard, which must leave Handle its time.
	stall     time.Duration // For one sweep, or one interaction or task with all that follows from it.
	sweep     time.Duration
	firstTidy time.Duration
	tidy      time.Duration
	grace     time.Duration // For the work under way at shutdown.
}

func defaultTiming() timing {
	return timing{
		handshake: 15 * time.Second,
		ack:       10 * time.Second,
		loginGap:  5 * time.Second,
		stable:    15 * time.Second,
		minPause:  time.Second,
		maxPause:  30 * time.Second,

		claim:     500 * time.Millisecond,
		stall:     3 * time.Minute,
		sweep:     time.Second,
		firstTidy: 2 * time.Minute,
		tidy:      6 * time.Hour,
		grace:     5 * time.Second,
	}
}
