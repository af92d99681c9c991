package outbox

import (
	"context"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
	"tttbot/internal/store"
)

// Change describes what a transaction does to one message.
type Change struct {
	Key   message.Key
	Place game.Place
	// Visible is set if people should see something new, or the message should now be deleted.
	Visible bool
	// Live is set while people play on the message.
	Live bool
	// Pings are the users whom a new message notifies.
	Pings []game.UserID
	// PingRole, unless 0, is a role that it notifies too.
	PingRole game.RoleID
	// Delay is the least time before a worker shows the change.
	Delay time.Duration
	// Batched lets the change share the request of an earlier one that is still waiting. Steady
	// changes are then shown about once in each Delay, and never more often.
	Batched bool
	// Response, if not nil, will show the message once tx is committed.
	Response *Response
}

// Update stores a change to a message with the rest of tx, and creates the message if it is new.
func (o *Outbox) Update(tx *store.Tx, c Change) error {
	if !c.Visible && c.Response == nil {
		return nil
	}
	m, found, err := tx.Message(c.Key)
	if store.IsBadRow(err) { // The message starts afresh, so that its row holds up nothing else.
		m, err = message.Message{Key: c.Key}, nil
	}
	if err != nil {
		return err
	}
	if !found {
		m.Guild, m.Channel, m.Pings, m.PingRole = c.Place.Guild, c.Place.Channel, c.Pings, c.PingRole
	}
	m.Access, m.Live = accessIn(c.Place), c.Live
	if c.Visible && c.Batched {
		m = m.RaiseBatched(o.now().Add(c.Delay))
	} else if c.Visible || !found {
		m = m.Raise(o.now().Add(c.Delay))
	}
	if c.Response != nil {
		if m, err = o.expect(tx, m, c.Response); err != nil {
			return err
		}
	}
	return o.save(tx, m)
}

// Recheck has the worker look at a message again, if it still exists. Use it when the message should be deleted.
func (o *Outbox) Recheck(tx *store.Tx, key message.Key) error {
	m, found, err := tx.Message(key)
	if store.IsBadRow(err) {
		return tx.EraseMessage(key)
	}
	if err != nil || !found {
		return err
	}
	return o.save(tx, m.Raise(o.now()))
}

// Retry has a message that was never posted tried at once, in the given place and with its pings.
// For any other message it does nothing.
func (o *Outbox) Retry(tx *store.Tx, key message.Key, place game.Place) error {
	m, found, err := tx.Message(key)
	if err != nil || !found || !m.NeverPosted() {
		return err
	}
	m.Channel, m.Access, m.NotBefore = place.Channel, accessIn(place), o.now()
	return o.save(tx, m.Resume())
}

// accessIn leaves out what matters only in a thread, if place is none.
func accessIn(place game.Place) game.Access {
	if place.Parent == 0 {
		return place.Access &^ game.IgnoresLocks
	}
	return place.Access
}

// save stores m. If it is due, a worker starts on it as soon as tx is committed.
func (o *Outbox) save(tx *store.Tx, m message.Message) error {
	if m.IsDue(o.now()) {
		tx.AfterCommit(func() { o.messages.Start(m.Key, func(ctx context.Context) { o.deliver(ctx, m.Key) }) })
	}
	return tx.SaveMessage(m)
}

// discard has surplus copies of m deleted, at the given time or later.
func (o *Outbox) discard(tx *store.Tx, m message.Message, at time.Time, copies ...game.MessageID) error {
	for _, id := range copies {
		if id == 0 {
			continue
		}
		old := message.Message{Key: message.OldCopyOf(id), Guild: m.Guild, Channel: m.Channel, Access: m.Access, ID: id}
		if err := o.save(tx, old.Raise(at)); err != nil {
			return err
		}
	}
	return nil
}

// AfterClockStep brings forward the shard's messages whose due times a step of the system clock has pushed into the future.
func (o *Outbox) AfterClockStep(tx *store.Tx, shard store.Shard) error {
	keys, err := tx.MessagesDueAfter(shard, o.now())
	if err != nil {
		return err
	}
	for _, key := range keys {
		m, found, err := tx.Message(key)
		if err == nil && found {
			err = tx.SaveMessage(m.AfterClockStep(o.now()))
		}
		if err != nil && !store.IsBadRow(err) {
			return err
		}
	}
	return nil
}
