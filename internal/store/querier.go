package store

import (
	"context"
	"database/sql"
	"strings"
)

// A querier runs statements on either engine. Their parameters are written $1, $2 and
// so on, and they hold no other dollar sign.
type querier struct {
	db interface {
		ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
		QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
		QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
	}
	sqlite bool
	// uninterrupted lets statements finish after their context has ended.
	uninterrupted bool
}

// exec returns the number of rows that the statement changed.
func (q querier) exec(ctx context.Context, query string, args ...any) (int64, error) {
	result, err := q.db.ExecContext(q.context(ctx), q.dialect(query), args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (q querier) query(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return q.db.QueryContext(q.context(ctx), q.dialect(query), args...)
}

func (q querier) queryRow(ctx context.Context, query string, args ...any) *sql.Row {
	return q.db.QueryRowContext(q.context(ctx), q.dialect(query), args...)
}

// dialect writes $N as ?N for SQLite, which would number $N by first appearance.
func (q querier) dialect(query string) string {
	if q.sqlite {
		return strings.ReplaceAll(query, "$", "?")
	}
	return query
}

func (q querier) context(ctx context.Context) context.Context {
	if q.uninterrupted {
		return context.WithoutCancel(ctx)
	}
	return ctx
}
