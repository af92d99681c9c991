//go:build unix

package dbadmin

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/testkit/dbtest"
	"tttbot/internal/testkit/storagetest"
)

const nobody = 65534

func TestRootRestoresForTheOwnerOfTheDatabaseOrElseOfItsFolder(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	backup, path := dbtest.FileWith(t, "backup"), storagetest.SQLite(t)
	for _, step := range []struct {
		owned string
		owner int
	}{{filepath.Dir(path), nobody}, {path, nobody - 1}} {
		require.NoError(t, os.Chown(step.owned, step.owner, step.owner))
		_, err := Restore(t.Context(), path, backup)
		require.NoError(t, err)
		files, err := filepath.Glob(path + "*")
		require.NoError(t, err)
		require.Contains(t, files, path+".lock")
		for _, file := range files {
			info, err := os.Stat(file)
			require.NoError(t, err)
			assert.EqualValues(t, step.owner, info.Sys().(*syscall.Stat_t).Uid, file)
		}
	}
}
