package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Restored says what a restore did.
type Restored struct {
	// Database is the absolute path that now holds the backup's content.
	Database string
	// SetAside is the path of the database that was there before, or "" if there was none.
	SetAside string
}

// Restore puts the backup at path in the place of the SQLite database source, with the same
// name and owner, and keeps the present database under another name. It checks the backup
// first, and refuses while a bot runs. If it fails or is killed, source is either the
// present database or the backup, whole.
func Restore(ctx context.Context, source, path string) (Restored, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return Restored{}, fmt.Errorf("cannot read the backup: %w", err)
	case !info.Mode().IsRegular():
		return Restored{}, fmt.Errorf("%s is not an ordinary file: name a backup, or give - to read one from standard input", path)
	case stillNames(source, info):
		return Restored{}, fmt.Errorf("%s is the bot's database itself: name a backup", path)
	}
	// A database that was copied by hand may have its latest commits in a log beside it.
	return restore(ctx, source, func(incoming string) error { return copyDatabase(path, incoming) })
}

// RestoreFrom is [Restore] from a stream.
func RestoreFrom(ctx context.Context, source string, backup io.Reader) (Restored, error) {
	return restore(ctx, source, func(incoming string) error { return writeFile(incoming, backup) })
}

func restore(ctx context.Context, source string, receive func(incoming string) error) (done Restored, err error) {
	if isPostgres(source) {
		return done, setupErrorf("the database is PostgreSQL, which has its own tool for this: run pg_restore --dbname=URL FILE")
	}
	s, err := newSQLite(source)
	if err != nil {
		return done, err
	}
	defer func() { err = errors.Join(err, s.close()) }()
	owner, err := s.prepareForRestore(ctx)
	if err != nil {
		return done, err
	}

	// The lock makes a fixed name safe, and so the next restore removes what a killed one left.
	path := s.realPath()
	incoming := path + ".restoring"
	if err := removeDatabase(incoming); err != nil {
		return done, s.folderError(err)
	}
	defer func() { err = errors.Join(err, removeDatabase(incoming)) }()
	if err := receive(incoming); err != nil {
		return done, fmt.Errorf("cannot copy the backup, so nothing was changed: %w", err)
	}
	if err := checkRestorable(ctx, incoming); err != nil {
		return done, fmt.Errorf("%w; nothing was changed", err)
	}
	if err := copyOwner(incoming, owner); err != nil {
		return done, err
	}

	if done.SetAside, err = setAside(ctx, path, owner); err != nil {
		return done, s.explain(err)
	}
	done.Database = s.path
	defer syncFolder(filepath.Dir(path))
	return done, os.Rename(incoming, path)
}

// prepareForRestore locks the database. It returns the file whose owner the restored
// database gets: the present database, or else its folder.
func (s *sqlite) prepareForRestore(ctx context.Context) (owner fs.FileInfo, err error) {
	if owner, err = os.Stat(s.path); err != nil {
		if owner, err = os.Stat(filepath.Dir(s.path)); err != nil {
			return nil, s.folderError(err)
		}
	}
	if err := s.checkFiles(); err != nil {
		return nil, err
	}
	if err := s.lockOutOtherBots(); errors.Is(err, errInUse) {
		return nil, setupErrorf("a bot is running on %s: stop it, restore, and start it again", s.path)
	} else if err != nil {
		return nil, err
	}
	if err := copyOwner(s.lockPath(), owner); err != nil {
		return nil, err
	}
	// A missing or damaged database may be replaced, but not another program's.
	if _, err := s.tables(ctx); errors.Is(err, ErrSetup) {
		return nil, err
	}
	return owner, s.readers.Close()
}

// checkRestorable fails unless this program could run on the database at path.
func checkRestorable(ctx context.Context, path string) error {
	latest, err := latestVersion()
	if err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && info.Size() == 0 {
		return errors.New("the backup is empty")
	}
	var version int64
	if err = absorbLog(ctx, path); err == nil {
		version, err = checkBackup(ctx, path)
	}
	switch {
	case isDamage(err):
		return fmt.Errorf("the backup is damaged, or is not an SQLite database (%w): unpack it if it is compressed, or use another", err)
	case err != nil:
		return fmt.Errorf("the backup cannot be read as a tttbot database (%w)", err)
	case version > latest:
		return fmt.Errorf("the backup is from a newer tttbot (its schema is version %d, and this program knows up to %d): upgrade tttbot first", version, latest)
	default:
		return nil
	}
}

// setAside copies the database at path to a new name, and removes its log, which SQLite would
// otherwise apply to the restored file. The database stays in place, so path is never missing.
func setAside(ctx context.Context, path string, owner fs.FileInfo) (name string, err error) {
	if !exists(path) {
		return "", removeDatabase(path)
	}
	// A damaged database is set aside as it is, together with its log.
	if err := absorbLog(ctx, path); err != nil && !isDamage(err) {
		return "", err
	}
	name, unfinished := unusedName(path+".replaced"), path+".replacing"
	if err := removeDatabase(unfinished); err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, removeDatabase(unfinished)) }()
	if err := copyDatabase(path, unfinished); err != nil {
		return "", err
	}
	for _, suffix := range []string{"-wal", ""} {
		if exists(unfinished + suffix) {
			if err := errors.Join(copyOwner(unfinished+suffix, owner), os.Rename(unfinished+suffix, name+suffix)); err != nil {
				return "", err
			}
		}
	}
	syncFolder(filepath.Dir(path))
	return name, removeFiles(path, "-wal", "-shm", "-journal")
}

// absorbLog moves the commits in a database's log into its file, and removes the log.
// It fails if another program has the database open.
func absorbLog(ctx context.Context, path string) error {
	db, err := openSQLitePool(path, "mode=rw&_busy_timeout=500&_synchronous=FULL", 1)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, "PRAGMA journal_mode = DELETE")
	return errors.Join(err, db.Close())
}

// copyDatabase copies a database that nothing is writing, with its log if it has one.
func copyDatabase(from, to string) error {
	if err := copyFile(from, to); err != nil || !exists(from+"-wal") {
		return err
	}
	return copyFile(from+"-wal", to+"-wal")
}

func removeDatabase(path string) error { return removeFiles(path, "-wal", "-shm", "-journal", "") }

func removeFiles(path string, suffixes ...string) error {
	for _, suffix := range suffixes {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
