package bot

import (
	"context"
	"log/slog"
	"time"

	"tttbot/internal/plumbing/workers"

	"golang.org/x/sync/semaphore"
)

// maxInteractions may be under way at once. Real load stays far below; it bounds memory when Discord or the database stalls.
const maxInteractions = 8192

const (
	// jobTimeout limits one interaction or task, with all the replies that follow from it.
	jobTimeout = 3 * time.Minute
	// shutdownGrace is how long the work under way may go on after the signal to stop.
	shutdownGrace = 5 * time.Second
)

// workerPool runs a bounded number of jobs. They go on after the signal to stop, until finish ends them.
type workerPool struct {
	ctx    context.Context
	cancel context.CancelFunc
	size   int64
	slots  *semaphore.Weighted
	log    *slog.Logger
}

func newWorkerPool(ctx context.Context, work string, size int64, log *slog.Logger) *workerPool {
	p := &workerPool{size: size, slots: semaphore.NewWeighted(size), log: log.With("work", work)}
	p.ctx, p.cancel = context.WithCancel(context.WithoutCancel(ctx))
	return p
}

// tryStart runs job in the background, unless the pool is full or finishing. It never blocks.
func (p *workerPool) tryStart(job func(context.Context)) bool {
	if !p.slots.TryAcquire(1) {
		return false
	}
	go p.run(job)
	return true
}

func (p *workerPool) run(job func(context.Context)) {
	defer p.slots.Release(1)
	defer workers.LogPanic(p.log)
	ctx, cancel := context.WithTimeout(p.ctx, jobTimeout)
	defer cancel()
	job(ctx)
}

// finish takes no more jobs and waits for the running ones. It cancels them after
// shutdownGrace, and stops waiting for any that go on for another second.
func (p *workerPool) finish() {
	defer p.cancel()
	defer time.AfterFunc(shutdownGrace, p.cancel).Stop()
	ctx, cancel := context.WithTimeout(context.Background(), shutdownGrace+time.Second)
	defer cancel()
	if p.slots.Acquire(ctx, p.size) != nil {
		p.log.Warn("stopping with work unfinished")
	}
}
