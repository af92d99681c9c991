package store

import "context"

func writeSQL(ctx context.Context, s *Store, statement string, args ...any) error {
	return s.write(ctx, func(q querier) error {
		_, err := q.exec(ctx, statement, args...)
		return err
	})
}
