package storage

import (
	"context"
	"time"

	"tttbot/internal/store"
)

// This file holds the queries that earlier releases exported. Nothing in the bot calls them here.

// Tx is one transaction.
//
// Deprecated: Only deprecated methods use it.
type Tx store.Tx

// Counter names something that is counted for a while.
//
// Deprecated: Only deprecated methods use it.
type Counter = store.Counter

// Presence is a server that the bot holds data on.
//
// Deprecated: Only deprecated methods use it.
type Presence = store.Presence

// Result names one player's record of one game.
//
// Deprecated: Only deprecated methods use it.
type Result = store.Result

// Shard is the share of servers that one gateway connection hears.
//
// Deprecated: Only deprecated methods use it.
type Shard = store.Shard

// ErrConflict means that another transaction changed a game first.
//
// Deprecated: Only deprecated methods return it.
var ErrConflict = store.ErrConflict

// IsBadRow reports whether err comes from a row that was damaged or edited by hand.
//
// Deprecated: Only deprecated methods return such an error.
func IsBadRow(err error) bool { return store.IsBadRow(err) }

// CounterOf returns the counter for a purpose and the ids that it concerns.
//
// Deprecated: The bot does this itself.
func CounterOf(purpose string, ids ...int64) Counter { return store.CounterOf(purpose, ids...) }

// Update runs change as one transaction.
//
// Deprecated: The bot does this itself.
func (s *Store) Update(ctx context.Context, change func(*Tx) error) error {
	return s.inner().Update(ctx, func(tx *store.Tx) error { return change((*Tx)(tx)) })
}

// ClaimInteraction reports whether this is the first claim on an interaction's id.
//
// Deprecated: Use the Claim method of commands.Handler.
func (s *Store) ClaimInteraction(ctx context.Context, id int64, now, forgetBefore time.Time) (bool, error) {
	return s.inner().ClaimInteraction(ctx, id, now, forgetBefore)
}

// EraseOldCounters removes the counters that can no longer limit anything.
//
// Deprecated: The bot does this itself.
func (s *Store) EraseOldCounters(ctx context.Context, now time.Time) error {
	return s.inner().EraseOldCounters(ctx, now)
}

// Guilds lists the servers that added the bot and used it.
//
// Deprecated: The bot does this itself.
func (s *Store) Guilds(ctx context.Context) ([]Presence, error) { return s.inner().Guilds(ctx) }

// SetPresence stores whether the bot is in a server.
//
// Deprecated: The bot does this itself.
func (s *Store) SetPresence(ctx context.Context, p Presence) error {
	return s.inner().SetPresence(ctx, p)
}

// Heard is [Store.RefundDowntime] at a given time.
//
// Deprecated: The bot does this itself.
func (s *Store) Heard(ctx context.Context, shard Shard, now time.Time) error {
	return s.RefundDowntime(ctx, shard, func() time.Time { return now })
}

// RefundDowntime records that the shard's players can be heard now. Any gap since the last
// record is given back to their clocks before a deadline is next judged.
//
// Deprecated: The bot does this itself.
func (s *Store) RefundDowntime(ctx context.Context, shard Shard, now func() time.Time) error {
	return s.inner().Update(ctx, func(tx *store.Tx) error {
		h, err := tx.Heartbeat(shard)
		if err != nil {
			return err
		}
		return tx.SaveHeartbeat(shard, h.Beat(time.Time{}, now()))
	})
}

// AfterCommit has run called once the transaction is stored.
func (tx *Tx) AfterCommit(run func()) { (*store.Tx)(tx).AfterCommit(run) }

// Count adds one use to a counter, and returns the number of uses within window and the time of the first.
func (tx *Tx) Count(counter Counter, now time.Time, window time.Duration) (uses int, first time.Time, err error) {
	return (*store.Tx)(tx).Count(counter, now, window)
}

// EraseResult removes one player's record of one game.
func (tx *Tx) EraseResult(r Result) error { return (*store.Tx)(tx).EraseResult(r) }

// Lock keeps out every other transaction that locks the same id, until this one ends.
func (tx *Tx) Lock(id int64) error { return (*store.Tx)(tx).Lock(id) }
