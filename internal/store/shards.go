package store

import (
	"context"
	"fmt"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
)

// Shard is the share of servers that one of Total gateway connections hears. DMs go to shard 0.
type Shard struct{ Index, Total int }

// inShard takes the shard's total as $1 and its index as $2.
const inShard = "(guild_id >> 22) % $1 = $2"

func heartbeatColumns(h *job.Heartbeat) []column {
	return []column{{"heard_at", (*instant)(&h.At)}, {"down_since", (*instant)(&h.DownSince)}, {"refunded_to", &h.RefundedTo}}
}

// Heartbeat returns a shard's heartbeat, which is zero if it has had none.
func (s *Store) Heartbeat(ctx context.Context, shard Shard) (h job.Heartbeat, err error) {
	_, err = loadRow(ctx, s.reader, heartbeatColumns(&h),
		"SELECT heard_at, down_since, refunded_to FROM shards WHERE total = $1 AND shard = $2", shard.Total, shard.Index)
	if err != nil {
		return h, fmt.Errorf("load the heartbeat: %w", err)
	}
	return h, nil
}

// Heartbeat is [Store.Heartbeat] inside a transaction. It writes the row, and so locks it.
func (tx *Tx) Heartbeat(shard Shard) (h job.Heartbeat, err error) {
	_, err = loadRow(tx.ctx, tx.q, heartbeatColumns(&h), `
		INSERT INTO shards (total, shard, heard_at) VALUES ($1, $2, 0)
		ON CONFLICT (shard, total) DO UPDATE SET heard_at = shards.heard_at
		RETURNING heard_at, down_since, refunded_to`, shard.Total, shard.Index)
	if err != nil {
		return h, fmt.Errorf("load the heartbeat: %w", err)
	}
	return h, nil
}

// SaveHeartbeat stores the heartbeat that [Tx.Heartbeat] loaded.
func (tx *Tx) SaveHeartbeat(shard Shard, h job.Heartbeat) error {
	return tx.exec("save the heartbeat", "UPDATE shards SET heard_at = $3, down_since = $4, refunded_to = $5 WHERE total = $1 AND shard = $2",
		shard.Total, shard.Index, instant(h.At), instant(h.DownSince), h.RefundedTo)
}

var selectClockEnding = fmt.Sprintf(`SELECT EXISTS (SELECT 1 FROM jobs WHERE due_at <= $3 AND failures = 0 AND %s AND
	(kind = %d OR kind = %d AND EXISTS (SELECT 1 FROM games WHERE id = subject AND phase = %d)))`, inShard, job.ArenaTimer, job.GameTimer, game.Running)

// ClockEndsBy reports whether the timer of an arena or of a running game in the shard is due by the given time.
func (s *Store) ClockEndsBy(ctx context.Context, shard Shard, by time.Time) (ends bool, err error) {
	if err := s.reader.QueryRow(ctx, selectClockEnding, shard.Total, shard.Index, instant(by)).Scan(&ends); err != nil {
		return false, fmt.Errorf("look for running clocks: %w", err)
	}
	return ends, nil
}
