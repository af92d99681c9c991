package store

import (
	"context"

	"tttbot/internal/database"
)

func writeSQL(ctx context.Context, s *Store, statement string, args ...any) error {
	return s.db.Write(ctx, func(q database.Querier) error {
		_, err := q.Exec(ctx, statement, args...)
		return err
	})
}
