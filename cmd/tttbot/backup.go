package main

import (
	"context"
	"fmt"
	"os"

	"tttbot/internal/config"
	"tttbot/storage"
)

type backupCmd struct {
	File   string `arg:"" help:"The file to write. It must not exist yet."`
	Config string `placeholder:"FILE" help:"Read settings from this YAML file."`
}

func (c backupCmd) Run(ctx context.Context, std streams) error {
	settings, err := config.Load(c.Config, os.Environ())
	if err != nil {
		return setupError{err}
	}
	if err := storage.Backup(ctx, settings.Database, c.File); err != nil {
		return err
	}
	_, err = fmt.Fprintf(std.out, "Copied %s to %s. To restore it, point TTT_DATABASE at that file.\n", settings.Database, c.File)
	return err
}
