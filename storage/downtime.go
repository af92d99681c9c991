package storage

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
)

// Shard is the share of servers that one of Total gateway connections hears. DMs go to shard 0.
type Shard struct{ Index, Total int }

// inShard takes the shard's total as $1 and its index as $2.
const inShard = "(guild_id >> 22) % $1 = $2"

// Heard is [Store.RefundDowntime] at a given time.
func (s *Store) Heard(ctx context.Context, shard Shard, now time.Time) error {
	return s.RefundDowntime(ctx, shard, func() time.Time { return now })
}

// RefundDowntime records that the shard's players can be heard now. If the last such record
// is not from about a second ago, it has each running game and open arena correct its clock.
func (s *Store) RefundDowntime(ctx context.Context, shard Shard, now func() time.Time) error {
	// An idle bot writes nothing. The gap that this leaves cannot fill a clock beyond full.
	var clocksRun bool
	err := s.reader.queryRow(ctx, `SELECT EXISTS (SELECT 1 FROM seats) OR EXISTS (SELECT 1 FROM messages WHERE due_at > 0)
		OR EXISTS (SELECT 1 FROM arenas WHERE `+isUnfinishedArena+`)`).Scan(&clocksRun)
	if err == nil && clocksRun {
		err = s.Update(ctx, func(tx *Tx) error { return tx.refundDowntime(shard, now) })
	}
	if err != nil {
		return fmt.Errorf("correct the clocks of shard %d: %w", shard.Index, err)
	}
	return nil
}

func (tx *Tx) refundDowntime(shard Shard, clock func() time.Time) error {
	// Writing the row locks it, so that of several replicas only the first sees the gap.
	var last time.Time
	err := tx.q.queryRow(tx.ctx, `
		INSERT INTO shards (total, shard, heard_at) VALUES ($1, $2, 1)
		ON CONFLICT (shard, total) DO UPDATE SET heard_at = shards.heard_at
		RETURNING heard_at`, shard.Total, shard.Index).Scan((*instant)(&last))
	if err != nil {
		return err
	}
	switch now := clock(); {
	case game.WasDowntime(last, now):
		if err := tx.refundGames(shard, last, now); err != nil {
			return err
		}
		if err := tx.refundArenas(shard, last, now); err != nil {
			return err
		}
		if now.Before(last) {
			if err := tx.restartMessages(shard, now); err != nil {
				return err
			}
		}
	case !now.After(last): // Another replica's clock is a little ahead.
		return nil
	}
	// The clock is read again, or a long refund would itself look like downtime.
	return tx.exec("record the time", "UPDATE shards SET heard_at = $3 WHERE total = $1 AND shard = $2", shard.Total, shard.Index, instant(clock()))
}

func (tx *Tx) refundGames(shard Shard, last, now time.Time) error {
	ids, err := collect(tx.ctx, tx.q, only[game.ID], "SELECT id FROM games WHERE "+isRunning+" AND "+inShard+" ORDER BY id", shard.Total, shard.Index)
	if err != nil {
		return err
	}
	for _, id := range ids {
		// This takes no lock, since PostgreSQL has too few for every game. The version guards the write.
		g, err := oneGame(tx.ctx, tx.q, game.ErrNotFound, "WHERE id = $1 AND "+isRunning, id)
		if errors.Is(err, game.ErrNotFound) || IsBadRow(err) {
			continue
		}
		if err == nil {
			_, err = tx.SaveGame(g, g.RefundDowntime(last, now))
		}
		if err != nil && !errors.Is(err, ErrConflict) { // A conflict means that its players have just been heard.
			return err
		}
	}
	return nil
}

// restartMessages brings forward the messages whose due times a step of the clock has pushed into the future.
func (tx *Tx) restartMessages(shard Shard, now time.Time) error {
	keys, err := collect(tx.ctx, tx.q, func(k *message.Key) []any { return []any{&k.Subject, &k.Kind, &k.Number} },
		"SELECT subject, kind, number FROM messages WHERE due_at > 0 AND due_at > $3 AND "+inShard+" ORDER BY subject",
		shard.Total, shard.Index, instant(now))
	if err != nil {
		return err
	}
	for _, key := range keys {
		m, found, err := tx.Message(key)
		if err == nil && found {
			err = tx.SaveMessage(m.AfterClockStep(now))
		}
		if err != nil && !IsBadRow(err) {
			return err
		}
	}
	return nil
}
