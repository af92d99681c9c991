package storage

import (
	"context"
	"fmt"
)

// collect runs a query and scans each row into the fields of a T.
func collect[T any](ctx context.Context, q querier, fieldsOf func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.query(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()

	var all []T
	for rows.Next() {
		var item T
		if err := rows.Scan(fieldsOf(&item)...); err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// only is collect's fieldsOf for a single column.
func only[T any](value *T) []any { return []any{value} }

// step is one statement of a transaction.
type step struct {
	sql  string
	args []any
}

func statement(sql string, args ...any) step { return step{sql, args} }

func run(ctx context.Context, tx querier, steps ...step) error {
	for _, step := range steps {
		if _, err := tx.exec(ctx, step.sql, step.args...); err != nil {
			return err
		}
	}
	return nil
}

// execute runs steps as one transaction. An error says what it was for.
func (s *Store) execute(ctx context.Context, purpose string, steps ...step) error {
	if err := s.write(ctx, func(tx querier) error { return run(ctx, tx, steps...) }); err != nil {
		return fmt.Errorf("%s: %w", purpose, err)
	}
	return nil
}
