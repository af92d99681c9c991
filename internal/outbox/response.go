package outbox

import (
	"cmp"
	"context"
	"time"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
	"tttbot/internal/store"
)

// Response is an interaction's response that shows one of the outbox's messages. Give it to
// [Outbox.Update] in a [Change], and send what [Outbox.Reply] returns.
type Response struct {
	Place game.Place
	Token string
	// Clicked is the message that the response replaces, or 0 if it posts a new one.
	Clicked game.MessageID

	// These are set once a transaction that expects the response is committed.
	message message.Message
	request message.Request // Zero if the response goes to a copy that is about to be deleted.
	pings   []game.UserID
}

// Key names the message that the response shows.
func (r *Response) Key() message.Key { return r.message.Key }

// expect records that r is about to be sent. If r was already expected to show an earlier revision, this replaces that.
func (o *Outbox) expect(tx *store.Tx, m message.Message, r *Response) (message.Message, error) {
	if r.message.Key == m.Key {
		m = m.Withdraw(r.request)
	}
	now, kind := o.now(), message.TokenPost
	var surplus game.MessageID
	if r.Clicked != 0 {
		kind = message.Edit
		var err error
		if m, surplus, err = o.clicked(tx, m, r.Clicked, now); err != nil {
			return m, err
		}
	}
	pings := m.Pings
	if !m.NeverPosted() { // Another copy has notified them, or may yet.
		pings = nil
	}
	var request message.Request
	if r.Clicked == 0 || r.Clicked == m.ID {
		m, request = m.Begin(kind, now, message.ResponseLife)
	}
	tx.AfterCommit(func() { r.message, r.request, r.pings = m, request, pings })
	// The surplus copy may be the one that was clicked, and the response must reach it first.
	return m, o.discard(tx, m, now.Add(message.ResponseLife), surplus)
}

// clicked returns m after a click on one of its copies, and any copy that is now one too many.
func (o *Outbox) clicked(tx *store.Tx, m message.Message, id game.MessageID, now time.Time) (next message.Message, surplus game.MessageID, err error) {
	if id == m.ID {
		return m, 0, nil
	}
	if _, beingDeleted, err := tx.Message(message.OldCopyOf(id)); err != nil || beingDeleted {
		return m, 0, err
	}
	editToken, _ := o.tokens.find(m.Channel, m.ID, now)
	next, surplus = m.Clicked(id, m.Access.Has(game.CanEdit) || editToken.exists())
	return next, surplus, nil
}

// Reply returns the response that shows content, and that reports back how it went.
func (o *Outbox) Reply(r *Response, content reply.Message) reply.Reply {
	kind := reply.Update
	if r.Clicked == 0 {
		kind, content = reply.Answer, pinging(content, 0, r.pings)
	}
	receipt := message.Receipt{Key: r.message.Key, Request: r.request, MessageID: r.Clicked, SentAt: o.now()}
	return reply.Reply{Kind: kind, Message: tagged(content, r.message.Key), Then: func(ctx context.Context, sent reply.Delivery) []reply.Reply {
		o.responded(ctx, r, receipt, sent)
		return nil
	}}
}

func (o *Outbox) responded(ctx context.Context, r *Response, receipt message.Receipt, sent reply.Delivery) {
	receipt.MessageID = cmp.Or(receipt.MessageID, game.MessageID(discord.ParseID(sent.Message)))
	receipt.EndedAt, receipt.Result, receipt.Obstacle = o.now(), resultOf(sent.Err), obstacleOf(sent.Err)
	switch {
	case sent.MadePrivate:
		receipt.Result, receipt.Obstacle = message.Refused, message.MadePrivate
	case receipt.Result == message.Done && receipt.MessageID == 0:
		receipt.Result = message.Unknown
	case receipt.Result == message.Done:
		o.tokens.keep(r.Place.Channel, receipt.MessageID, token{value: r.Token, issued: receipt.SentAt, original: true})
	}

	if receipt.Request.Number == 0 { // It went to a surplus copy, so the kept one may need the token.
		if receipt.Result == message.Done {
			o.OfferToken(ctx, r.Place, r.Token, receipt.Key)
		}
		return
	}
	// An ordinary click's receipt waits for the next sweep, so that the click costs one commit.
	// If it is lost to a crash, the message is only edited once more.
	if receipt.Result == message.Done && receipt.Request.Kind == message.Edit {
		o.mu.Lock()
		defer o.mu.Unlock()
		o.receipts = append(o.receipts, receipt)
		return
	}
	o.logFault(ctx, receipt.Key, o.store.Update(ctx, func(tx *store.Tx) error { return o.receive(tx, r.message, receipt) }))
}

// OfferToken lends the outbox the token of an interaction that has been answered in some
// other way, so that it can show a message in a place where the bot has no access.
func (o *Outbox) OfferToken(ctx context.Context, place game.Place, value string, key message.Key) {
	o.tokens.keep(place.Channel, 0, token{value: value, issued: o.now()})
	o.logFault(ctx, key, o.store.Update(ctx, func(tx *store.Tx) error {
		m, _, err := tx.Message(key)
		if err != nil || !m.Stalled || m.ID == 0 {
			return err
		}
		return o.save(tx, m.Resume())
	}))
}
