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
	size   int64
	slots  *semaphore.Weighted
	log    *slog.Logger
	full   rate.Sometimes
}

func newCrew(ctx context.Context, work string, size int64, log *slog.Logger) *crew {
	c := &crew{size: size, slots: semaphore.NewWeighted(size), log: log.With("work", work)}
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
		job(c.ctx)
	}()
	return true
}

// finish takes no more jobs and waits for the running ones. It cancels them after
// grace, and gives up on any that ignore this.
func (c *crew) finish(grace time.Duration) {
	defer c.cancel()
	defer time.AfterFunc(grace, c.cancel).Stop()
	ctx, cancel := context.WithTimeout(context.Background(), grace+time.Second)
	defer cancel()
	if c.slots.Acquire(ctx, c.size) != nil {
		c.log.Warn("stopping with work unfinished")
	}
}
