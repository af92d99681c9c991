package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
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

func isDamage(err error) bool { return errors.Is(err, errDamaged) || faultOf(err) == faultDamaged }

// isNoRoom reports whether the system refused a write for lack of space, quota or allowed file size.
func isNoRoom(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG)
}

func (s *sqlite) explain(err error) error {
	switch {
	case errors.Is(err, ErrSetup):
		return err
	case isDamage(err):
		return setupErrorf("%s is not an SQLite database, or is damaged (%w): "+
			"put a backup in its place with `tttbot restore FILE`, or point TTT_DATABASE at a new file", s.path, err)
	case faultOf(err) == faultFull || isNoRoom(err):
		return setupErrorf("the disk that holds %s is full (%w): make room on it", s.path, err)
	case faultOf(err) == faultAccess:
		return s.folderError(err)
	case faultOf(err) == faultBusy:
		return fmt.Errorf("another program has locked %s (%w): close it and try again", s.path, err)
	default:
		return fmt.Errorf("database %s: %w", s.path, err)
	}
}

// folderError explains why a file could not be written in the database's folder.
func (s *sqlite) folderError(err error) error {
	folder := filepath.Dir(s.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return setupErrorf("the database's folder %s does not exist: create it, or point TTT_DATABASE elsewhere", folder)
	case isNoRoom(err):
		return s.explain(err)
	default:
		return setupErrorf("cannot write in the database's folder %s (%w): "+
			"give it and its files to the user that runs tttbot, or point TTT_DATABASE elsewhere", folder, err)
	}
}
