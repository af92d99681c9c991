package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// unfinishedPrefix starts the name of a backup that is still being written.
const unfinishedPrefix = ".tttbot-backup-"

// Backup writes a consistent copy of an SQLite database to a new file, also while a bot is using
// it. The file appears only once it is whole and checked, and never replaces another.
func Backup(ctx context.Context, source, path string) (err error) {
	s, err := sqliteToBackUp(ctx, source)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.close()) }()
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists, and a backup never overwrites: name a new file", path)
	}
	return s.backUp(ctx, path, renameToNew)
}

// BackupTo is [Backup] to a stream. Meanwhile it needs room for one copy beside the database.
func BackupTo(ctx context.Context, source string, out io.Writer) (err error) {
	s, err := sqliteToBackUp(ctx, source)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.close()) }()
	return s.backUp(ctx, s.realPath(), func(finished, _ string) error {
		file, err := os.Open(finished)
		if err != nil {
			return err
		}
		defer file.Close()
		_ = os.Remove(finished) // Where the system allows this now, a broken pipe leaves no file behind.
		_, err = io.Copy(out, file)
		return err
	})
}

func sqliteToBackUp(ctx context.Context, source string) (*sqlite, error) {
	if isPostgres(source) {
		return nil, setupErrorf("the database is PostgreSQL, which has its own tool for this: run pg_dump --format=custom --file=FILE URL")
	}
	return existingSQLite(ctx, source)
}

// backUpBeforeMigration keeps the database as the older release left it, since that release
// refuses a newer schema. The name is fixed, so a migration that keeps failing fills no disk.
func (s *sqlite) backUpBeforeMigration(ctx context.Context) error {
	version, err := schemaVersion(ctx, s)
	if err != nil || version == 0 {
		return err
	}
	if latest, err := latestVersion(); err != nil || version == latest {
		return err
	}
	path := fmt.Sprintf("%s.schema-%d", s.realPath(), version)
	if err := s.backUp(ctx, path, os.Rename); err != nil {
		return fmt.Errorf("back the database up before its upgrade: %w", err)
	}
	s.upgradeBackup = path
	return nil
}

func (s *sqlite) backUp(ctx context.Context, path string, deliver func(finished, path string) error) error {
	err := writeBackup(ctx, s.reader(), path, deliver)
	if isDamage(err) {
		return s.explain(err)
	}
	return err
}

// writeBackup copies a database to a temporary file in path's folder, checks the
// copy, and hands it to deliver, which usually renames it to path.
func writeBackup(ctx context.Context, database querier, path string, deliver func(finished, path string) error) error {
	folder, err := filepath.Abs(filepath.Dir(path)) // SQLite could mistake a relative path for a URI.
	if err != nil {
		return err
	}
	removeAbandonedBackups(folder)
	file, err := os.CreateTemp(folder, unfinishedPrefix)
	if err != nil {
		return fmt.Errorf("cannot write in the folder %s (%w): name a file in a folder that exists and is yours", folder, errors.Unwrap(err))
	}
	defer os.Remove(file.Name())

	_, err = database.exec(ctx, `VACUUM INTO $1`, file.Name())
	if err = errors.Join(err, file.Sync(), file.Close()); faultOf(err) == faultFull || isNoRoom(err) {
		return setupErrorf("the disk that holds %s has no room for a copy of the database (%w): make room on it", folder, err)
	}
	if err == nil {
		_, err = checkBackup(ctx, file.Name())
	}
	if err != nil {
		return fmt.Errorf("copy the database to %s: %w", folder, err)
	}
	defer syncFolder(folder)
	return deliver(file.Name(), path)
}

// checkBackup fails unless a file is a whole tttbot database, and returns its schema's version.
func checkBackup(ctx context.Context, path string) (version int64, err error) {
	s, err := newSQLite(path)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, s.close()) }()
	if err := s.checkPages(ctx, fullCheck); err != nil {
		return 0, err
	}
	// SQLite reads the missing end of a last page as zeros, and may not notice.
	var size int64
	if err := s.reader().queryRow(ctx, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`).Scan(&size); err != nil {
		return 0, err
	}
	if info, err := os.Stat(path); err == nil && info.Size() < size {
		return 0, fmt.Errorf("%w: the file is cut short", errDamaged)
	}
	return storedVersion(ctx, s.reader())
}

// removeAbandonedBackups removes the temporary files of backups that were killed.
// A file that nothing has written to for an hour belongs to no backup that is under way.
func removeAbandonedBackups(folder string) {
	entries, _ := os.ReadDir(folder) // The backup itself reports a folder that cannot be used.
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), unfinishedPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// existingSQLite opens a database that a bot has written, for reading.
func existingSQLite(ctx context.Context, source string) (*sqlite, error) {
	if err := checkOrdinaryFile(source); err != nil {
		return nil, err
	}
	s, err := newSQLite(source)
	if err != nil {
		return nil, err
	}
	tables, err := s.tables(ctx)
	if err == nil && len(tables) > 0 {
		return s, nil
	}
	if _, statErr := os.Stat(s.path); err == nil || errors.Is(statErr, fs.ErrNotExist) {
		err = setupErrorf("there is no database at %s: name the file that the bot logs when it starts", s.path)
	}
	return nil, errors.Join(s.explain(err), s.close())
}
