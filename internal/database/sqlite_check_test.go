package database_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/dbadmin"
	"tttbot/internal/testkit/dbtest"
	"tttbot/internal/testkit/storagetest"
)

const restoreCure = "put a backup in its place with `tttbot restore FILE`"

// watchFor must run in a synctest bubble.
func watchFor(t *testing.T, s *database.DB, duration time.Duration) error {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), duration)
	defer cancel()
	return s.Watch(ctx)
}

func TestAZeroedPageIsFoundByTheCheckTheStartAndTheBackup(t *testing.T) {
	for _, table := range []string{"notes", "interactions", "sqlite_autoindex_notes_1"} {
		path := dbtest.FileWith(t, "live")
		require.NoError(t, os.WriteFile(path, dbtest.WithZeroedPage(t, path, table), 0o600))
		requireRefused(t, path, restoreCure)
		assert.ErrorContains(t, dbadmin.BackupTo(t.Context(), path, io.Discard), restoreCure)
	}
}

func TestALargeFileIsCheckedAfterTheStart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := dbtest.FileWith(t, strings.Repeat("a", database.MaxCheckedAtOpen))
		require.NoError(t, os.WriteFile(path, dbtest.WithZeroedPage(t, path, "interactions"), 0o600))
		require.ErrorContains(t, dbtest.Check(t, path), restoreCure)

		err := watchFor(t, dbtest.OpenNotes(t, path), 2*time.Second)
		require.ErrorIs(t, err, database.ErrSetup)
		assert.ErrorContains(t, err, restoreCure)
	})
}

func TestAWriteThatRunsIntoDamageEndsTheWatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := dbtest.FileWith(t, "live")
		require.NoError(t, os.WriteFile(path, dbtest.WithZeroedPage(t, path, "interactions"), 0o600))
		require.NoError(t, os.Truncate(path, 2*database.MaxCheckedAtOpen))
		s := dbtest.OpenNotes(t, path)
		s.SkipPageCheck() // As if the damage had come after the check.
		require.NoError(t, watchFor(t, s, time.Minute))

		require.Error(t, dbtest.Write(t.Context(), s, `INSERT INTO interactions VALUES (1, 1)`))
		assert.ErrorContains(t, watchFor(t, s, 2*time.Second), restoreCure)
	})
}

// loseDatabase commits the note "before", calls lose, and checks that the database refuses the very next write.
func loseDatabase(t *testing.T, path, want string, lose func() error) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := dbtest.OpenNotes(t, path)
		require.NoError(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 2, "before"))
		require.NoError(t, lose())

		require.ErrorContains(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 3, "after"), want)
		require.Error(t, s.Ping(t.Context()))
		err := watchFor(t, s, 2*time.Second)
		require.ErrorIs(t, err, database.ErrSetup)
		require.ErrorContains(t, err, want)
		require.NoError(t, s.Close())
	})
}

func TestADeletedDatabaseTakesNoMoreWrites(t *testing.T) {
	for name, lose := range map[string]func(string) error{
		"the file":   os.Remove,
		"its folder": func(path string) error { return os.RemoveAll(filepath.Dir(path)) },
	} {
		t.Run(name, func(t *testing.T) {
			path := dbtest.FileWith(t, "live")
			loseDatabase(t, path, "was deleted or moved", func() error { return lose(path) })
			assert.NoFileExists(t, path+"-wal")
		})
	}
}

func TestADatabaseThatIsMovedAwayKeepsItsLatestWrites(t *testing.T) {
	path := dbtest.FileWith(t, "live")
	loseDatabase(t, path, "was deleted or moved", func() error { return os.Rename(path, path+".old") })
	assert.Equal(t, []string{"live", "before"}, dbtest.NotesAt(t, path+".old"))
}

func TestAReplacedDatabaseAndItsReplacementBothStayWhole(t *testing.T) {
	path, other := dbtest.FileWith(t, "live"), dbtest.FileWith(t, "other")
	loseDatabase(t, path, "was replaced", func() error { return errors.Join(os.Rename(path, path+".old"), os.Rename(other, path)) })
	assert.Equal(t, []string{"live", "before"}, dbtest.NotesAt(t, path+".old"))
	assert.Equal(t, []string{"other"}, dbtest.NotesAt(t, path))
}

func TestAFileCopiedOverTheDatabaseStopsWritesAndStaysWhole(t *testing.T) {
	t.Run("a copy from just before the start", func(t *testing.T) {
		path := dbtest.FileWith(t, "live")
		copied := dbtest.ContentOf(t, path)
		loseDatabase(t, path, "was overwritten", func() error { return os.WriteFile(path, copied, 0o600) })
		assert.Equal(t, []string{"live"}, dbtest.NotesAt(t, path))
		assert.FileExists(t, path+"-wal.lost")
	})
	t.Run("a backup from since the start", func(t *testing.T) {
		path, backup := dbtest.FileWith(t, "live"), storagetest.SQLite(t)
		loseDatabase(t, path, "was overwritten", func() error {
			require.NoError(t, dbadmin.Backup(t.Context(), path, backup))
			return os.WriteFile(path, dbtest.ContentOf(t, backup), 0o600)
		})
		assert.Equal(t, dbtest.ContentOf(t, backup), dbtest.ContentOf(t, path))
		assert.Equal(t, []string{"live", "before"}, dbtest.NotesAt(t, path))
	})
}

func TestACopyMadeWhileTheBotRunsIsNoticedOnceTheFileHasMovedOn(t *testing.T) {
	for earlierCheckpoints := range 3 {
		path := dbtest.FileWith(t, "live")
		s, notes := dbtest.OpenNotes(t, path), 1
		fillTheLog := func() error { // SQLite moves a log of 4 MB into the file.
			notes++
			return dbtest.Write(t.Context(), s, dbtest.InsertNote, notes, strings.Repeat("x", 5<<20))
		}
		for range earlierCheckpoints {
			require.NoError(t, fillTheLog())
		}
		copied := dbtest.ContentOf(t, path)
		require.NoError(t, fillTheLog())
		require.NoError(t, s.Ping(t.Context()))

		require.NoError(t, os.WriteFile(path, copied, 0o600))
		require.ErrorContains(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 99, "after"), "was overwritten")
		require.NoError(t, s.Close())
		assert.Len(t, dbtest.NotesAt(t, path), 1+earlierCheckpoints, "the copy stays as it was")
	}
}

func TestADeletedLogStopsWritesAndLosesNothing(t *testing.T) {
	for _, suffix := range []string{"-wal", "-shm"} {
		path := dbtest.FileWith(t, "live")
		loseDatabase(t, path, "-wal or -shm file", func() error { return os.Remove(path + suffix) })
		assert.Equal(t, []string{"live", "before"}, dbtest.NotesAt(t, path))
	}
}

func TestAnotherProgramMayReadWriteAndCheckpointTheDatabase(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := dbtest.FileWith(t, "live")
		other := dbtest.AnotherProgram(t, path)
		reading, err := other.QueryContext(t.Context(), `SELECT * FROM sqlite_schema`)
		require.NoError(t, err)
		require.True(t, reading.Next()) // This keeps the start's stamp out of the file.
		s := dbtest.OpenNotes(t, path)
		require.NoError(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 2, "ours"))
		require.NoError(t, reading.Close())

		_, err = other.ExecContext(t.Context(), `INSERT INTO notes VALUES (3, 'theirs'); VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`)
		require.NoError(t, err)
		require.NoError(t, other.Close())
		require.NoError(t, s.Ping(t.Context()))
		require.NoError(t, watchFor(t, s, time.Minute))
		assert.Equal(t, []string{"live", "ours", "theirs"}, dbtest.NotesIn(t, s))
	})
}

func TestAReadOnlyPostgresIsRefused(t *testing.T) {
	source := storagetest.Postgres(t)
	dbtest.OpenNotes(t, source)
	requireRefused(t, source+"&default_transaction_read_only=on", "is read-only")
}

func BenchmarkVerifyFiles(b *testing.B) {
	s := dbtest.OpenNotes(b, storagetest.SQLite(b))
	for b.Loop() {
		if err := s.VerifyFiles(); err != nil {
			b.Fatal(err)
		}
	}
}
