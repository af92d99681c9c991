package message

import (
	"slices"
	"time"

	"tttbot/internal/game"
)

// Result is what became of a request.
type Result uint8

// The results.
const (
	// Done means that the request took effect.
	Done Result = iota + 1
	// Unknown means that there was no clear answer: it may have taken effect, or may yet.
	Unknown
	// Refused means that it had no effect, and that another way may work at once.
	Refused
	// Forbidden means that it had no effect, because the bot's token has no access to the place.
	Forbidden
	// Gone means that the copy has been deleted.
	Gone
	// Limited means that it had no effect, because of a rate limit.
	Limited
)

// Receipt reports on a request.
type Receipt struct {
	Key
	Request Request
	Result  Result
	// Copy is the message that the request edited, or the one that it made.
	Copy            game.MessageID
	SentAt, EndedAt time.Time
	RetryAt         time.Time // With Limited.
}

// retryPauses are the waits after each failure in a row. The last one repeats.
var retryPauses = []time.Duration{0, time.Second, time.Second, 2 * time.Second, 3 * time.Second, 3 * time.Second, 10 * time.Second, 20 * time.Second}

// Failed returns the message with its next request put off, after one that got no clear answer.
func (m Message) Failed(now time.Time) Message {
	m.NotBefore = now.Add(retryPauses[min(m.Failures, len(retryPauses)-1)])
	m.Failures++
	return m
}

// Receive returns the message after a receipt, and any copy that is now one too many.
// Receipts may come in any order, late, or never.
func (m Message) Receive(r Receipt) (next Message, surplus game.MessageID) {
	switch {
	case r.Result == Done && r.Request.Kind == Edit:
		return m.edited(r), 0
	case r.Result == Done:
		return m.posted(r)
	case r.Result == Unknown:
		if r.Request.Kind == Edit && m.threatens(r.Request) {
			m.ConfirmedFrom = time.Time{}
		}
		return m.ended(r.Request.Number, r.Request.Until).Failed(r.EndedAt), 0
	}

	m = m.without(r.Request.Number)
	m.NonceUsed = m.NonceUsed && r.Request.Kind != Post
	switch {
	case r.Result == Limited:
		m.NotBefore = r.RetryAt
	case r.Result == Forbidden:
		m.Access &^= game.MessageAccess
	case r.Result == Gone && r.Copy == m.ID:
		m = m.moveTo(0)
		m.Copy++
		m.NonceUsed = false
	}
	return m, 0
}

func (m Message) edited(r Receipt) Message {
	m.Failures = 0
	switch {
	case r.Copy != m.ID:
		return m.without(r.Request.Number)
	case r.Request.Revision == m.Revision:
		m = m.without(r.Request.Number)
		m.ConfirmedFrom = later(m.ConfirmedFrom, r.SentAt)
	default: // It showed an old revision, at some moment up to now.
		m = m.ended(r.Request.Number, r.EndedAt)
	}
	return m.withoutCoveredEdits()
}

func (m Message) posted(r Receipt) (next Message, surplus game.MessageID) {
	m.Failures = 0
	m = m.without(r.Request.Number)
	if r.Request.Kind != Response { // Discord now ignores any other post with this nonce.
		m = m.removing(func(other Request) bool { return other.Kind == Post || other.Kind == Repost })
	}
	isNew := r.Copy > m.ID
	m, surplus = m.Adopt(r.Copy)
	if isNew {
		m = m.removing(func(other Request) bool { return other.Kind == Edit }) // They went to the old copy.
		if r.Request.Revision == m.Revision && r.Request.Kind != Repost {
			m.ConfirmedFrom = r.SentAt
		}
	}
	return m, surplus
}

// withoutCoveredEdits forgets the edits that were over before the newest revision was sent.
func (m Message) withoutCoveredEdits() Message {
	return m.removing(func(r Request) bool { return r.Kind == Edit && !r.Until.After(m.ConfirmedFrom) })
}

func (m Message) ended(number int, until time.Time) Message {
	m.Requests = slices.Clone(m.Requests)
	for n, r := range m.Requests {
		if r.Number == number {
			m.Requests[n].Ended, m.Requests[n].Until = true, until
		}
	}
	return m
}
