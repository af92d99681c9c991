package database_test

import (
	"context"
	"database/sql"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/testkit/storagetest"
)

func TestOnlyTheShardsOfTheLatestTotalAreReported(t *testing.T) {
	storagetest.Sources(t, func(t *testing.T, source string) {
		db, err := database.Open(t.Context(), source)
		require.NoError(t, err)
		require.NoError(t, db.Write(t.Context(), func(q database.Querier) error {
			_, err := q.Exec(t.Context(), "INSERT INTO shards (total, shard, heard_at) VALUES (1, 0, 5000), (3, 0, 9000), (3, 2, 4000)")
			return err
		}))
		require.NoError(t, db.Close())
		found, err := database.FindBots(t.Context(), source)
		require.NoError(t, err)
		assert.Equal(t, database.Presence{Heard: []time.Time{time.UnixMilli(9000), {}, time.UnixMilli(4000)}}, found)
	})
}

func TestABotsPresenceDoesNotHoldUpVacuuming(t *testing.T) {
	source := storagetest.Postgres(t)
	db, err := database.Open(t.Context(), source)
	require.NoError(t, err)
	defer db.Close()
	ctx, stop := context.WithCancel(t.Context())
	watched := make(chan error)
	go func() { watched <- db.Watch(ctx) }()
	defer func() { stop(); assert.NoError(t, <-watched) }()

	server, err := sql.Open("pgx", source)
	require.NoError(t, err)
	defer server.Close()
	require.Eventually(t, func() bool {
		var harmless bool
		err := server.QueryRowContext(ctx, `SELECT backend_xid IS NULL AND backend_xmin IS NULL FROM pg_stat_activity JOIN pg_locks USING (pid)
			WHERE locktype = 'advisory' AND mode = 'ShareLock' AND objid = hashtext(current_schema())::oid AND datname = current_database()`).Scan(&harmless)
		return err == nil && harmless
	}, 10*time.Second, 20*time.Millisecond)
}
