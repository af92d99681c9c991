package store

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"time"

	"tttbot/internal/game"
)

// longestWindow is the longest time for which anything is counted.
const longestWindow = 24 * time.Hour

// Counter names something that is counted for a while, such as one user's challenges in one server.
type Counter int64

// CounterOf returns the counter for a purpose and the ids that it concerns. It is a
// hash, so that a limit can outlast a user's erasure without keeping their id.
func CounterOf(purpose string, ids ...int64) Counter {
	sum := sha256.Sum256(fmt.Append(nil, purpose, ids))
	return Counter(binary.BigEndian.Uint64(sum[:]) >> 1)
}

// Count adds one use to a counter, which starts again if its first use is at least
// window old. It returns the number of uses, this one included, and the time of the first.
func (tx *Tx) Count(counter Counter, now time.Time, window time.Duration) (uses int, first time.Time, err error) {
	err = tx.q.QueryRow(tx.ctx, `
		INSERT INTO counters (id, started_at, uses) VALUES ($1, $2, 1)
		ON CONFLICT (id) DO UPDATE SET
			uses       = CASE WHEN counters.started_at > $3 THEN counters.uses + 1 ELSE 1 END,
			started_at = CASE WHEN counters.started_at > $3 THEN counters.started_at ELSE $2 END
		RETURNING uses, started_at`, counter, instant(now), instant(now.Add(-window))).Scan(&uses, (*instant)(&first))
	if err != nil {
		return 0, time.Time{}, fmt.Errorf("count towards a limit: %w", err)
	}
	return uses, first, nil
}

// Uses locks a counter that [Tx.AddUses] adds to, and returns its count.
func (tx *Tx) Uses(counter Counter) (uses int, err error) {
	if err := tx.Lock(int64(counter)); err != nil {
		return 0, err
	}
	if _, err := loadRow(tx.ctx, tx.q, []column{{"uses", &uses}}, "SELECT uses FROM counters WHERE id = $1", counter); err != nil {
		return 0, fmt.Errorf("read a limit: %w", err)
	}
	return uses, nil
}

// AddUses adds to a counter that is part of a community's records, and so is erased with them.
func (tx *Tx) AddUses(counter Counter, community game.Community, uses int, now time.Time) error {
	return tx.exec("count towards a limit", `
		INSERT INTO counters (id, community, uses, started_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (id) DO UPDATE SET uses = counters.uses + $3, community = $2`, counter, community, uses, instant(now))
}

// EraseCounters removes the counters that are part of a community's records.
func (tx *Tx) EraseCounters(community game.Community) error {
	return tx.exec("erase counters", "DELETE FROM counters WHERE community = $1", community)
}

// EraseOldCounters removes the counters that can no longer limit anything.
func (s *Store) EraseOldCounters(ctx context.Context, now time.Time) error {
	return s.Update(ctx, func(tx *Tx) error {
		return tx.exec("erase old counters", "DELETE FROM counters WHERE started_at <= $1", instant(now.Add(-longestWindow)))
	})
}
