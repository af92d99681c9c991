package database_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/testkit/dbtest"
	"tttbot/internal/testkit/storagetest"
)

// The driver ignores an option that it does not know.
func TestSQLiteOptionsTakeEffect(t *testing.T) {
	s := dbtest.OpenNotes(t, storagetest.SQLite(t))
	assertPragmas := func(q database.Querier, want map[string]string) {
		for pragma, value := range want {
			var got string
			require.NoError(t, q.QueryRow(t.Context(), "PRAGMA "+pragma).Scan(&got))
			assert.Equal(t, value, got, pragma)
		}
	}
	require.NoError(t, s.Write(t.Context(), func(q database.Querier) error {
		assertPragmas(q, map[string]string{
			"journal_mode": "wal", "synchronous": "2", "secure_delete": "1", "foreign_keys": "1",
			"busy_timeout": "100", "cache_size": "-512", "journal_size_limit": "16777216",
		})
		return nil
	}))
	require.NoError(t, s.Ping(t.Context())) // A connection learns the journal mode by reading.
	assertPragmas(s.Reader(), map[string]string{"journal_mode": "wal", "busy_timeout": "500", "cache_size": "-256"})
	_, err := s.Reader().Exec(t.Context(), dbtest.InsertNote, 1, "")
	assert.ErrorContains(t, err, "readonly")
}

func TestTheFileHasTheGivenNameAndIsPrivateAndWholeAfterClose(t *testing.T) {
	const name = "100% of games? #1.db"
	t.Chdir(t.TempDir())
	s := dbtest.OpenNotes(t, name)
	require.NoError(t, s.Ping(t.Context()))
	require.NoError(t, s.Close())

	assert.True(t, filepath.IsAbs(s.Location()))
	files, err := filepath.Glob("*")
	require.NoError(t, err)
	assert.Equal(t, []string{name, name + ".lock"}, files)
	info, err := os.Stat(s.Location())
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())
}

func TestASecondBotOnTheSameFileIsRefused(t *testing.T) {
	path, link := storagetest.SQLite(t), storagetest.SQLite(t)
	first := dbtest.OpenNotes(t, path)
	require.NoError(t, os.Symlink(path, link))
	for _, source := range []string{path, link} {
		_, err := database.Open(t.Context(), source)
		require.ErrorIs(t, err, database.ErrSetup)
		require.ErrorContains(t, err, "another tttbot is already using "+source)
	}
	assert.NoError(t, dbtest.Write(t.Context(), first, dbtest.InsertNote, 1, "undisturbed"))
}

func TestSourcesThatCannotWorkNameTheirCause(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("letter.txt", []byte(strings.Repeat("Dear admin, ", 50)), 0o600))
	require.NoError(t, os.Mkdir("data", 0o700))
	_, err := dbtest.AnotherProgram(t, "music.db").ExecContext(t.Context(), `CREATE TABLE songs (title TEXT)`)
	require.NoError(t, err)
	music, err := os.ReadFile("music.db")
	require.NoError(t, err)

	for source, want := range map[string]string{
		"missing/tttbot.db":         "missing does not exist: create it",
		"letter.txt/tttbot.db":      "cannot write in the database's folder",
		"data":                      "is a folder",
		"letter.txt":                "is not an SQLite database",
		"music.db":                  "another program's database",
		"":                          "neither a file's path nor a PostgreSQL URL",
		":memory:":                  "neither",
		"mysql://me:hunter2@db/ttt": "neither",
		"postgres:/me:hunter2@db":   "neither",
		"dbname=a password=hunter2": "neither",
	} {
		t.Run(source, func(t *testing.T) { requireRefused(t, source, want) })
	}
	after, err := os.ReadFile("music.db")
	require.NoError(t, err)
	assert.Equal(t, music, after)
}
