package store

import (
	"context"
	"fmt"
	"time"

	"tttbot/internal/database"
	"tttbot/internal/jobs/job"
)

// jobColumns lists every field of a job. The key comes first.
func jobColumns(j *job.Job) []column {
	return []column{
		{"subject", &j.Subject},
		{"kind", &j.Kind},
		{"guild_id", &j.Guild},
		{"due_at", (*instant)(&j.Due)},
		{"cutoff", (*instant)(&j.Cutoff)},
		{"failures", &j.Failures},
	}
}

var (
	selectJobs = "SELECT " + list("%[1]s", jobColumns(&job.Job{})) + " FROM jobs"
	saveJob    = upsert("jobs", 2, jobColumns(&job.Job{}))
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

func loadJob(ctx context.Context, q database.Querier, key job.Key) (job.Job, bool, error) {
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

// DueJobs returns up to limit of the shard's jobs that are due. Timers come first, since players are waiting, and then the oldest.
func (s *Store) DueJobs(ctx context.Context, shard Shard, now time.Time, limit int) ([]job.Key, error) {
	keys, err := collect(ctx, s.reader, jobKeyFields,
		"SELECT subject, kind FROM jobs WHERE due_at <= $3 AND "+inShard+" ORDER BY kind IN ($5, $6) DESC, due_at LIMIT $4",
		shard.Total, shard.Index, instant(now), limit, job.GameTimer, job.ArenaTimer)
	if err != nil {
		return nil, fmt.Errorf("find due jobs: %w", err)
	}
	return keys, nil
}

// Timers returns up to limit of the shard's timers of games and arenas, in the order of their subjects, from after the given one.
func (tx *Tx) Timers(shard Shard, after int64, limit int) ([]job.Key, error) {
	keys, err := collect(tx.ctx, tx.q, jobKeyFields,
		"SELECT subject, kind FROM jobs WHERE "+inShard+" AND subject > $3 AND kind IN ($4, $5) ORDER BY subject LIMIT $6",
		shard.Total, shard.Index, after, job.GameTimer, job.ArenaTimer, limit)
	if err != nil {
		return nil, fmt.Errorf("list timers: %w", err)
	}
	return keys, nil
}

func jobKeyFields(k *job.Key) []any { return []any{&k.Subject, &k.Kind} }
