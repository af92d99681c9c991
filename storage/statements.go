package storage

import "context"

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

// only is the fieldsOf to give to collect for a query of one column.
func only[T any](value *T) []any { return []any{value} }

// step is one statement of a transaction.
type step struct {
	sql  string
	args []any
}

func statement(sql string, args ...any) step { return step{sql, args} }

// run runs steps in order. An error says what they were for.
func (tx *Tx) run(purpose string, steps ...step) error {
	for _, step := range steps {
		if err := tx.exec(purpose, step.sql, step.args...); err != nil {
			return err
		}
	}
	return nil
}
