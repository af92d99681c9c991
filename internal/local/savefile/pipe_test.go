//go:build unix

package savefile_test

import (
	"os"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/local/savefile"
)

func TestANamedPipeIsRefusedWithoutWaiting(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, syscall.Mkfifo("unused", 0o600))
	require.NoError(t, syscall.Mkfifo("silent", 0o600))
	writer, err := os.OpenFile("silent", os.O_RDWR, 0)
	require.NoError(t, err)
	defer writer.Close()
	require.NoError(t, os.Symlink("silent", "link"))

	for _, path := range []string{"unused", "silent", "link"} {
		_, err := savefile.Load(path)
		assert.EqualError(t, err, "cannot load "+path+": it is not an ordinary file")
		assert.EqualError(t, savefile.Save(path, sample(t)), "cannot save "+path+": it is not an ordinary file")
		assert.False(t, savefile.WouldReplace(path))
	}
}
