package database

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pressly/goose/v3"

	"tttbot/migrations"
)

// VersionTable is where goose notes the migrations that it has applied.
const VersionTable = "tttbot_migrations"

// migrate brings the schema up to date. The caller keeps other processes out.
func migrate(ctx context.Context, e engine, dialect goose.Dialect, db *sql.DB) (created bool, err error) {
	version, err := schemaVersion(ctx, e)
	if err != nil {
		return false, err
	}
	provider, err := newMigrator(dialect, db)
	if err != nil {
		return false, fmt.Errorf("read the migrations: %w", err)
	}
	if _, err := provider.Up(ctx); err != nil {
		return false, fmt.Errorf("migrate: %w", err)
	}
	return version == 0, nil
}

func newMigrator(dialect goose.Dialect, db *sql.DB) (*goose.Provider, error) {
	return goose.NewProvider(dialect, db, migrations.Files(), goose.WithTableName(VersionTable), goose.WithDisableGlobalRegistry(true))
}

// schemaVersion is the number of the last migration applied, or 0. It only reads, and
// refuses a schema that this program is too old to understand.
func schemaVersion(ctx context.Context, e catalog) (int64, error) {
	tables, err := e.tables(ctx)
	if err != nil || !slices.Contains(tables, VersionTable) {
		return 0, err
	}
	version, err := storedVersion(ctx, e.reader())
	if err != nil {
		return 0, err
	}
	latest, err := LatestVersion()
	if err != nil {
		return 0, err
	}
	if version > latest {
		return 0, SetupErrorf("the database %s was written by a newer tttbot (its schema is version %d, and this program knows up to %d): "+
			"upgrade tttbot, or point TTT_DATABASE at a backup from before the upgrade", e.Location(), version, latest)
	}
	return version, nil
}

func storedVersion(ctx context.Context, q Querier) (version int64, err error) {
	err = q.QueryRow(ctx, `SELECT COALESCE(MAX(version_id), 0) FROM `+VersionTable).Scan(&version)
	return version, err
}

// LatestVersion is the number of the newest migration that this program has.
func LatestVersion() (int64, error) {
	names, err := fs.Glob(migrations.Files(), "*.sql")
	if err != nil {
		return 0, err
	}
	return goose.NumericComponent(slices.Max(names))
}
