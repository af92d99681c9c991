package store

import (
	"context"
	"fmt"
	"time"

	"tttbot/internal/database"
)

// ClaimInteraction reports whether this is the first claim on an interaction's id
// that is still remembered. It forgets those made before forgetBefore.
func (s *Store) ClaimInteraction(ctx context.Context, id int64, now, forgetBefore time.Time) (bool, error) {
	var inserted int64
	err := s.db.Write(ctx, func(tx database.Querier) (err error) {
		inserted, err = tx.Exec(ctx, "INSERT INTO interactions (id, seen_at) VALUES ($1, $2) ON CONFLICT DO NOTHING", id, instant(now))
		if err != nil {
			return err
		}
		// Ids grow with time, so each claim need look only at the two oldest.
		_, err = tx.Exec(ctx,
			"DELETE FROM interactions WHERE id IN (SELECT id FROM interactions ORDER BY id LIMIT 2) AND seen_at < $1", instant(forgetBefore))
		return err
	})
	if err != nil {
		return false, fmt.Errorf("claim interaction: %w", err)
	}
	return inserted == 1, nil
}
