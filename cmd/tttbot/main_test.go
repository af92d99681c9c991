package main

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"
)

// runAsProgram, in the environment, makes the test binary behave as tttbot.
const runAsProgram = "RUN_AS_TTTBOT"

func TestMain(m *testing.M) {
	if os.Getenv(runAsProgram) != "" {
		main()
		return
	}
	m.Run()
}

// tttbotCommand prepares the real program, in an empty folder and with only env for
// an environment. It is killed when the test ends. Its proxy is a closed loopback
// port, so that nothing can leave the machine.
func tttbotCommand(t testing.TB, env []string, args ...string) *exec.Cmd {
	t.Helper()
	program, err := os.Executable()
	require.NoError(t, err)
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append([]string{runAsProgram + "=1", "GORACE=atexit_sleep_ms=0 halt_on_error=1", "HTTPS_PROXY=http://127.0.0.1:0"}, env...)
	return cmd
}
