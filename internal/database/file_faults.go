package database

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"syscall"
)

// A fault is a kind of SQLite error. The driver's own codes do not exist without cgo.
type fault int

const (
	faultOther fault = iota
	faultBusy
	faultFull
	faultDamaged
	faultAccess
)

// errDamaged marks damage that a check found, as opposed to damage that a statement ran into.
var errDamaged = errors.New("the check of its pages failed")

// IsDamage reports whether err says that a file is damaged, or is no SQLite database.
func IsDamage(err error) bool { return errors.Is(err, errDamaged) || faultOf(err) == faultDamaged }

// isNoRoom reports whether the system refused a write for lack of space, quota or allowed file size.
func isNoRoom(err error) bool {
	code, _ := errors.AsType[syscall.Errno](err)
	if runtime.GOOS == "windows" {
		const handleDiskFull, diskFull, quotaExceeded = 39, 112, 1295
		return code == handleDiskFull || code == diskFull || code == quotaExceeded
	}
	return code == syscall.ENOSPC || code == syscall.EDQUOT || code == syscall.EFBIG
}

// Explain adds the cure to an error, and makes it an [ErrSetup] if only an admin can cure it.
func (f *File) Explain(err error) error {
	switch {
	case errors.Is(err, ErrSetup):
		return err
	case errors.Is(err, errIncomplete):
		return SetupErrorf("the database %s is incomplete (%w): put a backup in its place with `tttbot restore FILE`", f.path, err)
	case IsDamage(err):
		return SetupErrorf("%s is not an SQLite database, or is damaged (%w): "+
			"put a backup in its place with `tttbot restore FILE`, or point TTT_DATABASE at a new file", f.path, err)
	case faultOf(err) == faultFull || isNoRoom(err):
		return SetupErrorf("the disk that holds %s is full (%w): make room on it", f.path, err)
	case faultOf(err) == faultAccess:
		return f.folderError(err)
	case faultOf(err) == faultBusy:
		return fmt.Errorf("another program has locked %s (%w): close it and try again", f.path, err)
	default:
		return fmt.Errorf("database %s: %w", f.path, err)
	}
}

// folderError explains why a file could not be written in the database's folder.
func (f *File) folderError(err error) error {
	folder := filepath.Dir(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return SetupErrorf("the database's folder %s does not exist: create it, or point TTT_DATABASE elsewhere", folder)
	case isNoRoom(err):
		return f.Explain(err)
	default:
		return SetupErrorf("cannot write in the database's folder %s (%w): "+
			"give it and its files to the user that runs tttbot, or point TTT_DATABASE elsewhere", folder, err)
	}
}
