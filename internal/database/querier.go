package database

import (
	"context"
	"database/sql"
	"strings"
	"sync"
)

// A Querier runs statements on either engine. Their parameters are written $1, $2 and
// so on, and they hold no other dollar sign.
type Querier struct {
	db interface {
		ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
		QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
		QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
	}
	sqlite bool
	// uninterrupted lets statements finish after their context has ended.
	uninterrupted bool
}

// Exec runs a statement, and returns the number of rows that the statement changed.
func (q Querier) Exec(ctx context.Context, query string, args ...any) (int64, error) {
	result, err := q.db.ExecContext(q.context(ctx), q.dialect(query), args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// Query runs a query for any number of rows.
func (q Querier) Query(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return q.db.QueryContext(q.context(ctx), q.dialect(query), args...)
}

// QueryRow runs a query for one row.
func (q Querier) QueryRow(ctx context.Context, query string, args ...any) *sql.Row {
	return q.db.QueryRowContext(q.context(ctx), q.dialect(query), args...)
}

// Strings returns the result of a query for one column of text.
func (q Querier) Strings(ctx context.Context, query string, args ...any) ([]string, error) {
	rows, err := q.Query(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []string
	for rows.Next() {
		var value string
		if err := rows.Scan(&value); err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, rows.Err()
}

// IsSQLite reports whether the statements go to SQLite.
func (q Querier) IsSQLite() bool { return q.sqlite }

// dialect writes $N as ?N for SQLite, which would number $N by first appearance.
func (q Querier) dialect(query string) string {
	if !q.sqlite {
		return query
	}
	rewritten, known := sqliteStatements.Load(query)
	if !known {
		rewritten = strings.ReplaceAll(query, "$", "?")
		if strings.Contains(query, "$") { // Others may hold a value, so there is no end to them.
			sqliteStatements.Store(query, rewritten)
		}
	}
	return rewritten.(string)
}

// sqliteStatements remembers what [Querier.dialect] made of each statement.
var sqliteStatements sync.Map

func (q Querier) context(ctx context.Context) context.Context {
	if q.uninterrupted {
		return context.WithoutCancel(ctx)
	}
	return ctx
}
