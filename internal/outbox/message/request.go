package message

import (
	"slices"
	"time"

	"tttbot/internal/game"
)

const (
	// ResponseLife is how long a response to an interaction can take effect: Discord's 3 seconds, and a margin.
	ResponseLife = 3500 * time.Millisecond
	// RequestLife is how long any other request is assumed to be able to take effect, even if it got no answer.
	RequestLife = 10 * time.Second
	// answerTime is how long a request is left to do its work before another is sent, in case its process has died.
	answerTime = ResponseLife
	// recheckAfter is how often a message is edited while an older request may still cover it.
	recheckAfter = 3500 * time.Millisecond
	// nonceLife is safely within the "few minutes" for which Discord remembers a nonce.
	nonceLife = 2 * time.Minute
)

// RequestKind is what a request does to a message. The numbers are stored.
type RequestKind uint8

// The kinds.
const (
	// Edit changes or deletes the known copy.
	Edit RequestKind = 1
	// Post makes a copy by the bot's token, with a nonce.
	Post RequestKind = 2
	// Repost repeats a Post. Discord may answer with the copy that the first try made.
	Repost RequestKind = 3
	// TokenPost makes a copy by an interaction's token, as a response or a follow-up. That allows no nonce.
	TokenPost RequestKind = 4
)

// Request is one call to Discord that shows a revision. The short names are how it is stored.
type Request struct {
	Number   int         `json:"n"`
	Kind     RequestKind `json:"k"`
	Revision int         `json:"r"`
	Began    time.Time   `json:"b"`
	// Until is the last moment at which it can take effect.
	Until time.Time `json:"u"`
	// Ended is set once the sender has stopped waiting for the answer.
	Ended bool `json:"e,omitempty"`
}

// Begin records a request that is about to be sent, and that can take effect for as long as life.
func (m Message) Begin(kind RequestKind, now time.Time, life time.Duration) (Message, Request) {
	if kind == Post && m.NonceUsed {
		kind = Repost
	}
	m.NonceUsed = m.NonceUsed || kind == Post
	m.Sent++
	request := Request{Number: m.Sent, Kind: kind, Revision: m.Revision, Began: now, Until: now.Add(life)}

	m = m.withoutFinishedEdits(now)
	m.Requests = append(slices.Clip(m.Requests), request)
	return m.Resume(), request
}

// withoutFinishedEdits keeps the list short while requests fail. Of the edits that are over, it keeps only
// the last that showed an old revision: that may have covered a request whose receipt has yet to come.
func (m Message) withoutFinishedEdits(now time.Time) Message {
	finished := func(r Request) bool { return r.Kind == Edit && r.over(now) }
	var last Request
	for _, r := range m.Requests {
		if finished(r) && m.threatens(r) && r.Until.After(last.Until) {
			last, m.ConfirmedFrom = r, time.Time{}
		}
	}
	return m.removing(func(r Request) bool { return finished(r) && r.Number != last.Number })
}

func (r Request) over(now time.Time) bool { return !now.Before(r.Until) }

// Withdraw forgets a request that will not be sent after all.
func (m Message) Withdraw(r Request) Message { return m.without(r.Number) }

func (m Message) without(number int) Message {
	return m.removing(func(r Request) bool { return r.Number == number })
}

func (m Message) removing(unwanted func(Request) bool) Message {
	m.Requests = slices.DeleteFunc(slices.Clone(m.Requests), unwanted)
	return m
}

// Posting reports whether a request may have made, or may yet make, a copy that is not known.
func (m Message) Posting() bool {
	return slices.ContainsFunc(m.Requests, func(r Request) bool { return r.Kind != Edit })
}

// LostSince returns when the first post began that is over but was never confirmed,
// or zero if there is none. The bot then has to look for the copy in the channel.
func (m Message) LostSince(now time.Time) time.Time {
	for _, r := range m.Requests {
		if r.Kind != Edit && r.over(now) {
			return r.Began
		}
	}
	return time.Time{}
}

// Searched returns the message after a search for lost copies that began at the given
// time, and the copies that are too many. If the search was not possible, a lost post
// may have pinged its users, so only a repeat that Discord would recognise may ping them.
func (m Message) Searched(began time.Time, possible bool, found []game.MessageID) (next Message, surplus []game.MessageID) {
	for _, r := range m.Requests {
		if r.Kind == Edit || !r.over(began) {
			continue
		}
		m = m.without(r.Number)
		m.MaybePosted = m.MaybePosted || !possible
		if !possible && (r.Kind == TokenPost || began.Sub(r.Began) > nonceLife) {
			m = m.withoutPings()
		}
	}
	for _, id := range found {
		var extra game.MessageID
		if m, extra = m.Adopt(id); extra != 0 {
			surplus = append(surplus, extra)
		}
	}
	return m, surplus
}
