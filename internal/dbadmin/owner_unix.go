//go:build unix

package dbadmin

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner gives a file to the owner of model. It does nothing unless this is root,
// since any other user can neither give a file away nor reach another's database.
func copyOwner(path string, model fs.FileInfo) error {
	owner, ok := model.Sys().(*syscall.Stat_t)
	if !ok || os.Geteuid() != 0 {
		return nil
	}
	return os.Lchown(path, int(owner.Uid), int(owner.Gid))
}
