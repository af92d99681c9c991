package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	// minRoom is the free space below which a disk counts as full. It is enough for a few moves.
	minRoom = 128 << 10
	// maxCheckedAtOpen is the largest file whose pages are checked before the bot starts.
	// The check reads the whole file, so a larger one is checked while the bot runs.
	maxCheckedAtOpen = 4 << 20

	fileCheckInterval = time.Second
	pageCheckInterval = 24 * time.Hour
)

// A pageCheck is one of SQLite's two checks of a whole file.
type pageCheck string

const (
	quickCheck pageCheck = "quick_check"     // Every page is well formed.
	fullCheck  pageCheck = "integrity_check" // Each index also agrees with its table.
)

func (s *sqlite) checkPages(ctx context.Context, check pageCheck) error {
	var finding string
	if err := s.reader().queryRow(ctx, "PRAGMA "+string(check)+"(1)").Scan(&finding); err != nil {
		return err
	}
	if finding != "ok" {
		return fmt.Errorf("%w: %s", errDamaged, strings.TrimPrefix(finding, "*** in database main ***\n"))
	}
	return nil
}

func (s *sqlite) check(ctx context.Context) error {
	if err := s.checkRoom(); err != nil {
		return err
	}
	if err := s.checkFiles(); err != nil {
		return err
	}
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if _, err := schemaVersion(ctx, s); err != nil {
		return err
	}
	return s.checkPages(ctx, fullCheck)
}

// checkBeforeOpen is the part of check that is quick at any size. It creates a missing file.
func (s *sqlite) checkBeforeOpen(ctx context.Context) error {
	if err := s.checkFiles(); err != nil {
		return err
	}
	file, err := os.OpenFile(s.path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return s.folderError(err)
	}
	info, err := file.Stat()
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if _, err := schemaVersion(ctx, s); err != nil || info.Size() > maxCheckedAtOpen {
		return err
	}
	s.pagesChecked = true
	return s.checkPages(ctx, quickCheck)
}

// checkRoom writes and removes a file beside the database, where SQLite's log has to grow.
func (s *sqlite) checkRoom() error {
	trial, err := os.CreateTemp(filepath.Dir(s.realPath()), ".tttbot-check-")
	if err == nil {
		_, err = trial.Write(make([]byte, minRoom))
		err = errors.Join(err, trial.Close(), os.Remove(trial.Name()))
	}
	if err != nil {
		return s.folderError(err)
	}
	return nil
}

// checkFiles checks that this user can write those of the database's files that exist.
// It must not run while this process has the database open: see [openFiles.close].
func (s *sqlite) checkFiles() error {
	if err := checkOrdinaryFile(s.path); err != nil {
		return err
	}
	if _, err := os.ReadFile(s.lockPath()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return s.folderError(err)
	}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		file, err := os.OpenFile(s.realPath()+suffix, os.O_RDWR, 0)
		if err == nil {
			err = file.Close()
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return setupErrorf("cannot open the database (%w): give the file and its folder to the user that runs tttbot", err)
		}
	}
	return nil
}

// checkOrdinaryFile refuses a folder, and a pipe or device, on which SQLite could wait for ever.
func checkOrdinaryFile(path string) error {
	switch info, err := os.Stat(path); {
	case err == nil && info.IsDir():
		return setupErrorf("the database %s is a folder: point TTT_DATABASE at a file, such as %s", path, filepath.Join(path, "tttbot.db"))
	case err == nil && !info.Mode().IsRegular():
		return setupErrorf("the database %s is a pipe or a device: point TTT_DATABASE at an ordinary file", path)
	default:
		return nil
	}
}

// checkWritable commits a write that changes no value. That alone can succeed on a full
// disk, in space that the log already has, so the free space is checked too.
func (s *sqlite) checkWritable(ctx context.Context) error {
	if err := s.checkRoom(); err != nil {
		return err
	}
	return s.write(ctx, func(tx querier) error {
		_, err := tx.exec(ctx, stampStatement(s.files.wantedStamp()))
		return err
	})
}

func (s *sqlite) watch(ctx context.Context) error {
	var nextPageCheck time.Time
	if s.pagesChecked {
		nextPageCheck = time.Now().Add(pageCheckInterval)
	}
	for tick := time.Tick(fileCheckInterval); ; {
		select {
		case <-ctx.Done():
			return nil
		case <-tick:
		}
		var err error
		if time.Now().After(nextPageCheck) {
			err = s.checkPages(ctx, quickCheck)
			nextPageCheck = time.Now().Add(pageCheckInterval)
		}
		// A replaced file looks damaged too, so the files are verified first.
		if err := s.files.verify(); errors.Is(err, ErrSetup) {
			return err
		}
		if isDamage(err) {
			return err
		}
		if err := s.writer.damage.Load(); err != nil {
			return *err
		}
	}
}
