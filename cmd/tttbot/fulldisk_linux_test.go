package main

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

func TestReadinessFollowsTheRoomOnTheDisk(t *testing.T) {
	in := newInstallation(t, "TTT_LISTEN=127.0.0.1:0")
	bot := in.startBot()
	readyWithFilesUpTo := func(size uint64) (int, string) {
		limit := unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}
		require.NoError(t, unix.Prlimit(bot.cmd.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
		return fetchRoute(t, bot.monitoringURL()+"/readyz")
	}

	status, reason := readyWithFilesUpTo(16 << 10)
	assert.Equal(t, http.StatusServiceUnavailable, status)
	assert.Contains(t, reason, "cannot be read or written")
	assert.NotContains(t, reason, in.database)

	status, _ = readyWithFilesUpTo(unix.RLIM_INFINITY)
	assert.Equal(t, http.StatusOK, status)
	in.playAGame()
}
