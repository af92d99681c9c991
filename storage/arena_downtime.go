package storage

import (
	"errors"
	"time"

	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
)

// refundArenas gives the shard's open arenas back the time since last.
func (tx *Tx) refundArenas(shard Shard, last, now time.Time) error {
	ids, err := tx.arenaIDs("SELECT id FROM arenas WHERE "+isUnfinishedArena+" AND "+inShard+" ORDER BY id", shard.Total, shard.Index)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := tx.refundArena(id, last, now); err != nil && !errors.Is(err, arena.ErrNotFound) && !IsBadRow(err) {
			return err
		}
	}
	return nil
}

func (tx *Tx) refundArena(id arena.ID, last, now time.Time) error {
	before, err := tx.Arena(id)
	if err != nil {
		return err
	}
	a := before.RefundDowntime(last, now)
	if err := tx.SaveArena(before, a); err != nil || !game.WasDowntime(before.EndsAt, a.EndsAt) {
		return err
	}
	// The card shows when the arena ends.
	card, found, err := tx.Message(message.ArenaCardOf(id))
	if err != nil || !found {
		return err
	}
	return tx.SaveMessage(card.RaiseBatched(now.Add(arena.CardDelay)))
}
