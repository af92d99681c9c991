//go:build unix

package database_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/testkit/dbtest"
	"tttbot/internal/testkit/storagetest"
)

// behindPgBouncer returns the URL of an empty schema, reached through PgBouncer in transaction mode.
func behindPgBouncer(t *testing.T) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		t.Skip("put pgbouncer on the PATH to run this test")
	}
	server, err := pgx.ParseConfig(storagetest.Postgres(t))
	require.NoError(t, err)
	folder := ordinaryUsersFolder(t) // PgBouncer refuses to run as root.
	users, settings := filepath.Join(folder, "users"), filepath.Join(folder, "ini")
	require.NoError(t, os.WriteFile(users, fmt.Appendf(nil, "%q %q\n", server.User, server.Password), 0o600))

	free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, free.Close())
	require.NoError(t, os.WriteFile(settings, fmt.Appendf(nil, `[databases]
pooled = host=%s port=%d dbname=%s connect_query='SET search_path = %s'
[pgbouncer]
pool_mode = transaction
default_pool_size = 4
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = trust
auth_file = %s
`, server.Host, server.Port, server.Database, server.RuntimeParams["search_path"], free.Addr().(*net.TCPAddr).Port, users), 0o600))

	pooler := exec.CommandContext(t.Context(), program, settings)
	if os.Getuid() == 0 {
		require.NoError(t, syscall.Seteuid(0))
		pooler.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	require.NoError(t, pooler.Start())
	t.Cleanup(func() { _ = pooler.Wait() }) // The end of the test kills it.
	require.Eventually(t, func() bool {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", free.Addr().String())
		return err == nil && conn.Close() == nil
	}, time.Minute, 10*time.Millisecond)
	return fmt.Sprintf("postgres://%s@%s/pooled?sslmode=disable", server.User, free.Addr())
}

// From version 1.24, PgBouncer handles prepared statements by default, and needs no cure.
func TestPgBouncerWorksOrIsRefusedAtTheStartWithACureThatWorks(t *testing.T) {
	const cure = "default_query_exec_mode=cache_describe"
	source := behindPgBouncer(t)
	if db, err := database.Open(t.Context(), source); err == nil {
		require.NoError(t, db.Close())
	} else {
		requireRefused(t, source, cure)
		source += "&" + cure
	}

	db := dbtest.OpenNotes(t, source)
	var writers sync.WaitGroup
	for id := range 50 {
		writers.Go(func() { assert.NoError(t, dbtest.Write(t.Context(), db, dbtest.InsertNote, id, "pooled")) })
	}
	writers.Wait()
	assert.Len(t, dbtest.NotesIn(t, db), 50)
	assert.NoError(t, dbtest.Check(t, source))
}
