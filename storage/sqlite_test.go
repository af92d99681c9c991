package storage

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/storagetest"
)

// anotherProgram opens an SQLite file as the sqlite3 shell would.
func anotherProgram(t *testing.T, path string) *sql.DB {
	t.Helper()
	db, err := openSQLitePool(path, "_txlock=immediate", 1)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	return db
}

// The driver ignores an option that it does not know.
func TestSQLiteOptionsTakeEffect(t *testing.T) {
	s := openNotes(t, storagetest.SQLite(t))
	assertPragmas := func(q querier, want map[string]string) {
		for pragma, value := range want {
			var got string
			require.NoError(t, q.queryRow(t.Context(), "PRAGMA "+pragma).Scan(&got))
			assert.Equal(t, value, got, pragma)
		}
	}
	require.NoError(t, s.write(t.Context(), func(q querier) error {
		assertPragmas(q, map[string]string{
			"journal_mode": "wal", "synchronous": "2", "secure_delete": "1", "foreign_keys": "1", "busy_timeout": "100", "cache_size": "-512",
		})
		return nil
	}))
	require.NoError(t, s.Ping(t.Context())) // A connection learns the journal mode by reading.
	assertPragmas(s.reader, map[string]string{"journal_mode": "wal", "busy_timeout": "500", "cache_size": "-256"})
	_, err := s.reader.exec(t.Context(), insertNote, 1, "")
	assert.ErrorContains(t, err, "readonly")
}

func TestTheFileHasTheGivenNameAndIsPrivateAndWholeAfterClose(t *testing.T) {
	const name = "100% of games? #1.db"
	t.Chdir(t.TempDir())
	s := openNotes(t, name)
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
	first := openNotes(t, path)
	require.NoError(t, os.Symlink(path, link))
	for _, source := range []string{path, link} {
		_, err := Open(t.Context(), source)
		require.ErrorIs(t, err, ErrSetup)
		require.ErrorContains(t, err, "another tttbot is already using "+source)
	}
	assert.NoError(t, writeSQL(t.Context(), first, insertNote, 1, "undisturbed"))
}

func TestSourcesThatCannotWorkNameTheirCause(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("letter.txt", []byte(strings.Repeat("Dear admin, ", 50)), 0o600))
	require.NoError(t, os.Mkdir("data", 0o700))
	_, err := anotherProgram(t, "music.db").ExecContext(t.Context(), `CREATE TABLE songs (title TEXT)`)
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

func TestAReadOnlyFileOrFolderNamesItsCure(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may write anywhere")
	}
	path := storagetest.SQLite(t)
	require.NoError(t, os.WriteFile(path, nil, 0o400))
	requireRefused(t, path, "give the file and its folder to the user that runs tttbot")

	folder := filepath.Join(t.TempDir(), "data")
	require.NoError(t, os.Mkdir(folder, 0o500))
	requireRefused(t, filepath.Join(folder, "tttbot.db"), "cannot write in the database's folder")
}

func TestALockedDatabaseFailsWritesButNotReads(t *testing.T) {
	path := storagetest.SQLite(t)
	s := openNotes(t, path)
	lock, err := anotherProgram(t, path).BeginTx(t.Context(), nil)
	require.NoError(t, err)

	ctx, cancel := context.WithTimeout(t.Context(), 150*time.Millisecond)
	defer cancel()
	var writers sync.WaitGroup
	for id := range 50 {
		writers.Go(func() { assert.Error(t, writeSQL(ctx, s, insertNote, id, "locked out")) })
	}
	writers.Wait()
	require.ErrorContains(t, writeSQL(t.Context(), s, insertNote, 1, "with no deadline"), "locked")
	assert.Empty(t, notesIn(t, s))

	require.NoError(t, lock.Rollback())
	require.NoError(t, writeSQL(t.Context(), s, insertNote, 1, "free"))
	assert.Equal(t, []string{"free"}, notesIn(t, s))
}

// writeTogether makes writes share one transaction, in the given order, and returns their errors.
// It must run in a synctest bubble.
func writeTogether(t *testing.T, s *Store, notes ...string) []error {
	t.Helper()
	errs := make([]error, len(notes))
	var writers sync.WaitGroup
	_ = s.write(t.Context(), func(querier) error {
		for id, note := range notes {
			writers.Go(func() { errs[id] = writeSQL(t.Context(), s, insertNote, id, note) })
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
		s := openNotes(t, path)
		before, err := os.Stat(path + "-wal")
		require.NoError(t, err)
		assert.Equal(t, make([]error, 20), writeTogether(t, s, make([]string, 20)...))
		after, err := os.Stat(path + "-wal")
		require.NoError(t, err)

		const frame = 24 + 4096 // Each commit logs the pages that it changed.
		assert.EqualValues(t, 2*frame, after.Size()-before.Size(), "a page of the table and one of its index")
		assert.Len(t, notesIn(t, s), 20)
	})
}

func TestAFullDatabaseKeepsExactlyTheWritesThatSucceeded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openNotes(t, storagetest.SQLite(t))
		require.NoError(t, writeSQL(t.Context(), s, `PRAGMA max_page_count = 1`)) // It stops at the present size.

		notes := []string{"before", strings.Repeat("large", 100_000), "after"}
		errs := writeTogether(t, s, notes...)
		assert.Equal(t, faultFull, faultOf(errs[1]))
		require.NoError(t, errs[2])
		var want []string
		for id, err := range errs {
			if err == nil {
				want = append(want, notes[id])
			}
		}
		assert.Equal(t, want, notesIn(t, s))

		require.NoError(t, writeSQL(t.Context(), s, `PRAGMA max_page_count = 100000`))
		assert.NoError(t, writeSQL(t.Context(), s, insertNote, 1, notes[1]))
	})
}

// BenchmarkMove times what a move asks of storage: one read and one single-row write.
func BenchmarkMove(b *testing.B) {
	for _, games := range []int{1, 16, 400} {
		b.Run(fmt.Sprintf("sqlite/games=%d", games), func(b *testing.B) { benchmarkMoves(b, storagetest.SQLite(b), games) })
		b.Run(fmt.Sprintf("postgres/games=%d", games), func(b *testing.B) { benchmarkMoves(b, storagetest.Postgres(b), games) })
	}
}

func benchmarkMoves(b *testing.B, source string, games int) {
	b.Helper()
	s := openNotes(b, source)
	for id := range games {
		require.NoError(b, writeSQL(b.Context(), s, insertNote, id, strings.Repeat("-", 150)))
	}
	move := func(id int, n int64) error {
		ctx, cancel := context.WithTimeout(b.Context(), time.Minute)
		defer cancel()
		var note string
		if err := s.reader.queryRow(ctx, `SELECT note FROM notes WHERE id = $1`, id).Scan(&note); err != nil {
			return err
		}
		return writeSQL(ctx, s, `UPDATE notes SET note = $2 WHERE id = $1`, id, fmt.Sprintf("%150d", n))
	}

	b.ResetTimer()
	var moves atomic.Int64
	var players sync.WaitGroup
	for id := range games {
		players.Go(func() {
			for n := moves.Add(1); n <= int64(b.N); n = moves.Add(1) {
				assert.NoError(b, move(id, n))
			}
		})
	}
	players.Wait()
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "moves/s")
}
