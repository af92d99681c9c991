package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"tttbot/internal/game"
)

// Shard is the share of servers that one of Total gateway connections hears. DMs go to shard 0.
type Shard struct{ Index, Total int }

// inShard takes the shard's total as $1 and its index as $2.
const inShard = "(guild_id >> 22) % $1 = $2"

// outage is the shortest silence that counts as downtime. Shards report once a second.
const outage = 1500 * time.Millisecond

// Heard notes that the shard's players can be heard now. If nobody could hear them
// for a while, it gives that time back to their running clocks.
func (s *Store) Heard(ctx context.Context, shard Shard, now time.Time) error {
	// An idle bot writes nothing. The gap that this leaves cannot fill a clock beyond full.
	err := s.reader.queryRow(ctx, "SELECT game_id FROM seats LIMIT 1").Scan(new(game.ID))
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err == nil {
		err = s.write(ctx, func(tx querier) error { return heard(ctx, tx, shard, now) })
	}
	if err != nil {
		return fmt.Errorf("correct the clocks of shard %d: %w", shard.Index, err)
	}
	return nil
}

func heard(ctx context.Context, tx querier, shard Shard, now time.Time) error {
	// Writing the row locks it, so that of several replicas only the first sees the gap.
	var last int64
	err := tx.queryRow(ctx, `
		INSERT INTO shards (total, shard, heard_at) VALUES ($1, $2, 0)
		ON CONFLICT (shard, total) DO UPDATE SET heard_at = shards.heard_at
		RETURNING heard_at`, shard.Total, shard.Index).Scan(&last)
	if err != nil {
		return err
	}
	gap := now.UnixMilli() - last
	if gap <= 0 {
		return nil
	}
	_, err = tx.exec(ctx, "UPDATE shards SET heard_at = $3 WHERE total = $1 AND shard = $2", shard.Total, shard.Index, instant(now))
	if err != nil || gap < outage.Milliseconds() {
		return err
	}
	// due_at stays, so each board is redrawn when the deadline that it shows comes round.
	_, err = tx.exec(ctx, `
		UPDATE games SET version = version + 1,
			deadline = CASE WHEN deadline + $3 < clock + $4 THEN deadline + $3 ELSE clock + $4 END
		WHERE due_at > 0 AND phase = 2 AND deadline - clock < $5 AND `+inShard,
		shard.Total, shard.Index, gap, instant(now), instant(now.Add(-outage)))
	return err
}

// LeaseDue returns up to limit of the shard's games that need attention, and puts
// each off until leaseEnd. So no other process takes them, a game that cannot be
// read holds up no others, and one whose worker dies comes round again.
func (s *Store) LeaseDue(ctx context.Context, shard Shard, now, leaseEnd time.Time, limit int) ([]game.ID, error) {
	const due = "SELECT id FROM games WHERE due_at > 0 AND due_at <= $3 AND " + inShard + " ORDER BY due_at LIMIT $4"
	ids, err := collect(ctx, s.reader, only[game.ID], due, shard.Total, shard.Index, instant(now), 1)
	if err == nil && len(ids) > 0 {
		err = s.write(ctx, func(tx querier) (err error) {
			ids, err = collect(ctx, tx, only[game.ID],
				"UPDATE games SET due_at = $5 WHERE id IN ("+due+") AND due_at > 0 AND due_at <= $3 RETURNING id",
				shard.Total, shard.Index, instant(now), limit, instant(leaseEnd))
			return err
		})
	}
	if err != nil {
		return nil, fmt.Errorf("find due games: %w", err)
	}
	return ids, nil
}
