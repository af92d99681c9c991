package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"github.com/pressly/goose/v3"
)

const (
	// maxCheckedAtOpen is the largest file whose pages are checked before the bot starts.
	// The check reads the whole file, so a larger one is checked while the bot runs.
	maxCheckedAtOpen = 4 << 20

	fileCheckInterval = time.Second
	pageCheckInterval = 24 * time.Hour
)

// sqlite is a [File] that this process runs on, with the one connection that writes.
type sqlite struct {
	*File
	closed atomic.Bool

	// These are set by open.
	writer        *sqliteWriter
	files         *openFiles
	upgradeBackup string // the backup made before migrating, or ""
	pagesChecked  bool   // whether the file was small enough for open to check every page
}

func newSQLite(source string) (*sqlite, error) {
	file, err := NewFile(source)
	return &sqlite{File: file}, err
}

func (s *sqlite) open(ctx context.Context) (created bool, err error) {
	if err := s.lockOutOtherBots(); err != nil {
		return false, err
	}
	if err := s.checkBeforeOpen(ctx); err != nil {
		return false, err
	}
	if err := s.backUpBeforeMigration(ctx); err != nil {
		return false, err
	}
	db, err := openSQLitePool(s.path, writerOptions, 1)
	if err != nil {
		return false, err
	}
	if created, err = s.migrateInOneSync(ctx, db); err == nil {
		err = s.startWriting(ctx, db)
	}
	if err != nil {
		return false, errors.Join(err, db.Close())
	}
	return created, nil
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

// backUpBeforeMigration keeps the database as the older release left it, since that release
// refuses a newer schema. The name is fixed, so a migration that keeps failing fills no disk.
func (s *sqlite) backUpBeforeMigration(ctx context.Context) error {
	version, err := schemaVersion(ctx, s)
	if err != nil || version == 0 {
		return err
	}
	if latest, err := LatestVersion(); err != nil || version == latest {
		return err
	}
	path := fmt.Sprintf("%s.schema-%d", s.RealPath(), version)
	if err := s.BackUp(ctx, path, os.Rename); err != nil {
		return fmt.Errorf("back the database up before its upgrade: %w", err)
	}
	s.upgradeBackup = path
	return nil
}

// migrateInOneSync leaves the sync to the next commit, instead of one for each migration. With
// a write-ahead log that cannot damage the file: after a power cut, the last migrations run again.
func (s *sqlite) migrateInOneSync(ctx context.Context, db *sql.DB) (created bool, err error) {
	if _, err := db.ExecContext(ctx, "PRAGMA synchronous = NORMAL"); err != nil {
		return false, err
	}
	if created, err = migrate(ctx, s, goose.DialectSQLite3, db); err != nil {
		return false, err
	}
	_, err = db.ExecContext(ctx, "PRAGMA synchronous = FULL")
	return created, err
}

func (s *sqlite) startWriting(ctx context.Context, db *sql.DB) (err error) {
	if s.files, err = trackFiles(ctx, db, s.path, s.RealPath()); err != nil {
		return err
	}
	// This read makes a read-only connection open the log, which closeLost relies on.
	if _, err := storedVersion(ctx, s.reader()); err != nil {
		return err
	}
	s.writer, err = newSQLiteWriter(ctx, db, s.files.beforeCommit)
	return err
}

func (s *sqlite) write(ctx context.Context, change func(Querier) error) error {
	return s.writer.write(ctx, change)
}

// checkWritable commits a write that changes no value. That alone can succeed on a full
// disk, in space that the log already has, so the free space is checked too.
func (s *sqlite) checkWritable(ctx context.Context) error {
	if err := s.checkRoom(); err != nil {
		return err
	}
	return s.write(ctx, func(tx Querier) error {
		_, err := tx.Exec(ctx, stampStatement(s.files.wantedStamp()))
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
		if IsDamage(err) {
			return err
		}
		if err := s.writer.damage.Load(); err != nil {
			return *err
		}
	}
}

func (s *sqlite) Close() (err error) {
	if s.closed.Swap(true) {
		return nil
	}
	if s.writer != nil && errors.Is(s.files.verify(), errLost) {
		err = s.closeLost()
	} else {
		// The writer goes last, because the last connection to close moves the log's commits into the file.
		err = s.readers.Close()
		if s.writer != nil {
			err = errors.Join(err, s.writer.close())
		}
	}
	if s.files != nil {
		s.files.close()
	}
	return errors.Join(err, s.File.Close())
}

// closeLost closes a database whose path now names another file, or none. The log must not
// stay behind, since SQLite would apply it to whatever has that path at the next start.
func (s *sqlite) closeLost() (err error) {
	if !errors.Is(s.files.verify(), errOverwritten) {
		err = s.writer.checkpoint() // A file that was only moved gets its latest moves.
	}
	// The writer closes first. As the last connection, it would write the log into an overwritten file.
	err = errors.Join(err, s.writer.close(), s.readers.Close())
	log := s.files.realPath + "-wal"
	switch now, statErr := os.Stat(log); {
	case statErr != nil || !isStill(now, s.files.wal):
		return err
	case now.Size() == 0:
		return errors.Join(err, os.Remove(log))
	default: // It has commits that reached no file.
		return errors.Join(err, os.Rename(log, log+".lost"))
	}
}
