// Package dbadmin backs up, restores and copies the bot's database.
package dbadmin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"tttbot/internal/database"
)

// Backup writes a consistent copy of an SQLite database to a new file, also while a bot is using
// it. The file appears only once it is whole and checked, and never replaces another.
func Backup(ctx context.Context, source, path string) error {
	return backUp(ctx, source, func(file *database.File) error {
		if exists(path) {
			return fmt.Errorf("%s already exists, and a backup never overwrites: name a new file", path)
		}
		return file.BackUp(ctx, path, renameToNew)
	})
}

// BackupTo is [Backup] to a stream. Meanwhile it needs room for one copy beside the database.
// When ctx ends, it does not wait for a write to out that is under way.
func BackupTo(ctx context.Context, source string, out io.Writer) error {
	return backUp(ctx, source, func(file *database.File) error {
		return file.BackUp(ctx, file.RealPath(), func(finished, _ string) error {
			backup, err := os.Open(finished)
			if err != nil {
				return err
			}
			defer backup.Close()
			_ = os.Remove(finished) // Where the system allows this now, a broken pipe leaves no file behind.
			return untilDone(ctx, func() error {
				_, err := io.Copy(out, backup)
				return err
			})
		})
	})
}

func backUp(ctx context.Context, source string, write func(*database.File) error) error {
	if database.IsPostgres(source) {
		return database.SetupErrorf("the database is PostgreSQL, which has its own tool for this: run pg_dump --format=custom --file=FILE URL")
	}
	file, err := database.ExistingFile(ctx, source)
	if err == nil {
		err = errors.Join(write(file), file.Close())
	}
	if err != nil && ctx.Err() != nil {
		return fmt.Errorf("the backup was interrupted, so there is none to keep (%w)", ctx.Err())
	}
	return err
}
