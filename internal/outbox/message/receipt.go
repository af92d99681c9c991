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
	// Forbidden means that it had no effect, because the bot's token may not do this in the place.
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
	// Obstacle is the reason for Refused, Forbidden or Gone.
	Obstacle Obstacle
	// MessageID is the copy that the request edited, or the one that it made.
	MessageID       game.MessageID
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
	case r.Result == Refused:
		m.Obstacle = r.Obstacle
	case r.Result == Forbidden && r.Request.Kind != Edit:
		m.Obstacle, m.Access = r.Obstacle, m.Access&^game.CanPost
	case r.Result == Forbidden: // A post may still work, as in an archived thread.
		m.Obstacle, m.Access = r.Obstacle, m.Access&^game.CanEdit
		if !m.Posting() {
			m = m.withNewNonce()
		}
	case r.Result == Gone && r.MessageID == m.ID:
		m = m.moveTo(0)
		m.Obstacle, m.Deletions = r.Obstacle, m.Deletions+1
		if replacing := m.NonceUsed && m.Posting(); !replacing { // Under another nonce, Discord would take a second replacement.
			m = m.withNewNonce()
		}
	}
	return m, 0
}

func (m Message) withNewNonce() Message {
	m.Replaced, m.NonceUsed = m.Replaced+1, false
	return m
}

func (m Message) edited(r Receipt) Message {
	m.Failures = 0
	switch {
	case r.MessageID != m.ID:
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
	if r.Request.Kind != TokenPost { // Discord now ignores any other post with this nonce.
		m = m.removing(func(other Request) bool { return other.Kind == Post || other.Kind == Repost })
		m.Access |= game.CanEdit // Where the bot can post, it can edit.
	}
	isNew := r.MessageID > m.ID
	m, surplus = m.Adopt(r.MessageID)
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
