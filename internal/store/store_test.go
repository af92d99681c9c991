package store

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/testkit/storagetest"
)

// openNotes opens a store with one more table, notes, for tests of the engines.
func openNotes(t testing.TB, source string) *Store {
	t.Helper()
	s, err := Open(t.Context(), source)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	require.NoError(t, writeSQL(t.Context(), s, `CREATE TABLE IF NOT EXISTS notes (id BIGINT PRIMARY KEY, note TEXT NOT NULL)`))
	return s
}

func writeSQL(ctx context.Context, s *Store, statement string, args ...any) error {
	return s.write(ctx, func(q querier) error {
		_, err := q.exec(ctx, statement, args...)
		return err
	})
}

const insertNote = `INSERT INTO notes (note, id) VALUES ($2, $1)`

func notesIn(t testing.TB, s *Store) []string {
	t.Helper()
	notes, err := collect(t.Context(), s.reader, only[string], `SELECT note FROM notes ORDER BY id`)
	require.NoError(t, err)
	return notes
}

func TestAWriteOutlivesItsStore(t *testing.T) {
	storagetest.Sources(t, func(t *testing.T, source string) {
		first := openNotes(t, source)
		assert.True(t, first.Created())
		require.NoError(t, first.Ping(t.Context()))
		require.NoError(t, writeSQL(t.Context(), first, insertNote, 1, "costs $1"))
		require.NoError(t, first.Close())
		require.Error(t, first.Ping(t.Context()))
		require.Error(t, writeSQL(t.Context(), first, insertNote, 2, "too late"))

		second := openNotes(t, source)
		assert.False(t, second.Created())
		assert.Equal(t, []string{"costs $1"}, notesIn(t, second))
	})
}

func TestAChangeThatFailsOrPanicsIsUndoneAlone(t *testing.T) {
	storagetest.Sources(t, func(t *testing.T, source string) {
		s, ctx := openNotes(t, source), t.Context()
		refusal := errors.New("refused")
		write := func(id int, note string, end func() error) error {
			return s.write(ctx, func(q querier) error {
				_, err := q.exec(ctx, insertNote, id, note)
				assert.NoError(t, err)
				return end()
			})
		}

		var want []string
		var writers sync.WaitGroup
		for id := 0; id < 300; id += 3 {
			want = append(want, "kept")
			writers.Go(func() { assert.NoError(t, write(id, "kept", func() error { return nil })) })
			writers.Go(func() { assert.Same(t, refusal, write(id+1, "refused", func() error { return refusal })) })
			writers.Go(func() {
				assert.PanicsWithValue(t, "bug", func() { _ = write(id+2, "panicked", func() error { panic("bug") }) })
			})
		}
		writers.Wait()
		assert.Equal(t, want, notesIn(t, s))
	})
}

func TestAWriteIsCommittedExactlyWhenItReportsSo(t *testing.T) {
	storagetest.Sources(t, func(t *testing.T, source string) {
		s := openNotes(t, source)
		var writers sync.WaitGroup
		for id := range 60 {
			writers.Go(func() {
				// The deadlines fall before, in and after the writes.
				ctx, cancel := context.WithTimeout(t.Context(), time.Duration(id*id)*20*time.Microsecond)
				defer cancel()
				err := writeSQL(ctx, s, insertNote, id, "")

				var stored bool
				assert.NoError(t, s.reader.queryRow(t.Context(), `SELECT COUNT(*) > 0 FROM notes WHERE id = $1`, id).Scan(&stored))
				assert.Equal(t, err == nil, stored, "write %d returned %v", id, err)
			})
		}
		writers.Wait()
	})
}

func TestANewerSchemaIsRefused(t *testing.T) {
	storagetest.Sources(t, func(t *testing.T, source string) {
		s := openNotes(t, source)
		require.NoError(t, writeSQL(t.Context(), s, `INSERT INTO `+versionTable+` (version_id, is_applied) VALUES (9000, true)`))
		require.NoError(t, s.Close())
		requireRefused(t, source, "newer tttbot (its schema is version 9000")
	})
}

// requireRefused asserts that Check and Open both turn source down as a set-up error.
func requireRefused(t *testing.T, source, want string) {
	t.Helper()
	checkErr := Check(t.Context(), source)
	_, openErr := Open(t.Context(), source)
	for _, err := range []error{checkErr, openErr} {
		require.ErrorIs(t, err, ErrSetup)
		require.ErrorContains(t, err, want)
		require.NotContains(t, err.Error(), "hunter2")
	}
}

func TestCheckCreatesNothingAndWorksBesideABot(t *testing.T) {
	storagetest.Sources(t, func(t *testing.T, source string) {
		require.NoError(t, Check(t.Context(), source))
		assert.NoFileExists(t, source)
		s := openNotes(t, source)
		assert.True(t, s.Created())
		require.NoError(t, s.write(t.Context(), func(querier) error { return Check(t.Context(), source) }))
	})
}
