// Package dbtest makes databases with known content, for tests of the engines and of backups.
package dbtest

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"testing"

	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/testkit/storagetest"
	"tttbot/migrations"
)

// OpenNotes opens a database with one more table, notes.
func OpenNotes(t testing.TB, source string) *database.DB {
	t.Helper()
	s, err := database.Open(t.Context(), source)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	require.NoError(t, Write(t.Context(), s, `CREATE TABLE IF NOT EXISTS notes (id BIGINT PRIMARY KEY, note TEXT NOT NULL)`))
	return s
}

// Write runs one statement as a transaction.
func Write(ctx context.Context, s *database.DB, statement string, args ...any) error {
	return s.Write(ctx, func(q database.Querier) error {
		_, err := q.Exec(ctx, statement, args...)
		return err
	})
}

// InsertNote takes an id and a note.
const InsertNote = `INSERT INTO notes (note, id) VALUES ($2, $1)`

// NotesIn lists the notes in the order of their ids.
func NotesIn(t testing.TB, s *database.DB) []string {
	t.Helper()
	notes, err := s.Reader().Strings(t.Context(), `SELECT note FROM notes ORDER BY id`)
	require.NoError(t, err)
	return notes
}

// NotesAt is [NotesIn] for a closed file, which must also pass [Check].
func NotesAt(t *testing.T, path string) []string {
	t.Helper()
	require.NoError(t, Check(t, path))
	s := OpenNotes(t, path)
	defer s.Close()
	return NotesIn(t, s)
}

// Check is the error of examining a database.
func Check(t *testing.T, source string) error {
	t.Helper()
	_, err := database.Examine(t.Context(), source)
	return err
}

// FileWith returns the path of a closed database that holds one note.
func FileWith(t *testing.T, note string) string {
	t.Helper()
	path := storagetest.SQLite(t)
	s := OpenNotes(t, path)
	require.NoError(t, Write(t.Context(), s, InsertNote, 1, note))
	require.NoError(t, s.Close())
	return path
}

// FirstRelease returns a database of schema 1 that has seen interaction 42.
func FirstRelease(t *testing.T) string {
	t.Helper()
	path := storagetest.SQLite(t)
	db := AnotherProgram(t, path)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.Files(), goose.WithTableName(database.VersionTable))
	require.NoError(t, err)
	_, err = provider.UpTo(t.Context(), 1)
	require.NoError(t, err)
	_, err = db.ExecContext(t.Context(), `INSERT INTO interactions VALUES (42, 1)`)
	require.NoError(t, errors.Join(err, db.Close()))
	return path
}

// ContentOf returns the bytes of a file.
func ContentOf(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return content
}

// WithZeroedPage returns a database's bytes with the first page of a table overwritten.
func WithZeroedPage(t *testing.T, path, table string) []byte {
	t.Helper()
	const pageSize = 4096
	var page int
	db := AnotherProgram(t, path)
	require.NoError(t, db.QueryRowContext(t.Context(), `SELECT rootpage FROM sqlite_schema WHERE name = ?`, table).Scan(&page))
	require.NoError(t, db.Close())
	content := ContentOf(t, path)
	clear(content[(page-1)*pageSize : page*pageSize])
	return content
}

// AnotherProgram opens an SQLite file as the sqlite3 shell would.
func AnotherProgram(t *testing.T, path string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite3", path+"?_txlock=immediate")
	require.NoError(t, err)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	return db
}
