package textfile_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/plumbing/textfile"
)

func write(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file.txt")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestEveryEncodingOfNotepadGivesTheSameText(t *testing.T) {
	for name, content := range map[string]string{
		"UTF-8":             "é1\n",
		"UTF-8 with a mark": "\xef\xbb\xbfé1\n",
		"UTF-16 LE":         "\xff\xfe\xe9\x001\x00\n\x00",
		"UTF-16 BE":         "\xfe\xff\x00\xe9\x001\x00\n",
	} {
		text, err := textfile.Read(write(t, content))
		require.NoError(t, err, name)
		assert.Equal(t, "é1\n", text, name)
	}
}

func TestTheLimitIsExactly64KiB(t *testing.T) {
	for _, size := range []int{0, 1, 65536} {
		text, err := textfile.Read(write(t, strings.Repeat("a", size)))
		require.NoError(t, err)
		assert.Len(t, text, size)
	}
	path := write(t, strings.Repeat("a", 65537))
	_, err := textfile.Read(path)
	require.ErrorIs(t, err, textfile.ErrTooLarge)
	assert.ErrorContains(t, err, path)
}

func TestAnEndlessDeviceIsRefused(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there is no /dev/zero")
	}
	_, err := textfile.Read("/dev/zero")
	assert.ErrorIs(t, err, textfile.ErrTooLarge)
}

func TestAMissingFileKeepsTheSystemsError(t *testing.T) {
	_, err := textfile.Read(filepath.Join(t.TempDir(), "absent"))
	assert.ErrorIs(t, err, fs.ErrNotExist)
}
