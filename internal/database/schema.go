package database

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
)

// errIncomplete marks a database from which a table or a column was removed.
var errIncomplete = errors.New("it lacks")

// checkSchema fails if a database lacks a table or a column that the migrations up to version create.
// It cannot judge a schema that is newer than this program, or any in a build without SQLite.
func checkSchema(ctx context.Context, c catalog, version int64) error {
	latest, err := LatestVersion()
	if err != nil || version == 0 || version > latest || !haveSQLite {
		return err
	}
	wanted, err := columnsAt(ctx, version)
	if err != nil {
		return fmt.Errorf("work out schema %d: %w", version, err)
	}
	found, err := c.columns(ctx)
	if err != nil {
		return err
	}
	for _, column := range wanted {
		if slices.Contains(found, column) {
			continue
		}
		table, _, _ := strings.Cut(column, ".")
		if slices.ContainsFunc(found, func(other string) bool { return strings.HasPrefix(other, table+".") }) {
			return fmt.Errorf("%w the column %s", errIncomplete, column)
		}
		return fmt.Errorf("%w the table %s", errIncomplete, table)
	}
	return nil
}

// columnsAt migrates an empty database in memory, and lists its columns.
func columnsAt(ctx context.Context, version int64) ([]string, error) {
	db, err := openSQLitePool(":memory:", "", 1)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	migrator, err := newMigrator(goose.DialectSQLite3, db)
	if err != nil {
		return nil, err
	}
	if _, err := migrator.UpTo(ctx, version); err != nil {
		return nil, err
	}
	return sqliteColumns(ctx, Querier{db: db, sqlite: true})
}
