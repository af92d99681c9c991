package bot

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

// How much may be under way at once. Real load stays far below; these bound
// memory when Discord or the database stalls.
const (
	maxInteractions = 8192
	maxTasks        = 512
)

// crew owns a bounded number of goroutines, which outlive the signal to stop.
type crew struct {
	ctx    context.Context
	cancel context.CancelFunc
	timing timing
	size   int64
	slots  *semaphore.Weighted
	log    *slog.Logger
	full   rate.Sometimes
}

func newCrew(ctx context.Context, work string, size int64, t timing, log *slog.Logger) *crew {
	c := &crew{timing: t, size: size, slots: semaphore.NewWeighted(size), log: log.With("work", work)}
	c.ctx, c.cancel = context.WithCancel(context.WithoutCancel(ctx))
	c.full.Interval = time.Minute
	return c
}

// start runs job in the background, unless the crew is full or finishing. It never blocks.
func (c *crew) start(job func(context.Context)) bool {
	if !c.slots.TryAcquire(1) {
		c.full.Do(func() { c.log.Warn("turning work away: overloaded or stopping", "limit", c.size) })
		return false
	}
	go func() {
		defer c.slots.Release(1)
		defer contain(c.log)
		ctx, cancel := context.WithTimeout(c.ctx, c.timing.stall)
		defer cancel()
		job(ctx)
	}()
	return true
}

// finish takes no more jobs and waits for the running ones. It cancels them after
// the grace period, and gives up on any that ignore this.
func (c *crew) finish() {
	defer c.cancel()
	defer time.AfterFunc(c.timing.grace, c.cancel).Stop()
	ctx, cancel := context.WithTimeout(context.Background(), c.timing.grace+time.Second)
	defer cancel()
	if c.slots.Acquire(ctx, c.size) != nil {
		c.log.Warn("stopping with work unfinished")
	}
}
