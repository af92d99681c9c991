package outbox

import (
	"context"
	"errors"
	"time"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
	"tttbot/internal/store"
)

// clockMargin widens a search by time, since Discord's clock and ours may differ.
const clockMargin = 10 * time.Second

// deliver makes the next request for a message, if it needs one. Storing the outcome
// starts another run if the message is still due.
func (o *Outbox) deliver(ctx context.Context, key message.Key) {
	var s step
	err := o.store.Update(ctx, func(tx *store.Tx) (err error) {
		s, err = o.plan(tx, key)
		return err
	})
	switch {
	case err != nil, s.action == nothing:
	case s.action == lookForLostCopies:
		err = o.findLostCopies(ctx, s.message)
	default:
		err = o.send(ctx, s)
	}
	o.logFault(ctx, key, err)
	if store.IsBadRow(err) {
		_ = o.store.PostponeMessage(ctx, key, o.now().Add(faultPause)) // If this fails, the next sweep tries the message again.
	}
}

func (o *Outbox) send(ctx context.Context, s step) error {
	m := s.message
	receipt := message.Receipt{Key: m.Key, Request: s.request, SentAt: o.now()}
	var failure error
	receipt.MessageID, failure = o.request(ctx, s)
	receipt.Result, receipt.Obstacle, receipt.EndedAt, receipt.RetryAt = resultOf(failure), obstacleOf(failure), o.now(), retryAt(failure)
	invalid := receipt.Obstacle == message.Invalid

	switch refused := receipt.Result == message.Refused && !invalid; {
	case refused && !s.token.exists():
		receipt.Result = message.Forbidden
	case refused:
		o.tokens.forget(m.Channel, receipt.MessageID, s.token)
	case receipt.Result == message.Done && s.request.Kind == message.TokenPost:
		o.tokens.keep(m.Channel, receipt.MessageID, token{value: s.token.value, issued: s.token.issued})
	case receipt.Result == message.Done && s.action == remove:
		receipt.Result = message.Gone
	case receipt.Result == message.Limited && s.isUrgent():
		receipt.RetryAt = earlyRetryTime(receipt.RetryAt)
	}
	return o.store.Update(ctx, func(tx *store.Tx) error {
		if err := o.receive(tx, m, receipt); err != nil || !invalid {
			return err
		}
		return o.rejected(tx, m.Key)
	})
}

// earlyRetryTime returns when to retry a request so that it is already waiting in the client
// when a rate limit ends. It then goes before the requests that are retried at the end.
func earlyRetryTime(limitEnds time.Time) time.Time {
	// The database keeps milliseconds. Any earlier than this, the client would refuse to wait.
	return limitEnds.Add(-discord.MaxLimitWait + time.Millisecond - 1).Truncate(time.Millisecond)
}

// request returns the copy that it changed or made.
func (o *Outbox) request(ctx context.Context, s step) (game.MessageID, error) {
	m := s.message
	channel, id, byBot := discord.ID(m.Channel), discord.ID(m.ID), !s.token.exists()
	if s.token.original {
		id = 0
	}
	switch {
	case s.action == remove && byBot:
		return m.ID, o.discord.Delete(ctx, channel, id)
	case s.action == remove:
		return m.ID, o.discord.DeleteByToken(ctx, s.token.value, id)
	case m.Access.Has(game.IgnoresLocks) && o.discord.ThreadLocked(ctx, channel):
		return m.ID, errThreadLocked
	case s.action == edit && byBot:
		return m.ID, o.discord.Edit(ctx, channel, id, tagged(s.content, m.Key))
	case s.action == edit:
		return m.ID, o.discord.EditByToken(ctx, s.token.value, id, tagged(s.content, m.Key))
	case byBot:
		made, err := o.discord.Post(ctx, channel, pinging(tagged(s.content, m.Key), m.PingRole, m.Pings), m.Nonce())
		return game.MessageID(made), err
	default:
		made, err := o.discord.FollowUp(ctx, s.token.value, pinging(tagged(s.content, m.Key), m.PingRole, m.Pings))
		return game.MessageID(made), err
	}
}

// rejected stalls a message that Discord found invalid, unless its subject can show it more simply.
func (o *Outbox) rejected(tx *store.Tx, key message.Key) error {
	if changed, err := o.source.Rejected(tx, key); err != nil || changed {
		return err
	}
	m, found, err := tx.Message(key)
	if err != nil || !found {
		return err
	}
	m.Obstacle = message.Invalid
	return o.stall(tx, m)
}

// findLostCopies looks in the channel for copies whose posting was never confirmed.
func (o *Outbox) findLostCopies(ctx context.Context, m message.Message) error {
	began := o.now()
	var found []game.MessageID
	failure := reply.ErrUnreachable
	if m.Access.Has(game.CanReadHistory) {
		var ids []discord.ID
		ids, failure = o.discord.FindTagged(ctx, discord.ID(m.Channel), m.LostSince(began).Add(-clockMargin), m.Tag())
		for _, id := range ids {
			found = append(found, game.MessageID(id))
		}
	}

	return o.store.Update(ctx, func(tx *store.Tx) error {
		m, exists, err := tx.Message(m.Key)
		if err != nil || !exists {
			return err
		}
		switch resultOf(failure) {
		case message.Limited:
			m.NotBefore = retryAt(failure)
			return o.save(tx, m)
		case message.Unknown:
			return o.save(tx, m.Failed(o.now()))
		default:
		}
		next, surplus := m.Searched(began, failure == nil, found)
		if err := errors.Join(o.discard(tx, next, o.now(), surplus...), o.save(tx, next)); err != nil || m.UpToDate() || !next.UpToDate() {
			return err
		}
		return o.source.Shown(tx, m.Key, o.now())
	})
}
