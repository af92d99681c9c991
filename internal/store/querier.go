package store

import (
	"context"
	"database/sql"

	"tttbot/internal/database"
)

// A querier runs statements on either engine, as [database.Querier] describes.
type querier struct {
	db     database.Querier
	sqlite bool
}

func newQuerier(db database.Querier) querier { return querier{db: db, sqlite: db.IsSQLite()} }

// exec returns the number of rows that the statement changed.
func (q querier) exec(ctx context.Context, query string, args ...any) (int64, error) {
	return q.db.Exec(ctx, query, args...)
}

func (q querier) query(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return q.db.Query(ctx, query, args...)
}

func (q querier) queryRow(ctx context.Context, query string, args ...any) *sql.Row {
	return q.db.QueryRow(ctx, query, args...)
}
