package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"

	"tttbot/internal/config"
	"tttbot/storage"
)

type copyCmd struct {
	From   string `arg:"" help:"The SQLite file. Stop its bot first. Given only the URL, the command copies the database that the settings name."`
	To     string `arg:"" optional:"" help:"The postgres:// URL of an empty database. Its password may be left to PGPASSWORD."`
	Config string `placeholder:"FILE" help:"Read settings from this YAML file."`
}

func (c copyCmd) Run(ctx context.Context, std streams) error {
	if c.To == "" {
		cfg, err := config.Load(c.Config, os.Environ())
		if err != nil {
			return setupError{err}
		}
		c.From, c.To = cfg.Database, c.From
	}
	rows, err := storage.Copy(ctx, c.From, c.To)
	if err != nil {
		return err
	}
	for _, table := range slices.Sorted(maps.Keys(rows)) {
		fmt.Fprintf(std.out, "%10d %s\n", rows[table], table)
	}
	_, err = fmt.Fprintf(std.out, "Every row of %s was copied and verified. Now set TTT_DATABASE to the PostgreSQL URL.\n"+
		"Also remove the settings daily_backups and backup_folder, if you have them: back PostgreSQL up with pg_dump.\n", c.From)
	return err
}
