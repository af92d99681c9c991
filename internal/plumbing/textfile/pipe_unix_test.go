//go:build unix

package textfile

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func namedPipe(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	return path
}

func TestANamedPipeWithNoWriterIsRefusedAfterFiveSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, start := namedPipe(t), time.Now()
		_, err := Read(path)
		require.ErrorIs(t, err, ErrSilentPipe)
		assert.ErrorContains(t, err, path)
		assert.Equal(t, 5*time.Second, time.Since(start))
	})
}

func TestANamedPipeIsReadThoughItsWriterComesLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := namedPipe(t)
		time.AfterFunc(time.Second+time.Millisecond, func() { assert.NoError(t, os.WriteFile(path, []byte("late"), 0)) })
		text, err := Read(path)
		require.NoError(t, err)
		assert.Equal(t, "late", text)
	})
}

func TestAPipeWhoseWriterNeverFinishesIsRefused(t *testing.T) {
	reader, writer, err := os.Pipe()
	require.NoError(t, err)
	defer reader.Close()
	defer writer.Close()
	_, err = writer.WriteString("the first half")
	require.NoError(t, err)
	_, err = readPipe(reader, time.Now().Add(10*time.Millisecond))
	assert.ErrorIs(t, err, ErrSilentPipe)
}
