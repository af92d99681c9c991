// Package storagetest gives tests empty databases on both engines.
package storagetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

// serverVariable names the URL of a PostgreSQL database in which tests may create schemas.
const serverVariable = "TTT_TEST_POSTGRES"

// Sources runs test twice, with the source of an empty database: on SQLite, and on PostgreSQL.
func Sources(t *testing.T, test func(t *testing.T, source string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// SQLite returns the path of a file that does not exist yet.
func SQLite(t testing.TB) string {
	t.Helper()
	return filepath.Join(t.TempDir(), "tttbot.db")
}

// Postgres returns the URL of an empty schema, which is dropped when the test ends.
// Its connections have the schema's name as their application_name. Where no server
// is named the test is skipped, or fails if this is CI.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv(serverVariable)
	if server == "" {
		require.Empty(t, os.Getenv("CI"), "CI must set %s", serverVariable)
		t.Skipf("set %s to a postgres:// URL to run this test", serverVariable)
	}
	source, err := url.Parse(server)
	require.NoError(t, err)

	schema := "test_" + strings.ToLower(rand.Text())
	execute(t, server, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { execute(t, server, "DROP SCHEMA "+schema+" CASCADE") })

	options := source.Query()
	options.Set("search_path", schema)
	options.Set("application_name", schema)
	source.RawQuery = options.Encode()
	return source.String()
}

func execute(t testing.TB, server, statement string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context()) // Clean-ups run after the test's context ends.
	conn, err := pgx.Connect(ctx, server)
	require.NoError(t, err)
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	require.NoError(t, err)
}
