package storage

import (
	"context"
	"fmt"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/outbox/job"
)

// jobColumns lists every field of a job. The key comes first.
func jobColumns(j *job.Job) []column {
	return []column{
		{"subject", &j.Subject},
		{"kind", &j.Kind},
		{"guild_id", &j.Guild},
		{"due_at", (*instant)(&j.Due)},
		{"cutoff", (*instant)(&j.Cutoff)},
	}
}

var (
	selectJobs = "SELECT " + list("%[1]s", jobColumns(&job.Job{})) + " FROM jobs"
	saveJob    = upsert("jobs", 2, jobColumns(&job.Job{}))
	// A game's timer is a column of the game, so that a move writes no second row for it.
	selectDueJobs = fmt.Sprintf(`
		SELECT subject, kind, due_at FROM jobs WHERE due_at <= $3 AND %[1]s
		UNION ALL
		SELECT id, %[2]d, due_at FROM games WHERE due_at > 0 AND due_at <= $3 AND %[1]s
		ORDER BY due_at LIMIT $4`, inShard, job.GameTimer)
)

// Job locks the job's subject. It returns the job, and whether it is still to be done.
func (tx *Tx) Job(key job.Key) (job.Job, bool, error) {
	if err := tx.Lock(key.Subject); err != nil {
		return job.Job{}, false, err
	}
	return loadJob(tx.ctx, tx.q, key)
}

// Job returns a job, and whether it is still to be done.
func (s *Store) Job(ctx context.Context, key job.Key) (job.Job, bool, error) {
	return loadJob(ctx, s.reader, key)
}

func loadJob(ctx context.Context, q querier, key job.Key) (job.Job, bool, error) {
	var j job.Job
	found, err := loadRow(ctx, q, jobColumns(&j), selectJobs+" WHERE subject = $1 AND kind = $2", key.Subject, key.Kind)
	if err != nil {
		return job.Job{}, false, fmt.Errorf("load job: %w", err)
	}
	return j, found, nil
}

// SaveJob stores j, in place of any job with the same key.
func (tx *Tx) SaveJob(j job.Job) error {
	return tx.exec("save job", saveJob, fields(jobColumns(&j))...)
}

// EraseJob removes a job that is done.
func (tx *Tx) EraseJob(key job.Key) error {
	return tx.exec("erase job", "DELETE FROM jobs WHERE subject = $1 AND kind = $2", key.Subject, key.Kind)
}

// PostponeJob keeps a job that cannot be done now from holding up the others.
func (s *Store) PostponeJob(ctx context.Context, key job.Key, until time.Time) error {
	return s.Update(ctx, func(tx *Tx) error {
		if key.Kind == job.GameTimer {
			return tx.exec("postpone timer", "UPDATE games SET due_at = $2 WHERE id = $1 AND due_at > 0", game.ID(key.Subject), instant(until))
		}
		return tx.exec("postpone job", "UPDATE jobs SET due_at = $3 WHERE subject = $1 AND kind = $2", key.Subject, key.Kind, instant(until))
	})
}

// DueJobs returns up to limit of the shard's jobs and game timers that are due, the oldest first.
func (s *Store) DueJobs(ctx context.Context, shard Shard, now time.Time, limit int) ([]job.Key, error) {
	keys, err := collect(ctx, s.reader, func(k *job.Key) []any { return []any{&k.Subject, &k.Kind, new(instant)} },
		selectDueJobs, shard.Total, shard.Index, instant(now), limit)
	if err != nil {
		return nil, fmt.Errorf("find due jobs: %w", err)
	}
	return keys, nil
}
