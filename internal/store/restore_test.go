package store

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"testing/iotest"

	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/testkit/storagetest"
	"tttbot/migrations"
)

// databaseWith returns the path of a closed database that holds one note.
func databaseWith(t *testing.T, note string) string {
	t.Helper()
	path := storagetest.SQLite(t)
	s := openNotes(t, path)
	require.NoError(t, writeSQL(t.Context(), s, insertNote, 1, note))
	require.NoError(t, s.Close())
	return path
}

// killedDatabaseWith returns a database as a kill leaves it, with its one note only in the log.
func killedDatabaseWith(t *testing.T, note string) string {
	t.Helper()
	running, path := openNotes(t, storagetest.SQLite(t)), storagetest.SQLite(t)
	require.NoError(t, writeSQL(t.Context(), running, insertNote, 1, note))
	require.NoError(t, copyDatabase(running.Location(), path))
	return path
}

// firstReleaseDatabase returns a database of schema 1 that has seen interaction 42.
func firstReleaseDatabase(t *testing.T) string {
	t.Helper()
	path := storagetest.SQLite(t)
	db := anotherProgram(t, path)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.Files(), goose.WithTableName(versionTable))
	require.NoError(t, err)
	_, err = provider.UpTo(t.Context(), 1)
	require.NoError(t, err)
	_, err = db.ExecContext(t.Context(), `INSERT INTO interactions VALUES (42, 1)`)
	require.NoError(t, errors.Join(err, db.Close()))
	return path
}

func notesAt(t *testing.T, path string) []string {
	t.Helper()
	require.NoError(t, Check(t.Context(), path))
	s := openNotes(t, path)
	defer s.Close()
	return notesIn(t, s)
}

func contentOf(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return content
}

// withZeroedPage returns a database's bytes with the first page of a table overwritten.
func withZeroedPage(t *testing.T, path, table string) []byte {
	t.Helper()
	const pageSize = 4096
	var page int
	db := anotherProgram(t, path)
	require.NoError(t, db.QueryRowContext(t.Context(), `SELECT rootpage FROM sqlite_schema WHERE name = ?`, table).Scan(&page))
	require.NoError(t, db.Close())
	content := contentOf(t, path)
	clear(content[(page-1)*pageSize : page*pageSize])
	return content
}

func TestRestoresInARowEachKeepTheDatabaseThatTheyReplace(t *testing.T) {
	live := killedDatabaseWith(t, "live")
	first, err := Restore(t.Context(), live, killedDatabaseWith(t, "Monday"))
	require.NoError(t, err)
	var tuesday bytes.Buffer
	require.NoError(t, BackupTo(t.Context(), databaseWith(t, "Tuesday"), &tuesday))
	second, err := RestoreFrom(t.Context(), live, &tuesday)
	require.NoError(t, err)

	files, err := filepath.Glob(filepath.Join(filepath.Dir(live), "*"))
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{live, live + ".lock", first.SetAside, second.SetAside}, files)
	assert.Equal(t, []string{"Tuesday"}, notesAt(t, live))
	assert.Equal(t, []string{"Monday"}, notesAt(t, second.SetAside))

	_, err = Restore(t.Context(), live, first.SetAside)
	require.NoError(t, err)
	assert.Equal(t, []string{"live"}, notesAt(t, live))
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
			done, err := Restore(t.Context(), live, databaseWith(t, "backup"))
			require.NoError(t, err)
			assert.Equal(t, existed, exists(done.SetAside))
			assert.Equal(t, []string{"backup"}, notesAt(t, live))
		})
	}
}

func TestRestoreKeepsALinkToTheDatabase(t *testing.T) {
	target, link := databaseWith(t, "live"), storagetest.SQLite(t)
	require.NoError(t, os.Symlink(target, link))
	_, err := Restore(t.Context(), link, databaseWith(t, "backup"))
	require.NoError(t, err)
	assert.Equal(t, []string{"backup"}, notesAt(t, target))
}

func TestABadBackupIsRefusedAndChangesNothing(t *testing.T) {
	live, good := databaseWith(t, "live"), databaseWith(t, "backup")
	whole := contentOf(t, good)
	edited := func(path, statement string) io.Reader {
		db := anotherProgram(t, path)
		_, err := db.ExecContext(t.Context(), statement)
		require.NoError(t, errors.Join(err, db.Close()))
		return bytes.NewReader(contentOf(t, path))
	}
	for _, c := range []struct {
		backup io.Reader
		want   string
	}{
		{bytes.NewReader(nil), "the backup is empty"},
		{bytes.NewReader([]byte("Dear admin, this is a letter")), "is not an SQLite database"},
		{bytes.NewReader(whole[:len(whole)/2]), "the backup is damaged"},
		{bytes.NewReader(whole[:len(whole)-1]), "the backup is damaged"},
		{bytes.NewReader(withZeroedPage(t, good, "notes")), "the backup is damaged"},
		{io.MultiReader(bytes.NewReader(whole), iotest.ErrReader(io.ErrUnexpectedEOF)), "cannot copy the backup"},
		{edited(storagetest.SQLite(t), `CREATE TABLE songs (title TEXT)`), "cannot be read as a tttbot database"},
		{edited(good, `INSERT INTO `+versionTable+` (version_id, is_applied) VALUES (9000, true)`), "from a newer tttbot"},
	} {
		_, err := RestoreFrom(t.Context(), live, c.backup)
		require.ErrorContains(t, err, c.want)
		assert.ErrorContains(t, err, "nothing was changed")
	}
	assert.Equal(t, []string{"live"}, notesAt(t, live))
	files, err := filepath.Glob(live + ".re*")
	require.NoError(t, err)
	assert.Empty(t, files)
}

func TestRestoreRefusesWhatItShouldNotReplace(t *testing.T) {
	backup, running, music, browsed := databaseWith(t, "backup"), storagetest.SQLite(t), storagetest.SQLite(t), databaseWith(t, "live")
	openNotes(t, running)
	_, err := anotherProgram(t, music).ExecContext(t.Context(), `CREATE TABLE songs (title TEXT)`)
	require.NoError(t, err)
	_, err = anotherProgram(t, browsed).ExecContext(t.Context(), `SELECT * FROM notes`)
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
	live := databaseWith(t, "live")
	_, err := Restore(t.Context(), live, firstReleaseDatabase(t))
	require.NoError(t, err)
	s := openNotes(t, live)
	ids, err := collect(t.Context(), s.reader, only[int], `SELECT id FROM interactions`)
	require.NoError(t, err)
	assert.Equal(t, []int{42}, ids)

	require.Equal(t, live+".schema-1", s.UpgradeBackup())
	version, err := checkBackup(t.Context(), s.UpgradeBackup())
	require.NoError(t, err)
	assert.EqualValues(t, 1, version)

	require.NoError(t, s.Close())
	assert.Empty(t, openNotes(t, live).UpgradeBackup(), "the schema is up to date")
	assert.Empty(t, openNotes(t, storagetest.SQLite(t)).UpgradeBackup(), "the database is new")
}

func TestNoMigrationRunsWithoutItsBackup(t *testing.T) {
	path := firstReleaseDatabase(t)
	require.NoError(t, os.Mkdir(path+".schema-1", 0o700))
	before := contentOf(t, path)
	_, err := Open(t.Context(), path)
	require.ErrorContains(t, err, "back the database up before its upgrade")
	assert.Equal(t, before, contentOf(t, path))
}
