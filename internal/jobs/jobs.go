// Package jobs runs whatever is due: the timers of games and arenas, erasures and announcements.
//
// A job is a row, stored by the commit that causes it, so a restart or another replica carries on.
// A job that fails is tried again after a pause that doubles each time.
package jobs

import (
	"context"
	"log/slog"
	"time"

	"tttbot/internal/jobs/job"
	"tttbot/internal/plumbing/workers"
	"tttbot/internal/store"
)

// maxPerSweep is how many jobs one sweep starts.
const maxPerSweep = 300

// Work does a job, and schedules it again or for never. If a sweep found the job, sweptAt is when
// the clocks were last corrected for downtime. Otherwise it is zero.
type Work func(ctx context.Context, key job.Key, sweptAt time.Time) error

// Runner is safe for concurrent use, also beside others on the same database.
type Runner struct {
	store   *store.Store
	work    Work
	now     func() time.Time
	log     *slog.Logger
	running *workers.Group[job.Key]
	stop    context.CancelFunc
}

// New returns a Runner that works until ctx ends or [Runner.Close] is called.
func New(ctx context.Context, db *store.Store, work Work, now func() time.Time, log *slog.Logger) *Runner {
	ctx, stop := context.WithCancel(ctx)
	return &Runner{store: db, work: work, now: now, log: log, running: workers.New[job.Key](ctx, log), stop: stop}
}

// Schedule stores j with the rest of tx, in place of any job with the same key. A job that
// has no due time is removed. One that is due already starts as soon as tx is committed,
// unless it is a timer: that waits for a sweep, which first corrects the clocks for downtime.
func (r *Runner) Schedule(tx *store.Tx, j job.Job) error {
	if j.Due.IsZero() {
		return tx.EraseJob(j.Key)
	}
	if !j.Due.After(r.now()) && !j.Kind.IsTimer() {
		tx.AfterCommit(func() { r.Start(j.Key) })
	}
	return tx.SaveJob(j)
}

// Sweep starts the jobs of one shard that were due by sweptAt, when its clocks were corrected.
func (r *Runner) Sweep(ctx context.Context, shard store.Shard, sweptAt time.Time) error {
	due, err := r.store.DueJobs(ctx, shard, sweptAt, maxPerSweep)
	for _, key := range due {
		r.running.StartIfIdle(key, func(ctx context.Context) { r.run(ctx, key, sweptAt) })
	}
	return err
}

// Start runs a stored job now, rather than when it is due.
func (r *Runner) Start(key job.Key) {
	r.running.Start(key, func(ctx context.Context) { r.run(ctx, key, time.Time{}) })
}

// Wait waits up to limit for a job that has been started, and reports whether it is done.
func (r *Runner) Wait(ctx context.Context, key job.Key, limit time.Duration) (done bool, err error) {
	waiting, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	for {
		r.running.Wait(waiting, key)
		if _, pending, err := r.store.Job(ctx, key); err != nil || !pending {
			return err == nil, err
		}
		select {
		case <-waiting.Done():
			return false, nil
		case <-time.After(time.Second): // It has paused, or another replica is doing it.
		}
	}
}

// Close stops the jobs that are running, and waits for them. What they leave undone is still in the database.
func (r *Runner) Close() {
	r.stop()
	r.running.Close()
}

func (r *Runner) run(ctx context.Context, key job.Key, sweptAt time.Time) {
	err := r.work(ctx, key, sweptAt)
	if err == nil || ctx.Err() != nil {
		return
	}
	r.log.Error("could not do a job", "kind", key.Kind, "subject", key.Subject, "error", err)
	// If the pause cannot be stored either, the next sweep tries the job again.
	_ = r.store.Update(ctx, func(tx *store.Tx) error {
		j, exists, err := tx.Job(key)
		if err != nil || !exists {
			return err
		}
		return r.Schedule(tx, j.Failed(r.now()))
	})
}
