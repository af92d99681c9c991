package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"tttbot/internal/config"
	"tttbot/storage"
)

type restoreCmd struct {
	File   string `arg:"" help:"The backup, or - for standard input."`
	Config string `placeholder:"FILE" help:"Read settings from this YAML file."`
}

func (c restoreCmd) Run(ctx context.Context, std streams) error {
	cfg, err := config.Load(c.Config, os.Environ())
	if err != nil {
		return setupError{err}
	}
	restored, err := c.restore(ctx, cfg.Database, std)
	if err != nil {
		return err
	}
	before := "There was no database there before."
	if restored.SetAside != "" {
		before = "The database that was there is kept as " + restored.SetAside
	}
	_, err = fmt.Fprintf(std.out, "Restored the backup to %s. You can start the bot now.\n%s\n", restored.Database, before)
	return err
}

func (c restoreCmd) restore(ctx context.Context, database string, std streams) (storage.Restored, error) {
	if c.File != standardStream {
		return storage.Restore(ctx, database, c.File)
	}
	if isTerminal(std.in) {
		return storage.Restored{}, errors.New("a backup cannot come from a terminal: add `< FILE`, and with Docker Compose give run the option -T")
	}
	return storage.RestoreFrom(ctx, database, std.in)
}
