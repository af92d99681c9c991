//go:build unix

package main

import (
	"database/sql"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/testkit/storagetest"
)

func TestTheDoctorTellsARunningBotFromAFrozenAndAKilledOne(t *testing.T) {
	t.Parallel()
	for _, transport := range []string{"gateway", "http"} {
		t.Run(transport, func(t *testing.T) {
			storagetest.Sources(t, func(t *testing.T, source string) {
				in := newInstallation(t, "TTT_DATABASE="+source, "TTT_TRANSPORT="+transport, "TTT_LISTEN=127.0.0.1:0")
				assert.Regexp(t, "warn +bot +no bot is running.*never", in.doctor(0))
				p := in.launch()
				p.awaitOutput("commands registered")
				awaitHeartbeat(t, source)
				assert.Regexp(t, `ok +bot +running; .* \d+s ago`, in.doctor(0))

				freezeForAMinute(t, p, source)
				assert.Regexp(t, `FAIL +bot +running, but .* 1m\d+s ago`, in.doctor(1))

				require.NoError(t, p.cmd.Process.Kill())
				awaitPresence(t, source, func(p database.Presence) bool { return !p.Running })
				assert.Regexp(t, `warn +bot +no bot is running.* 1m\d+s ago`, in.doctor(0))
			})
		})
	}
}

// freezeForAMinute stops the process, and moves its last heartbeat back so that the test need not wait.
func freezeForAMinute(t *testing.T, p *installedProcess, source string) {
	t.Helper()
	driver := "sqlite3"
	if database.IsPostgres(source) {
		driver = "pgx"
	}
	db, err := sql.Open(driver, source)
	require.NoError(t, err)
	defer db.Close()
	tx, err := db.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	defer tx.Rollback()
	// Writing first makes sure that the bot is not frozen while it holds the lock.
	_, err = tx.ExecContext(t.Context(), "UPDATE shards SET heard_at = heard_at - 60000")
	require.NoError(t, err)
	require.NoError(t, p.cmd.Process.Signal(syscall.SIGSTOP))
	var status syscall.WaitStatus
	_, err = syscall.Wait4(p.cmd.Process.Pid, &status, syscall.WUNTRACED, nil)
	require.NoError(t, err)
	require.NoError(t, tx.Commit())
}
