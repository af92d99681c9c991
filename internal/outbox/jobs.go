package outbox

import (
	"context"
	"time"

	"tttbot/internal/outbox/job"
	"tttbot/storage"
)

// Schedule stores a job with the rest of tx. One that is due already starts as soon as tx is committed.
func (o *Outbox) Schedule(tx *storage.Tx, j job.Job) error {
	if !j.Due.After(o.now()) {
		tx.AfterCommit(func() { o.StartJob(j.Key) })
	}
	return tx.SaveJob(j)
}

// StartJob runs a stored job now, rather than at the next sweep.
func (o *Outbox) StartJob(key job.Key) {
	o.jobs.start(key, func(ctx context.Context) { o.runJob(ctx, key, time.Time{}) })
}

// WaitForJob waits up to limit for a job that has been started, and reports whether it is done.
func (o *Outbox) WaitForJob(ctx context.Context, key job.Key, limit time.Duration) (done bool, err error) {
	waiting, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	o.jobs.wait(waiting, key)
	_, pending, err := o.store.Job(ctx, key)
	return !pending, err
}

func (o *Outbox) runJob(ctx context.Context, key job.Key, sweptAt time.Time) {
	err := o.subjects.RunJob(ctx, key, sweptAt)
	if err == nil || ctx.Err() != nil {
		return
	}
	o.log.Error("could not do a job", "kind", key.Kind, "subject", key.Subject, "error", err)
	if storage.IsBadRow(err) {
		_ = o.store.PostponeJob(ctx, key, o.now().Add(faultPause)) // If this fails, the next sweep tries the job again.
	}
}
