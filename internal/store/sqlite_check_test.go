package store

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/testkit/storagetest"
)

const restoreCure = "put a backup in its place with `tttbot restore FILE`"

// watchFor must run in a synctest bubble.
func watchFor(t *testing.T, s *Store, duration time.Duration) error {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), duration)
	defer cancel()
	return s.Watch(ctx)
}

func TestAZeroedPageIsFoundByTheCheckTheStartAndTheBackup(t *testing.T) {
	for _, table := range []string{"notes", "interactions", "sqlite_autoindex_notes_1"} {
		path := databaseWith(t, "live")
		require.NoError(t, os.WriteFile(path, withZeroedPage(t, path, table), 0o600))
		requireRefused(t, path, restoreCure)
		assert.ErrorContains(t, BackupTo(t.Context(), path, io.Discard), restoreCure)
	}
}

func TestALargeFileIsCheckedAfterTheStart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := databaseWith(t, strings.Repeat("a", maxCheckedAtOpen))
		require.NoError(t, os.WriteFile(path, withZeroedPage(t, path, "interactions"), 0o600))
		require.ErrorContains(t, Check(t.Context(), path), restoreCure)

		err := watchFor(t, openNotes(t, path), 2*time.Second)
		require.ErrorIs(t, err, ErrSetup)
		assert.ErrorContains(t, err, restoreCure)
	})
}

func TestAWriteThatRunsIntoDamageEndsTheWatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := databaseWith(t, "live")
		require.NoError(t, os.WriteFile(path, withZeroedPage(t, path, "interactions"), 0o600))
		require.NoError(t, os.Truncate(path, 2*maxCheckedAtOpen))
		s := openNotes(t, path)
		s.engine.(*sqlite).pagesChecked = true // As if the damage had come after the check.
		require.NoError(t, watchFor(t, s, time.Minute))

		require.Error(t, writeSQL(t.Context(), s, `INSERT INTO interactions VALUES (1, 1)`))
		assert.ErrorContains(t, watchFor(t, s, 2*time.Second), restoreCure)
	})
}

// loseDatabase commits the note "before", calls lose, and checks that the store refuses the very next write.
// It returns the error of Close.
func loseDatabase(t *testing.T, path, want string, lose func() error) (closeErr error) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := openNotes(t, path)
		require.NoError(t, writeSQL(t.Context(), s, insertNote, 2, "before"))
		require.NoError(t, lose())

		require.ErrorContains(t, writeSQL(t.Context(), s, insertNote, 3, "after"), want)
		require.Error(t, s.Ping(t.Context()))
		err := watchFor(t, s, 2*time.Second)
		require.ErrorIs(t, err, ErrSetup)
		require.ErrorContains(t, err, want)
		closeErr = s.Close()
	})
	return closeErr
}

func rescuedNotes(t *testing.T, closeErr error) []string {
	t.Helper()
	require.ErrorIs(t, closeErr, ErrSetup)
	named := regexp.MustCompile("`tttbot restore (/.*)`").FindStringSubmatch(closeErr.Error())
	require.NotNil(t, named, closeErr)
	return notesAt(t, named[1])
}

func TestADeletedDatabaseTakesNoMoreWritesAndIsRescued(t *testing.T) {
	for name, lose := range map[string]func(string) error{
		"the file":   os.Remove,
		"its folder": func(path string) error { return os.RemoveAll(filepath.Dir(path)) },
		"moved away": func(path string) error { return os.Rename(path, path+".old") },
	} {
		t.Run(name, func(t *testing.T) {
			path := databaseWith(t, "live")
			err := loseDatabase(t, path, "was deleted or moved", func() error { return lose(path) })
			assert.Equal(t, []string{"live", "before"}, rescuedNotes(t, err))
		})
	}
}

func TestAReplacedDatabaseIsRescuedAndItsReplacementStaysWhole(t *testing.T) {
	path, other := databaseWith(t, "live"), databaseWith(t, "other")
	err := loseDatabase(t, path, "was replaced", func() error { return os.Rename(other, path) })
	assert.Equal(t, []string{"live", "before"}, rescuedNotes(t, err))
	assert.Equal(t, []string{"other"}, notesAt(t, path))
}

func TestAFileCopiedOverTheDatabaseStopsWritesAndStaysWhole(t *testing.T) {
	t.Run("a copy from just before the start", func(t *testing.T) {
		path := databaseWith(t, "live")
		copied := contentOf(t, path)
		err := loseDatabase(t, path, "was overwritten", func() error { return os.WriteFile(path, copied, 0o600) })
		require.ErrorContains(t, err, "could not be saved")
		assert.Equal(t, []string{"live"}, notesAt(t, path))
	})
	t.Run("a backup from since the start", func(t *testing.T) {
		path, backup := databaseWith(t, "live"), storagetest.SQLite(t)
		err := loseDatabase(t, path, "was overwritten", func() error {
			require.NoError(t, Backup(t.Context(), path, backup))
			return os.WriteFile(path, contentOf(t, backup), 0o600)
		})
		require.ErrorIs(t, err, ErrSetup)
		assert.Equal(t, contentOf(t, backup), contentOf(t, path))
		assert.Equal(t, []string{"live", "before"}, notesAt(t, path))
	})
}

func TestACopyMadeWhileTheBotRunsIsNoticedOnceTheFileHasMovedOn(t *testing.T) {
	for earlierCheckpoints := range 3 {
		path := databaseWith(t, "live")
		s, notes := openNotes(t, path), 1
		fillTheLog := func() error { // SQLite moves a log of 4 MB into the file.
			notes++
			return writeSQL(t.Context(), s, insertNote, notes, strings.Repeat("x", 5<<20))
		}
		for range earlierCheckpoints {
			require.NoError(t, fillTheLog())
		}
		copied := contentOf(t, path)
		require.NoError(t, fillTheLog())
		require.NoError(t, s.Ping(t.Context()))

		require.NoError(t, os.WriteFile(path, copied, 0o600))
		require.ErrorContains(t, writeSQL(t.Context(), s, insertNote, 99, "after"), "was overwritten")
		require.ErrorIs(t, s.Close(), ErrSetup)
		assert.Len(t, notesAt(t, path), 1+earlierCheckpoints, "the copy stays as it was")
	}
}

func TestADeletedLogStopsWritesAndLosesNothing(t *testing.T) {
	for _, suffix := range []string{"-wal", "-shm"} {
		path := databaseWith(t, "live")
		require.NoError(t, loseDatabase(t, path, "-wal or -shm file", func() error { return os.Remove(path + suffix) }))
		assert.Equal(t, []string{"live", "before"}, notesAt(t, path))
	}
}

func TestAnotherProgramMayReadWriteAndCheckpointTheDatabase(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := databaseWith(t, "live")
		other := anotherProgram(t, path)
		reading, err := other.QueryContext(t.Context(), `SELECT * FROM sqlite_schema`)
		require.NoError(t, err)
		require.True(t, reading.Next()) // This keeps the start's stamp out of the file.
		s := openNotes(t, path)
		require.NoError(t, writeSQL(t.Context(), s, insertNote, 2, "ours"))
		require.NoError(t, reading.Close())

		_, err = other.ExecContext(t.Context(), `INSERT INTO notes VALUES (3, 'theirs'); VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`)
		require.NoError(t, err)
		require.NoError(t, other.Close())
		require.NoError(t, s.Ping(t.Context()))
		require.NoError(t, watchFor(t, s, time.Minute))
		assert.Equal(t, []string{"live", "ours", "theirs"}, notesIn(t, s))
	})
}

func TestAReadOnlyPostgresIsRefused(t *testing.T) {
	source := storagetest.Postgres(t)
	openNotes(t, source)
	requireRefused(t, source+"&default_transaction_read_only=on", "is read-only")
}

func BenchmarkVerifyFiles(b *testing.B) {
	files := openNotes(b, storagetest.SQLite(b)).engine.(*sqlite).files
	for b.Loop() {
		if err := files.verify(); err != nil {
			b.Fatal(err)
		}
	}
}
