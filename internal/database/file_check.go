package database

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// minRoom is the free space below which a disk counts as full. It is enough for a few moves.
const minRoom = 128 << 10

// A pageCheck is one of SQLite's two checks of a whole file.
type pageCheck string

const (
	quickCheck pageCheck = "quick_check"     // Every page is well formed.
	fullCheck  pageCheck = "integrity_check" // Each index also agrees with its table.
)

func (f *File) checkPages(ctx context.Context, check pageCheck) error {
	var finding string
	if err := f.reader().QueryRow(ctx, "PRAGMA "+string(check)+"(1)").Scan(&finding); err != nil {
		return err
	}
	if finding != "ok" {
		return fmt.Errorf("%w: %s", errDamaged, strings.TrimPrefix(finding, "*** in database main ***\n"))
	}
	return nil
}

func (f *File) check(ctx context.Context) error {
	if err := f.checkRoom(); err != nil {
		return err
	}
	if err := f.checkFiles(); err != nil {
		return err
	}
	if _, err := os.Stat(f.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if _, err := schemaVersion(ctx, f); err != nil {
		return err
	}
	return f.checkPages(ctx, fullCheck)
}

// checkRoom writes and removes a file beside the database, where SQLite's log has to grow.
func (f *File) checkRoom() error {
	trial, err := os.CreateTemp(filepath.Dir(f.RealPath()), ".tttbot-check-")
	if err == nil {
		_, err = trial.Write(make([]byte, minRoom))
		err = errors.Join(err, trial.Close(), os.Remove(trial.Name()))
	}
	if err != nil {
		return f.folderError(err)
	}
	return nil
}

// checkFiles checks that this user can write those of the database's files that exist.
// It must not run while this process has the database open: see [openFiles.close].
func (f *File) checkFiles() error {
	if err := checkOrdinaryFile(f.path); err != nil {
		return err
	}
	if err := tryToOpen(f.LockPath(), os.O_RDONLY); err != nil {
		return f.folderError(err)
	}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := tryToOpen(f.RealPath()+suffix, os.O_RDWR); err != nil {
			return SetupErrorf("cannot open the database (%w): give the file and its folder to the user that runs tttbot", err)
		}
	}
	return nil
}

// checkOrdinaryFile refuses a folder, and a pipe or device, on which SQLite could wait for ever.
func checkOrdinaryFile(path string) error {
	switch info, err := os.Stat(path); {
	case err == nil && info.IsDir():
		return SetupErrorf("the database %s is a folder: point TTT_DATABASE at a file, such as %s", path, filepath.Join(path, "tttbot.db"))
	case err == nil && !info.Mode().IsRegular():
		return SetupErrorf("the database %s is a pipe or a device: point TTT_DATABASE at an ordinary file", path)
	default:
		return nil
	}
}

// tryToOpen accepts a missing file. It reads nothing, since Windows refuses a read of a locked file.
func tryToOpen(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}
