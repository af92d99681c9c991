package database

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// unfinishedPrefix starts the name of a backup that is still being written.
const unfinishedPrefix = ".tttbot-backup-"

// BackUp copies the database to a temporary file in path's folder, also while a bot is using it.
// It checks the copy and hands it to deliver, which usually renames it to path.
func (f *File) BackUp(ctx context.Context, path string, deliver func(finished, path string) error) error {
	folder, err := filepath.Abs(filepath.Dir(path)) // SQLite could mistake a relative path for a URI.
	if err != nil {
		return err
	}
	removeAbandonedBackups(folder)
	file, err := os.CreateTemp(folder, unfinishedPrefix)
	if err != nil {
		return fmt.Errorf("cannot write in the folder %s (%w): name a file in a folder that exists and is yours", folder, errors.Unwrap(err))
	}
	defer func() { _ = Remove(file.Name()) }() // The next backup removes what is left.

	_, err = f.reader().Exec(ctx, `VACUUM INTO $1`, file.Name())
	if err = errors.Join(err, file.Sync(), file.Close()); faultOf(err) == faultFull || isNoRoom(err) {
		return SetupErrorf("the disk that holds %s has no room for a copy of the database (%w): make room on it", folder, err)
	}
	if err == nil {
		_, err = CheckBackup(ctx, file.Name())
	}
	if IsDamage(err) || errors.Is(err, errIncomplete) {
		return f.Explain(err)
	}
	if err != nil {
		return fmt.Errorf("copy the database to %s: %w", folder, err)
	}
	defer SyncFolder(folder)
	return deliver(file.Name(), path)
}

// CheckBackup fails unless a file is a whole tttbot database, and returns its schema's version.
func CheckBackup(ctx context.Context, path string) (version int64, err error) {
	f, err := NewFile(path)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, f.Close()) }()
	if err := f.checkPages(ctx, fullCheck); err != nil {
		return 0, err
	}
	// SQLite reads the missing end of a last page as zeros, and may not notice.
	var size int64
	if err := f.reader().QueryRow(ctx, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`).Scan(&size); err != nil {
		return 0, err
	}
	if info, err := os.Stat(path); err == nil && info.Size() < size {
		return 0, fmt.Errorf("%w: the file is cut short", errDamaged)
	}
	if version, err = storedVersion(ctx, f.reader()); err != nil {
		return 0, err
	}
	return version, checkSchema(ctx, f, version)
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

// SyncFolder makes a rename outlast a power cut. Some systems cannot sync a folder, so it reports no error.
func SyncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
