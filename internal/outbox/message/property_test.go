package message_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
	"tttbot/internal/testkit/seeded"
)

// channel is a model of Discord with one message in it, and of the outbox that keeps that message.
type channel struct {
	m       message.Message
	now     time.Time
	shown   map[game.MessageID]int // The revision that each copy shows.
	byNonce map[string]game.MessageID
	lastID  game.MessageID
	calls   []*call
}

// call is a request whose receipt has not been stored yet, or that may still land.
type call struct {
	message.Receipt
	nonce            string
	landed, reported bool
}

func newChannel() *channel {
	return &channel{
		m: message.Message{Access: game.CanEdit}.Raise(noon), now: noon,
		shown: map[game.MessageID]int{}, byNonce: map[string]game.MessageID{},
	}
}

func (c *channel) send(kind message.RequestKind, life time.Duration) *call {
	sent := &call{Receipt: message.Receipt{MessageID: c.m.ID, SentAt: c.now}, nonce: c.m.Nonce()}
	c.m, sent.Request = c.m.Begin(kind, c.now, life)
	c.calls = append(c.calls, sent)
	return sent
}

// work does what a worker would, and returns the request that it sends, if any.
func (c *channel) work() *call {
	switch {
	case !c.m.IsDue(c.now):
		return nil
	case !c.m.LostSince(c.now).IsZero():
		var surplus []game.MessageID
		c.m, surplus = c.m.Searched(c.now, true, slices.Sorted(maps.Keys(c.shown)))
		for _, id := range surplus {
			delete(c.shown, id)
		}
		return nil
	case c.m.ID == 0:
		return c.send(message.Post, message.RequestLife)
	default:
		return c.send(message.Edit, message.RequestLife)
	}
}

func (c *channel) land(sent *call) {
	if sent.landed || !c.now.Before(sent.Request.Until) {
		return
	}
	sent.landed, sent.Result = true, message.Done
	_, exists := c.shown[sent.MessageID]
	switch kind := sent.Request.Kind; {
	case kind == message.Edit && !exists:
		sent.Result = message.Gone
	case kind == message.Edit:
		c.shown[sent.MessageID] = sent.Request.Revision
	case kind != message.TokenPost && c.byNonce[sent.nonce] != 0:
		sent.MessageID = c.byNonce[sent.nonce]
	default:
		c.lastID++
		sent.MessageID, c.shown[c.lastID] = c.lastID, sent.Request.Revision
		if kind != message.TokenPost {
			c.byNonce[sent.nonce] = sent.MessageID
		}
	}
}

func (c *channel) report(sent *call, result message.Result) {
	if sent.reported {
		return
	}
	receipt := sent.Receipt
	sent.reported, receipt.Result, receipt.EndedAt, receipt.RetryAt = true, result, c.now, c.now
	var surplus game.MessageID
	c.m, surplus = c.m.Receive(receipt)
	delete(c.shown, surplus)
}

func (c *channel) step(t *rapid.T) {
	c.now = c.now.Add(rapid.SampledFrom([]time.Duration{time.Millisecond, time.Millisecond, time.Second, 3 * time.Second}).Draw(t, "pause"))
	c.calls = slices.DeleteFunc(c.calls, func(sent *call) bool { return sent.reported && (sent.landed || c.now.After(sent.Request.Until)) })
	actions := []string{"change", "work", "click", "type"}
	if len(c.calls) > 0 {
		actions = append(actions, "land", "land", "answer", "answer", "give up", "refuse")
	}
	some := func() *call { return c.calls[rapid.IntRange(0, len(c.calls)-1).Draw(t, "request")] }
	switch rapid.SampledFrom(actions).Draw(t, "action") {
	case "change":
		c.m = c.m.Raise(c.now)
	case "work":
		c.work()
	case "click":
		if c.m.ID != 0 {
			c.send(message.Edit, message.ResponseLife)
		}
	case "type":
		c.send(message.TokenPost, message.ResponseLife)
	case "land":
		c.land(some())
	case "answer":
		sent := some()
		if c.land(sent); sent.landed {
			c.report(sent, sent.Result)
		}
	case "give up":
		c.report(some(), message.Unknown)
	case "refuse":
		if sent := some(); !sent.landed && !sent.reported {
			sent.landed = true // It never will.
			c.report(sent, message.Limited)
		}
	}
}

func (c *channel) requireRightIfUpToDate(t *rapid.T) {
	if c.m.UpToDate() {
		require.Equal(t, map[game.MessageID]int{c.m.ID: c.m.Revision}, c.shown, "%+v", c.m)
	}
}

func TestAMessageIsUpToDateOnlyIfItsOneCopyShowsTheNewestRevision(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		c := newChannel()
		for range 300 {
			c.step(t)
			c.requireRightIfUpToDate(t)
		}
	})
}

func TestAMessageGetsUpToDateOnceRequestsWorkEvenIfEarlierReceiptsNeverCome(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		c := newChannel()
		for range rapid.IntRange(0, 60).Draw(t, "steps") {
			c.step(t)
		}
		for end := c.now.Add(30 * time.Second); c.now.Before(end); c.now = c.now.Add(time.Second) {
			if sent := c.work(); sent != nil {
				c.land(sent)
				c.report(sent, sent.Result)
			}
		}
		require.True(t, c.m.UpToDate(), "%+v", c.m)
		c.requireRightIfUpToDate(t)
	})
}
