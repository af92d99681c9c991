package main

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"tttbot/storage"
)

type copyCmd struct {
	From string `arg:"" help:"The SQLite file. Stop its bot first."`
	To   string `arg:"" help:"The postgres:// URL of an empty database. Its password may be left to PGPASSWORD."`
}

func (c copyCmd) Run(ctx context.Context, std streams) error {
	rows, err := storage.Copy(ctx, c.From, c.To)
	if err != nil {
		return err
	}
	for _, table := range slices.Sorted(maps.Keys(rows)) {
		fmt.Fprintf(std.out, "%10d %s\n", rows[table], table)
	}
	_, err = fmt.Fprintln(std.out, "Every row was copied and verified. Now set TTT_DATABASE to the PostgreSQL URL.")
	return err
}
