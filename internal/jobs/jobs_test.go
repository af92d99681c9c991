package jobs_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/jobs"
	"tttbot/internal/jobs/job"
	"tttbot/internal/store"
	"tttbot/internal/testkit/storagetest"
)

func TestAFailingJobWaitsTwiceAsLongEachTimeAndHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(t.Context(), storagetest.SQLite(t))
		require.NoError(t, err)
		defer db.Close()
		start, failing, sound := time.Now(), job.Key{Kind: job.ResetRecords, Subject: 1}, job.Key{Kind: job.ResetRecords, Subject: 2}

		var runner *jobs.Runner
		tries := map[job.Key][]int{}
		runner = jobs.New(t.Context(), db, func(ctx context.Context, key job.Key, _ time.Time) error {
			tries[key] = append(tries[key], int(time.Since(start).Seconds()))
			if key == failing {
				return errors.New("out of order")
			}
			return db.Update(ctx, func(tx *store.Tx) error { return runner.Schedule(tx, job.Done(key)) })
		}, time.Now, slog.New(slog.DiscardHandler))
		defer runner.Close()

		for key, due := range map[job.Key]time.Time{failing: start, sound: start.Add(5 * time.Second)} {
			require.NoError(t, db.Update(t.Context(), func(tx *store.Tx) error { return runner.Schedule(tx, job.Job{Key: key, Due: due}) }))
		}
		for range 100 {
			time.Sleep(time.Second)
			require.NoError(t, runner.Sweep(t.Context(), store.Shard{Total: 1}, time.Now()))
			synctest.Wait()
		}
		assert.Equal(t, map[job.Key][]int{failing: {0, 1, 3, 7, 15, 31, 63}, sound: {5}}, tries)
	})
}

func TestThePauseAfterAFailureStopsGrowingAtTenMinutes(t *testing.T) {
	now := time.Now()
	assert.Equal(t, now.Add(10*time.Minute), job.Job{Failures: 1000}.Failed(now).Due)
}
