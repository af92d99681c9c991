package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"

	"tttbot/internal/database"
)

// errBadRow marks a stored value that makes no sense, as opposed to a database that does not answer.
var errBadRow = errors.New("the row is damaged")

// IsBadRow reports whether err comes from a row that was damaged or edited by hand. Trying again soon will not help.
func IsBadRow(err error) bool { return errors.Is(err, errBadRow) }

func badRow(err error) error {
	if err != nil {
		return fmt.Errorf("%w: %w", errBadRow, err)
	}
	return nil
}

// scanRow reads the present row. A value that its field cannot hold makes it a bad row.
func scanRow(rows *sql.Rows, fields []any) error {
	if err := rows.Scan(fields...); err != nil {
		return cmp.Or(rows.Err(), badRow(err))
	}
	return nil
}

// loadRow runs a query for one row, and reports whether it found one to scan into columns.
func loadRow(ctx context.Context, q database.Querier, columns []column, query string, args ...any) (found bool, err error) {
	return scanOne(ctx, q, fields(columns), query, args...)
}

func scanOne(ctx context.Context, q database.Querier, fields []any, query string, args ...any) (found bool, err error) {
	rows, err := q.Query(ctx, query, args...)
	if err != nil {
		return false, err
	}
	defer rows.Close()
	if !rows.Next() {
		return false, rows.Err()
	}
	return true, scanRow(rows, fields)
}

// collect runs a query and scans each row into the fields of a T.
func collect[T any](ctx context.Context, q database.Querier, fieldsOf func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.Query(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()

	var all []T
	for rows.Next() {
		var item T
		if err := scanRow(rows, fieldsOf(&item)); err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// only is the fieldsOf to give to collect for a query of one column.
func only[T any](value *T) []any { return []any{value} }

// step is one statement of a transaction.
type step struct {
	query string
	args  []any
}

func statement(query string, args ...any) step { return step{query, args} }

// run runs steps in order. An error says what they were for.
func (tx *Tx) run(purpose string, steps ...step) error {
	for _, step := range steps {
		if err := tx.exec(purpose, step.query, step.args...); err != nil {
			return err
		}
	}
	return nil
}
