package database_test

import (
	"context"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/testkit/dbtest"
	"tttbot/internal/testkit/storagetest"
)

func TestALockedDatabaseFailsWritesButNotReads(t *testing.T) {
	path := storagetest.SQLite(t)
	s := dbtest.OpenNotes(t, path)
	lock, err := dbtest.AnotherProgram(t, path).BeginTx(t.Context(), nil)
	require.NoError(t, err)

	ctx, cancel := context.WithTimeout(t.Context(), 150*time.Millisecond)
	defer cancel()
	var writers sync.WaitGroup
	for id := range 50 {
		writers.Go(func() { assert.Error(t, dbtest.Write(ctx, s, dbtest.InsertNote, id, "locked out")) })
	}
	writers.Wait()
	require.ErrorContains(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 1, "with no deadline"), "locked")
	assert.Empty(t, dbtest.NotesIn(t, s))

	require.NoError(t, lock.Rollback())
	require.NoError(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 1, "free"))
	assert.Equal(t, []string{"free"}, dbtest.NotesIn(t, s))
}

// writeTogether makes writes share one transaction, in the given order, and returns their errors.
// It must run in a synctest bubble.
func writeTogether(t *testing.T, s *database.DB, notes ...string) []error {
	t.Helper()
	errs := make([]error, len(notes))
	var writers sync.WaitGroup
	_ = s.Write(t.Context(), func(database.Querier) error {
		for id, note := range notes {
			writers.Go(func() { errs[id] = dbtest.Write(t.Context(), s, dbtest.InsertNote, id, note) })
			synctest.Wait()
		}
		return nil
	})
	writers.Wait()
	return errs
}

func TestWaitingWritesShareACommit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := storagetest.SQLite(t)
		s := dbtest.OpenNotes(t, path)
		_, err := dbtest.AnotherProgram(t, path).ExecContext(t.Context(), `PRAGMA wal_checkpoint(TRUNCATE)`)
		require.NoError(t, err)
		assert.Equal(t, make([]error, 20), writeTogether(t, s, make([]string, 20)...))
		after, err := os.Stat(path + "-wal")
		require.NoError(t, err)

		const header, frame = 32, 24 + 4096 // Each commit logs the pages that it changed.
		assert.EqualValues(t, header+3*frame, after.Size(), "a page of the table, one of its index, and the stamp that follows a checkpoint")
		assert.Len(t, dbtest.NotesIn(t, s), 20)

		require.NoError(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 20, ""))
		after, err = os.Stat(path + "-wal")
		require.NoError(t, err)
		assert.EqualValues(t, header+5*frame, after.Size(), "a later commit has no stamp")
	})
}

func TestAFullDatabaseKeepsExactlyTheWritesThatSucceeded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := dbtest.OpenNotes(t, storagetest.SQLite(t))
		require.NoError(t, dbtest.Write(t.Context(), s, `PRAGMA max_page_count = 1`)) // It stops at the present size.

		notes := []string{"before", strings.Repeat("large", 100_000), "after"}
		errs := writeTogether(t, s, notes...)
		assert.ErrorContains(t, s.Explain(errs[1]), "is full")
		require.NoError(t, errs[2])
		var want []string
		for id, err := range errs {
			if err == nil {
				want = append(want, notes[id])
			}
		}
		assert.Equal(t, want, dbtest.NotesIn(t, s))

		require.NoError(t, dbtest.Write(t.Context(), s, `PRAGMA max_page_count = 100000`))
		assert.NoError(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 1, notes[1]))
	})
}

func TestAFailedCommitFailsEveryWriteThatSharedIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := dbtest.OpenNotes(t, storagetest.SQLite(t))
		require.NoError(t, dbtest.Write(t.Context(), s, `
			CREATE TABLE links (note BIGINT REFERENCES notes DEFERRABLE INITIALLY DEFERRED);
			CREATE TRIGGER spoil AFTER INSERT ON notes WHEN NEW.note = 'spoils the commit'
			BEGIN INSERT INTO links VALUES (404); END`))

		for _, err := range writeTogether(t, s, "before", "spoils the commit", "after") {
			require.ErrorContains(t, err, "FOREIGN KEY")
		}
		require.NoError(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 9, "later"))
		assert.Equal(t, []string{"later"}, dbtest.NotesIn(t, s))
	})
}
