package database_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/testkit/dbtest"
	"tttbot/internal/testkit/storagetest"
)

func TestAWriteIsThereAfterReopening(t *testing.T) {
	storagetest.Sources(t, func(t *testing.T, source string) {
		first := dbtest.OpenNotes(t, source)
		assert.True(t, first.Created())
		require.NoError(t, first.Ping(t.Context()))
		require.NoError(t, dbtest.Write(t.Context(), first, dbtest.InsertNote, 1, "costs $1"))
		require.NoError(t, first.Close())
		require.Error(t, first.Ping(t.Context()))
		require.Error(t, dbtest.Write(t.Context(), first, dbtest.InsertNote, 2, "too late"))

		second := dbtest.OpenNotes(t, source)
		assert.False(t, second.Created())
		assert.Equal(t, []string{"costs $1"}, dbtest.NotesIn(t, second))
	})
}

func TestAChangeThatFailsOrPanicsIsUndoneAlone(t *testing.T) {
	storagetest.Sources(t, func(t *testing.T, source string) {
		s, ctx := dbtest.OpenNotes(t, source), t.Context()
		refusal := errors.New("refused")
		write := func(id int, note string, end func() error) error {
			return s.Write(ctx, func(q database.Querier) error {
				_, err := q.Exec(ctx, dbtest.InsertNote, id, note)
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
		assert.Equal(t, want, dbtest.NotesIn(t, s))
	})
}

func TestAWriteIsCommittedExactlyWhenItReportsSo(t *testing.T) {
	storagetest.Sources(t, func(t *testing.T, source string) {
		s := dbtest.OpenNotes(t, source)
		var writers sync.WaitGroup
		for id := range 60 {
			writers.Go(func() {
				// The deadlines fall before, in and after the writes.
				ctx, cancel := context.WithTimeout(t.Context(), time.Duration(id*id)*20*time.Microsecond)
				defer cancel()
				err := dbtest.Write(ctx, s, dbtest.InsertNote, id, "")

				var stored bool
				assert.NoError(t, s.Reader().QueryRow(t.Context(), `SELECT COUNT(*) > 0 FROM notes WHERE id = $1`, id).Scan(&stored))
				assert.Equal(t, err == nil, stored, "write %d returned %v", id, err)
			})
		}
		writers.Wait()
	})
}

func TestANewerSchemaIsRefused(t *testing.T) {
	storagetest.Sources(t, func(t *testing.T, source string) {
		s := dbtest.OpenNotes(t, source)
		require.NoError(t, dbtest.Write(t.Context(), s, `INSERT INTO `+database.VersionTable+` (version_id, is_applied) VALUES (9000, true)`))
		require.NoError(t, s.Close())
		requireRefused(t, source, "newer tttbot (its schema is version 9000")
	})
}

// requireRefused asserts that Check and Open both turn source down as a set-up error.
func requireRefused(t *testing.T, source, want string) {
	t.Helper()
	checkErr := dbtest.Check(t, source)
	_, openErr := database.Open(t.Context(), source)
	for _, err := range []error{checkErr, openErr} {
		require.ErrorIs(t, err, database.ErrSetup)
		require.ErrorContains(t, err, want)
		require.NotContains(t, err.Error(), "hunter2")
	}
}

func TestCheckCreatesNothingAndWorksBesideABot(t *testing.T) {
	storagetest.Sources(t, func(t *testing.T, source string) {
		require.NoError(t, dbtest.Check(t, source))
		assert.NoFileExists(t, source)
		s := dbtest.OpenNotes(t, source)
		assert.True(t, s.Created())
		require.NoError(t, s.Write(t.Context(), func(database.Querier) error { return dbtest.Check(t, source) }))
	})
}

func TestAMissingTableOrColumnFailsTheChecks(t *testing.T) {
	for statement, want := range map[string]string{
		"DROP TABLE puzzles":                     "it lacks the table puzzles",
		"ALTER TABLE guilds DROP COLUMN threads": "it lacks the column guilds.threads",
	} {
		t.Run(want, func(t *testing.T) {
			storagetest.Sources(t, func(t *testing.T, source string) {
				s := dbtest.OpenNotes(t, source)
				require.NoError(t, dbtest.Write(t.Context(), s, statement))
				schemaErr := s.CheckSchema(t.Context())
				require.NoError(t, s.Close())
				for _, err := range []error{schemaErr, dbtest.Check(t, source)} {
					require.ErrorIs(t, err, database.ErrSetup)
					assert.ErrorContains(t, err, want)
				}
			})
		})
	}
}
