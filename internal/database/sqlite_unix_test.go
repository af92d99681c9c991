//go:build unix

package database_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/dbadmin"
	"tttbot/internal/testkit/dbtest"
	"tttbot/internal/testkit/storagetest"
)

// These tests change the user or the limits of the whole process, so none of them is parallel.

const nobody = 65534

// ordinaryUsersFolder runs the rest of a test without root's rights, and returns a folder of its own.
func ordinaryUsersFolder(t *testing.T) string {
	t.Helper()
	if os.Geteuid() == 0 {
		require.NoError(t, syscall.Seteuid(nobody))
		t.Cleanup(func() { require.NoError(t, syscall.Seteuid(0)) })
	}
	return t.TempDir()
}

func TestAFileOrFolderThatCannotBeWrittenNamesItsCure(t *testing.T) {
	folder := ordinaryUsersFolder(t)
	for suffix, mode := range map[string]os.FileMode{"": 0o400, "-wal": 0o400, "-shm": 0o400, ".lock": 0} {
		path := dbtest.FileWith(t, "live")
		require.NoError(t, os.WriteFile(path+suffix, []byte("-"), 0o600))
		require.NoError(t, os.Chmod(path+suffix, mode))
		requireRefused(t, path, path+suffix+": permission denied): give")
	}
	require.NoError(t, os.Chmod(folder, 0o500))
	requireRefused(t, filepath.Join(folder, "tttbot.db"), "cannot write in the database's folder")
}

func TestANamedPipeIsNeitherADatabaseNorABackup(t *testing.T) {
	pipe := storagetest.SQLite(t)
	require.NoError(t, syscall.Mkfifo(pipe, 0o600))
	requireRefused(t, pipe, "is a pipe")
	assert.ErrorContains(t, dbadmin.BackupTo(t.Context(), pipe, io.Discard), "is a pipe")
	_, err := dbadmin.Restore(t.Context(), storagetest.SQLite(t), pipe)
	assert.ErrorContains(t, err, "not an ordinary file")
}

// withFullDisk calls test while no file can grow past half of the room that the bot asks for.
func withFullDisk(t *testing.T, test func()) {
	t.Helper()
	var usual syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: database.MinRoom / 2, Max: usual.Max}))
	defer func() { require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) }()
	test()
}

func TestAFullDiskFailsTheChecksUntilThereIsRoom(t *testing.T) {
	// The limit would also hit the log that go test has this process write, so a child runs the test.
	if os.Getenv("IN_CHILD") == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "IN_CHILD=1")
		output, err := child.CombinedOutput()
		require.NoError(t, err, "%s", output)
		require.Contains(t, string(output), "--- PASS: "+t.Name())
		return
	}
	path, stopped := dbtest.FileWith(t, "live"), dbtest.FileWith(t, "stopped")
	s := dbtest.OpenNotes(t, path)
	var checkErr, pingErr, backupErr, restoreErr error
	withFullDisk(t, func() {
		checkErr, pingErr, backupErr = dbtest.Check(t, path), s.Ping(t.Context()), dbadmin.BackupTo(t.Context(), path, io.Discard)
		_, restoreErr = dbadmin.Restore(t.Context(), stopped, path)
	})
	for _, err := range []error{checkErr, pingErr, backupErr} {
		require.ErrorIs(t, err, database.ErrSetup)
		assert.ErrorContains(t, err, "make room")
	}
	require.ErrorContains(t, restoreErr, "nothing was changed")
	assert.Equal(t, []string{"stopped"}, dbtest.NotesAt(t, stopped))
	assert.NoError(t, s.Ping(t.Context()))
	leftovers, err := filepath.Glob(filepath.Join(filepath.Dir(path), ".tttbot-*"))
	require.NoError(t, err)
	assert.Empty(t, leftovers)
}
