package storage

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy of an SQLite database to a new file, also while a bot
// is using it. The file appears only once it is whole, and never replaces another.
func Backup(ctx context.Context, source, path string) (err error) {
	if isPostgres(source) {
		return setupErrorf("the database is PostgreSQL, which has its own tool for this: run pg_dump --format=custom --file=FILE URL")
	}
	s, err := existingSQLite(ctx, source)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.close()) }()
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists, and a backup never overwrites: name a new file", path)
	}

	// Given an absolute path, SQLite takes no name for a URI.
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(folder, ".tttbot-backup-")
	if err != nil {
		return fmt.Errorf("cannot write in the folder %s (%w): name a file in a folder that exists and is yours", folder, errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	_, err = s.reader().exec(ctx, `VACUUM INTO $1`, draft.Name())
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return fmt.Errorf("copy %s to %s: %w", s.path, path, err)
	}
	return renameToNew(draft.Name(), path)
}

// renameToNew is os.Rename, but fails if the new name is taken.
func renameToNew(from, to string) error {
	claim, err := os.OpenFile(to, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err := claim.Close(); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// existingSQLite readies a database that a bot has written, for reading.
func existingSQLite(ctx context.Context, source string) (*sqlite, error) {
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
