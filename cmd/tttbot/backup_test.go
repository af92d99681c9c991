package main

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/testkit/storagetest"
	"tttbot/storage"
)

// assertToolOutput runs a subcommand to its end, and checks its exit code and what it printed.
func assertToolOutput(t *testing.T, cmd *exec.Cmd, wantCode int, want string) {
	t.Helper()
	output, _ := cmd.CombinedOutput() // The exit code tells more.
	assert.Equal(t, wantCode, cmd.ProcessState.ExitCode(), "%s", output)
	assert.Contains(t, string(output), want)
}

func TestBackupNeedsNoTokenAndWorksBesideABot(t *testing.T) {
	source, backup := storagetest.SQLite(t), filepath.Join(t.TempDir(), "backup.db")
	env := []string{"TTT_DATABASE=" + source, "DISCORD_TOKEN_FILE=missing"}
	assertToolOutput(t, tttbotCommand(t, env, "backup", backup), exitSetup, "there is no database at "+source)

	running, err := storage.Open(t.Context(), source)
	require.NoError(t, err)
	defer running.Close()
	assertToolOutput(t, tttbotCommand(t, env, "backup", backup), 0, "Copied "+source+" to "+backup)
	assertToolOutput(t, tttbotCommand(t, env, "backup", backup), 1, "never overwrites")

	restored, err := storage.Open(t.Context(), backup)
	require.NoError(t, err)
	defer restored.Close()
	assert.False(t, restored.Created())
}
