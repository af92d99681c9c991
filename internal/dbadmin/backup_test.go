package dbadmin

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/testkit/dbtest"
	"tttbot/internal/testkit/storagetest"
)

func TestABackupDuringAWriteHoldsWhatWasCommitted(t *testing.T) {
	source := storagetest.SQLite(t)
	s := dbtest.OpenNotes(t, source)
	require.NoError(t, dbtest.Write(t.Context(), s, dbtest.InsertNote, 1, "committed"))
	t.Chdir(t.TempDir())
	require.NoError(t, s.Write(t.Context(), func(q database.Querier) error {
		_, err := q.Exec(t.Context(), dbtest.InsertNote, 2, "under way")
		require.NoError(t, err)
		return Backup(t.Context(), source, "Monday's backup?.db")
	}))

	files, err := filepath.Glob("*")
	require.NoError(t, err)
	require.Equal(t, []string{"Monday's backup?.db"}, files)
	restored := dbtest.OpenNotes(t, files[0])
	assert.False(t, restored.Created())
	assert.Equal(t, []string{"committed"}, dbtest.NotesIn(t, restored))
}

func TestABackupRemovesOnlyTheLeftoversOfKilledOnes(t *testing.T) {
	const unfinishedPrefix = ".tttbot-backup-"
	source := dbtest.FileWith(t, "live")
	t.Chdir(t.TempDir())
	for name, age := range map[string]time.Duration{unfinishedPrefix + "killed": 2 * time.Hour, unfinishedPrefix + "running": 0, "old.db": 2 * time.Hour} {
		require.NoError(t, os.WriteFile(name, nil, 0o600))
		require.NoError(t, os.Chtimes(name, time.Time{}, time.Now().Add(-age)))
	}
	require.NoError(t, Backup(t.Context(), source, "new.db"))
	files, err := filepath.Glob("*")
	require.NoError(t, err)
	assert.Equal(t, []string{unfinishedPrefix + "running", "new.db", "old.db"}, files)
}

func TestARefusedBackupLeavesNothingBehind(t *testing.T) {
	source := storagetest.SQLite(t)
	dbtest.OpenNotes(t, source)
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("letter.txt", []byte("Dear admin"), 0o600))
	require.NoError(t, os.WriteFile("empty.db", nil, 0o600))

	for _, c := range []struct{ source, path, want string }{
		{source, "letter.txt", "never overwrites"},
		{source, source, "never overwrites"},
		{source, "missing/new.db", "cannot write in the folder"},
		{"missing.db", "new.db", "there is no database at"},
		{"empty.db", "new.db", "there is no database at"},
		{"letter.txt", "new.db", "is not an SQLite database"},
		{"postgres://127.0.0.1:0/ttt", "new.db", "pg_dump"},
	} {
		require.ErrorContains(t, Backup(t.Context(), c.source, c.path), c.want)
	}
	require.ErrorIs(t, renameToNew("empty.db", "letter.txt"), os.ErrExist)

	files, err := filepath.Glob("*")
	require.NoError(t, err)
	assert.Equal(t, []string{"empty.db", "letter.txt"}, files)
	letter, err := os.ReadFile("letter.txt")
	require.NoError(t, err)
	assert.Equal(t, "Dear admin", string(letter))
}

func TestAnInterruptedBackupDoesNotWaitForItsReader(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	receiver, stream := io.Pipe()
	defer receiver.Close()
	go func() {
		_, _ = receiver.Read(make([]byte, 1))
		interrupt()
	}()
	assert.ErrorContains(t, BackupTo(ctx, dbtest.FileWith(t, "live"), stream), "the backup was interrupted")
}

func TestADatabaseThatLacksATableIsNeitherBackedUpNorCopied(t *testing.T) {
	source := storagetest.SQLite(t)
	s := dbtest.OpenNotes(t, source)
	require.NoError(t, dbtest.Write(t.Context(), s, `DROP TABLE puzzles`))
	require.NoError(t, s.Close())
	_, copyErr := Copy(t.Context(), source, "postgres://127.0.0.1:0/ttt")
	for _, err := range []error{copyErr, BackupTo(t.Context(), source, io.Discard)} {
		assert.ErrorContains(t, err, source+" is incomplete (it lacks the table puzzles)")
	}
}
