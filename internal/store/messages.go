package store

import (
	"context"
	"fmt"
	"time"

	"tttbot/internal/database"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
)

// messageColumns lists every stored field of a message. The key comes first.
func messageColumns(m *message.Message) []column {
	return []column{
		{"subject", &m.Subject},
		{"kind", &m.Kind},
		{"number", &m.Number},
		{"guild_id", &m.Guild},
		{"channel_id", &m.Channel},
		{"access", &m.Access},
		{"message_id", &m.ID},
		{"revision", &m.Revision},
		{"live", (*flag)(&m.Live)},
		{"pings", (*idList[game.UserID])(&m.Pings)},
		{"ping_role", &m.PingRole},
		{"confirmed_from", (*instant)(&m.ConfirmedFrom)},
		{"requests", (*requests)(&m.Requests)},
		{"sent", &m.Sent},
		{"copy", &m.Replaced},
		{"deletions", &m.Deletions},
		{"nonce_used", (*flag)(&m.NonceUsed)},
		{"maybe_posted", (*flag)(&m.MaybePosted)},
		{"not_before", (*instant)(&m.NotBefore)},
		{"failures", &m.Failures},
		{"stalled", (*flag)(&m.Stalled)},
		{"obstacle", &m.Obstacle},
	}
}

// storedMessage adds the due time, which follows from the rest and is stored only for the sweep to search.
type storedMessage struct {
	message.Message
	due time.Time
}

const byMessageKey = " WHERE subject = $1 AND kind = $2 AND number = $3"

var (
	messageTable = newTable("messages", func(m *storedMessage) []column {
		return append(messageColumns(&m.Message), column{"due_at", (*instant)(&m.due)})
	})
	selectMessage = "SELECT " + list("%[1]s", messageTable.columns) + " FROM messages" + byMessageKey
	saveMessage   = upsert("messages", 3, messageTable.columns)
)

// Message returns what is known of a message, and whether anything is.
func (s *Store) Message(ctx context.Context, key message.Key) (message.Message, bool, error) {
	return loadMessage(ctx, s.reader, key)
}

// Message locks the message's subject. It returns what is known of the message, and whether anything is.
func (tx *Tx) Message(key message.Key) (message.Message, bool, error) {
	if err := tx.Lock(key.Subject); err != nil {
		return message.Message{}, false, err
	}
	return loadMessage(tx.ctx, tx.q, key)
}

func loadMessage(ctx context.Context, q database.Querier, key message.Key) (message.Message, bool, error) {
	stored, found, err := messageTable.load(ctx, q, selectMessage, key.Subject, key.Kind, key.Number)
	if err != nil {
		return message.Message{}, false, fmt.Errorf("load message: %w", err)
	}
	stored.Key = key
	return stored.Message, found, nil
}

// SaveMessage stores the whole of m.
func (tx *Tx) SaveMessage(m message.Message) error {
	if _, err := messageTable.exec(tx, saveMessage, storedMessage{m, m.Due()}); err != nil {
		return fmt.Errorf("save message: %w", err)
	}
	return nil
}

// EraseMessage removes what is known of a message.
func (tx *Tx) EraseMessage(key message.Key) error {
	return tx.exec("erase message", "DELETE FROM messages"+byMessageKey, key.Subject, key.Kind, key.Number)
}

// PostponeMessage keeps a message that cannot be worked on from holding up the others.
func (s *Store) PostponeMessage(ctx context.Context, key message.Key, until time.Time) error {
	return s.Update(ctx, func(tx *Tx) error {
		return tx.exec("postpone message", "UPDATE messages SET due_at = $4"+byMessageKey, key.Subject, key.Kind, key.Number, instant(until))
	})
}

// DueMessages returns up to limit of the shard's messages that need a request, and no more
// than perChannel from one channel, since Discord limits each channel. Live ones come first.
func (s *Store) DueMessages(ctx context.Context, shard Shard, now time.Time, perChannel, limit int) ([]message.Key, error) {
	keys, err := collect(ctx, s.reader, func(k *message.Key) []any { return []any{&k.Subject, &k.Kind, &k.Number} }, `
		SELECT subject, kind, number FROM (
			SELECT subject, kind, number, live, due_at, ROW_NUMBER() OVER (PARTITION BY channel_id ORDER BY live DESC, due_at) AS turn
			FROM messages WHERE due_at > 0 AND due_at <= $3 AND `+inShard+`) AS due
		WHERE turn <= $4 ORDER BY live DESC, turn, due_at LIMIT $5`, shard.Total, shard.Index, instant(now), perChannel, limit)
	if err != nil {
		return nil, fmt.Errorf("find due messages: %w", err)
	}
	return keys, nil
}

// MessagesDueAfter returns the shard's messages whose next request is due after the given time.
func (tx *Tx) MessagesDueAfter(shard Shard, after time.Time) ([]message.Key, error) {
	keys, err := collect(tx.ctx, tx.q, func(k *message.Key) []any { return []any{&k.Subject, &k.Kind, &k.Number} },
		"SELECT subject, kind, number FROM messages WHERE due_at > 0 AND due_at > $3 AND "+inShard+" ORDER BY subject",
		shard.Total, shard.Index, instant(after))
	if err != nil {
		return nil, fmt.Errorf("find waiting messages: %w", err)
	}
	return keys, nil
}
