package bot

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/sync/semaphore"
)

// How much may be under way at once. Real load stays far below; these bound
// memory when Discord or the database stalls.
const (
	maxInteractions = 8192
	maxTasks        = 4096
)

// workerPool runs a bounded number of jobs. They go on after the signal to stop, until finish ends them.
type workerPool struct {
	ctx    context.Context
	cancel context.CancelFunc
	timing timing
	size   int64
	slots  *semaphore.Weighted
	log    *slog.Logger
}

func newWorkerPool(ctx context.Context, work string, size int64, t timing, log *slog.Logger) *workerPool {
	p := &workerPool{timing: t, size: size, slots: semaphore.NewWeighted(size), log: log.With("work", work)}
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

// start runs job in the background as soon as there is room, unless ctx ends first.
func (p *workerPool) start(ctx context.Context, job func(context.Context)) {
	if !p.tryStart(job) && p.slots.Acquire(ctx, 1) == nil {
		go p.run(job)
	}
}

func (p *workerPool) run(job func(context.Context)) {
	defer p.slots.Release(1)
	defer logPanic(p.log)
	ctx, cancel := context.WithTimeout(p.ctx, p.timing.stall)
	defer cancel()
	job(ctx)
}

// finish takes no more jobs and waits for the running ones. It cancels them after
// the grace period, and stops waiting for any that go on for another second.
func (p *workerPool) finish() {
	defer p.cancel()
	defer time.AfterFunc(p.timing.grace, p.cancel).Stop()
	ctx, cancel := context.WithTimeout(context.Background(), p.timing.grace+time.Second)
	defer cancel()
	if p.slots.Acquire(ctx, p.size) != nil {
		p.log.Warn("stopping with work unfinished")
	}
}
