package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"tttbot/internal/backups"
	"tttbot/internal/config"
	"tttbot/storage"
)

// standardStream, given as a file's name, means standard input or output.
const standardStream = "-"

type backupCmd struct {
	File   string `arg:"" help:"The file to write, which must not exist yet, or - for standard output."`
	Config string `placeholder:"FILE" help:"Read settings from this YAML file."`
}

func (c backupCmd) Run(ctx context.Context, std streams) error {
	cfg, err := config.Load(c.Config, os.Environ())
	if err != nil {
		return setupError{err}
	}
	if c.File == standardStream {
		if isTerminal(std.out) {
			return errors.New("a backup cannot go to a terminal: add `> FILE`, and with Docker Compose give exec or run the option -T")
		}
		return storage.BackupTo(ctx, cfg.Database, std.out)
	}
	if err := storage.Backup(ctx, cfg.Database, c.File); err != nil {
		return err
	}
	_, err = fmt.Fprintf(std.out, "Copied %s to %s. To go back to it, stop the bot and run `tttbot restore` with that file.\n", cfg.Database, c.File)
	return err
}

// dailyBackups describes the daily backups of the SQLite file at path.
func dailyBackups(cfg config.Config, path string) backups.Daily {
	return backups.Daily{
		Folder: cmp.Or(cfg.BackupFolder, filepath.Dir(path)),
		Name:   filepath.Base(path),
		Keep:   cfg.DailyBackups,
		Write:  func(ctx context.Context, file string) error { return storage.Backup(ctx, path, file) },
	}
}
