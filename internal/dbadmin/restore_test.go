package dbadmin

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/testkit/dbtest"
	"tttbot/internal/testkit/storagetest"
)

// killedDatabaseWith returns a database as a kill leaves it, with its one note only in the log.
func killedDatabaseWith(t *testing.T, note string) string {
	t.Helper()
	running, path := dbtest.OpenNotes(t, storagetest.SQLite(t)), storagetest.SQLite(t)
	require.NoError(t, dbtest.Write(t.Context(), running, dbtest.InsertNote, 1, note))
	require.NoError(t, copyDatabase(t.Context(), running.Location(), path))
	return path
}

func TestRestoresInARowEachKeepTheDatabaseThatTheyReplace(t *testing.T) {
	live := killedDatabaseWith(t, "live")
	first, err := Restore(t.Context(), live, killedDatabaseWith(t, "Monday"))
	require.NoError(t, err)
	var tuesday bytes.Buffer
	require.NoError(t, BackupTo(t.Context(), dbtest.FileWith(t, "Tuesday"), &tuesday))
	second, err := RestoreFrom(t.Context(), live, &tuesday)
	require.NoError(t, err)

	files, err := filepath.Glob(filepath.Join(filepath.Dir(live), "*"))
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{live, live + ".lock", first.SetAside, second.SetAside}, files)
	assert.Equal(t, []string{"Tuesday"}, dbtest.NotesAt(t, live))
	assert.Equal(t, []string{"Monday"}, dbtest.NotesAt(t, second.SetAside))

	_, err = Restore(t.Context(), live, first.SetAside)
	require.NoError(t, err)
	assert.Equal(t, []string{"live"}, dbtest.NotesAt(t, live))
}

func TestRestoreReplacesAMissingOrDamagedDatabase(t *testing.T) {
	for name, spoil := range map[string]func(path string) error{
		"deleted without its log": os.Remove,
		"not a database":          func(path string) error { return os.WriteFile(path, bytes.Repeat([]byte("junk"), 2000), 0o600) },
		"cut short":               func(path string) error { return os.Truncate(path, 5000) },
	} {
		t.Run(name, func(t *testing.T) {
			live := killedDatabaseWith(t, "live")
			require.NoError(t, spoil(live))
			existed := exists(live)
			done, err := Restore(t.Context(), live, dbtest.FileWith(t, "backup"))
			require.NoError(t, err)
			assert.Equal(t, existed, exists(done.SetAside))
			assert.Equal(t, []string{"backup"}, dbtest.NotesAt(t, live))
		})
	}
}

func TestRestoreKeepsALinkToTheDatabase(t *testing.T) {
	target, link := dbtest.FileWith(t, "live"), storagetest.SQLite(t)
	require.NoError(t, os.Symlink(target, link))
	_, err := Restore(t.Context(), link, dbtest.FileWith(t, "backup"))
	require.NoError(t, err)
	assert.Equal(t, []string{"backup"}, dbtest.NotesAt(t, target))
}

func TestABadBackupIsRefusedAndChangesNothing(t *testing.T) {
	live, good := dbtest.FileWith(t, "live"), dbtest.FileWith(t, "backup")
	whole := dbtest.ContentOf(t, good)
	edited := func(path, statement string) io.Reader {
		db := dbtest.AnotherProgram(t, path)
		_, err := db.ExecContext(t.Context(), statement)
		require.NoError(t, errors.Join(err, db.Close()))
		return bytes.NewReader(dbtest.ContentOf(t, path))
	}
	for _, c := range []struct {
		backup io.Reader
		want   string
	}{
		{bytes.NewReader(nil), "it is empty"},
		{bytes.NewReader([]byte("Dear admin, this is a letter")), "is not an SQLite database"},
		{bytes.NewReader(whole[:len(whole)/2]), "the backup is damaged"},
		{bytes.NewReader(whole[:len(whole)-1]), "the backup is damaged"},
		{bytes.NewReader(dbtest.WithZeroedPage(t, good, "notes")), "the backup is damaged"},
		{io.MultiReader(bytes.NewReader(whole), iotest.ErrReader(io.ErrUnexpectedEOF)), "cannot copy the backup"},
		{rand.NewChaCha8([32]byte{}), "is not an SQLite database"}, // It never ends.
		{edited(storagetest.SQLite(t), `CREATE TABLE songs (title TEXT)`), "is not a whole tttbot database"},
		{edited(dbtest.FileWith(t, "backup"), `DROP TABLE puzzles`), "it lacks the table puzzles"},
		{edited(dbtest.FirstRelease(t), `DROP TABLE seats`), "it lacks the table seats"},
		{edited(good, `INSERT INTO `+database.VersionTable+` (version_id, is_applied) VALUES (9000, true)`), "from a newer tttbot"},
	} {
		_, err := RestoreFrom(t.Context(), live, c.backup)
		require.ErrorContains(t, err, c.want)
		assert.ErrorContains(t, err, "nothing was changed")
	}
	assert.Equal(t, []string{"live"}, dbtest.NotesAt(t, live))
	files, err := filepath.Glob(live + ".re*")
	require.NoError(t, err)
	assert.Empty(t, files)
}

func TestRestoreRefusesWhatItShouldNotReplace(t *testing.T) {
	backup, running, music, browsed := dbtest.FileWith(t, "backup"), storagetest.SQLite(t), storagetest.SQLite(t), dbtest.FileWith(t, "live")
	dbtest.OpenNotes(t, running)
	_, err := dbtest.AnotherProgram(t, music).ExecContext(t.Context(), `CREATE TABLE songs (title TEXT)`)
	require.NoError(t, err)
	_, err = dbtest.AnotherProgram(t, browsed).ExecContext(t.Context(), `SELECT * FROM notes`)
	require.NoError(t, err)

	for source, want := range map[string]string{
		running:                           "a bot is running",
		music:                             "another program's database",
		browsed:                           "another program has locked",
		backup:                            "the bot's database itself",
		t.TempDir():                       "is a folder",
		filepath.Join(t.TempDir(), "a/b"): "does not exist: create it",
		"postgres://127.0.0.1:0/ttt":      "pg_restore",
	} {
		_, err := Restore(t.Context(), source, backup)
		assert.ErrorContains(t, err, want)
	}
}

func TestAnOlderReleasesBackupIsRestoredAndBackedUpBeforeItsMigration(t *testing.T) {
	live := dbtest.FileWith(t, "live")
	_, err := Restore(t.Context(), live, dbtest.FirstRelease(t))
	require.NoError(t, err)
	s := dbtest.OpenNotes(t, live)
	ids, err := s.Reader().Strings(t.Context(), `SELECT id FROM interactions`)
	require.NoError(t, err)
	assert.Equal(t, []string{"42"}, ids)

	require.Equal(t, live+".schema-1", s.UpgradeBackup())
	version, err := database.CheckBackup(t.Context(), s.UpgradeBackup())
	require.NoError(t, err)
	assert.EqualValues(t, 1, version)

	require.NoError(t, s.Close())
	assert.Empty(t, dbtest.OpenNotes(t, live).UpgradeBackup(), "the schema is up to date")
	assert.Empty(t, dbtest.OpenNotes(t, storagetest.SQLite(t)).UpgradeBackup(), "the database is new")
}

func TestAnInterruptedRestoreStopsAtOnceAndDoesNotBlameTheBackup(t *testing.T) {
	live, whole := dbtest.FileWith(t, "live"), dbtest.ContentOf(t, dbtest.FileWith(t, "backup"))
	for _, sent := range []int{1, 5000} {
		for _, senderEnds := range []bool{false, true} {
			ctx, interrupt := context.WithCancel(t.Context())
			stream, sender := io.Pipe()
			go func() {
				_, _ = sender.Write(whole[:sent])
				interrupt()
				if senderEnds { // Ctrl-C ends every program of a pipeline.
					_ = sender.Close()
				}
			}()
			_, err := RestoreFrom(ctx, live, stream)
			require.EqualError(t, err, "the restore was interrupted (context canceled); nothing was changed")
			require.NoError(t, sender.Close())
			assert.NoFileExists(t, live+".restoring")
		}
	}
	assert.Equal(t, []string{"live"}, dbtest.NotesAt(t, live))
}
