package bot

import (
	"context"
	"time"

	"github.com/sethvargo/go-retry"
)

// timing gathers every wait and deadline, so that tests can shorten them.
type timing struct {
	response patience // For an interaction's first response.
	request  patience // For every other request.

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

// patience says how long a request is kept up.
type patience struct {
	try    time.Duration // The limit on one try.
	pause  time.Duration // Before the first retry; it then doubles.
	window time.Duration // No try starts later than this.
}

func defaultTiming() timing {
	return timing{
		response: patience{try: 1500 * time.Millisecond, pause: 200 * time.Millisecond, window: 3 * time.Second},
		request:  patience{try: 5 * time.Second, pause: time.Second, window: 20 * time.Second},

		handshake: 15 * time.Second,
		ack:       10 * time.Second,
		loginGap:  5 * time.Second,
		stable:    15 * time.Second,
		minPause:  time.Second,
		maxPause:  30 * time.Second,

		claim:     500 * time.Millisecond,
		stall:     time.Minute,
		sweep:     time.Second,
		firstTidy: 2 * time.Minute,
		tidy:      6 * time.Hour,
		grace:     5 * time.Second,
	}
}

// backoff doubles from first up to limit. Its jitter keeps apart the shards and
// processes that failed together.
func backoff(first, limit time.Duration) retry.Backoff {
	return retry.WithJitterPercent(25, retry.WithCappedDuration(limit, retry.NewExponential(first)))
}

// sleep returns after d, or with an error as soon as ctx ends.
func sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
