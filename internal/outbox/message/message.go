// Package message records, as pure values, what the bot knows about one of its public
// messages: which revision it should show, and which requests might still change it.
//
// Requests to Discord can be slow, overtake each other, or be cut off with no answer.
// So each is recorded before it is sent, and a message counts as up to date only when a
// request with the newest revision was sent after every older request had ended.
package message

import (
	"cmp"
	"slices"
	"time"

	"tttbot/internal/game"
)

// Message is the stored state of one public message.
type Message struct {
	Key
	Guild   game.GuildID
	Channel game.ChannelID
	Access  game.Access
	// ID is the copy that is kept up to date, or 0 if none is known.
	ID game.MessageID
	// Revision rises with each change that people should see.
	Revision int
	// Live is set while people play on the message. It then goes first when Discord
	// limits the rate, and is posted again if it was deleted.
	Live bool
	// Pings are the users whom the first copy notifies.
	Pings []game.UserID
	// PingRole, unless 0, is a role that it notifies too.
	PingRole game.RoleID

	// ConfirmedFrom is when the latest request that is known to have shown Revision was sent, or zero.
	ConfirmedFrom time.Time
	// Requests are those that have been sent and may still matter.
	Requests []Request
	// Sent counts the requests, and so numbers them.
	Sent int

	// Replaced counts the times that the kept copy was deleted or could not be edited. Its replacement needs a new nonce.
	Replaced int
	// Deletions counts the times that the kept copy was deleted.
	Deletions int
	// NonceUsed is set once a post with the present nonce may have reached Discord.
	NonceUsed bool
	// MaybePosted is set if there may be a copy that the bot had no way to look for.
	MaybePosted bool

	// NotBefore is the earliest time for the next request.
	NotBefore time.Time
	Failures  int // In a row.
	// Stalled is set while the bot has no way to change the message. The next revision or click clears it.
	Stalled bool
	// Obstacle is why the latest request was refused. A stalled message always has one.
	Obstacle Obstacle
}

// Raise returns the message with a new revision to show.
func (m Message) Raise(now time.Time) Message {
	m.Revision++
	m.ConfirmedFrom, m.NotBefore = time.Time{}, now
	return m.Resume()
}

// Stall returns the message after the bot has run out of ways to show it. One that nobody
// has seen keeps its pings for another try, except a board, whose game is called off.
func (m Message) Stall() Message {
	m.Stalled, m.Obstacle = true, cmp.Or(m.Obstacle, NoAccess)
	if m.ID == 0 && (m.IsBoard() || !m.NeverPosted()) {
		return m.withoutPings()
	}
	return m
}

// Resume returns the message ready for another try, whatever stood in its way.
func (m Message) Resume() Message {
	m.Stalled, m.Obstacle = false, NoObstacle
	return m
}

func (m Message) withoutPings() Message {
	m.Pings, m.PingRole = nil, 0
	return m
}

// RaiseBatched is [Message.Raise] for a message that changes often. If a revision is still
// waiting for its request, that request will show this change too, and keeps its time.
func (m Message) RaiseBatched(at time.Time) Message {
	sent := slices.ContainsFunc(m.Requests, func(r Request) bool { return r.Revision == m.Revision })
	if m.Revision > 0 && m.ConfirmedFrom.IsZero() && !m.Stalled && !sent {
		return m
	}
	return m.Raise(at)
}

// UpToDate reports whether exactly one copy is known, it shows the newest revision, and nothing can undo that.
func (m Message) UpToDate() bool {
	return m.ID != 0 && !m.ConfirmedFrom.IsZero() && !slices.ContainsFunc(m.Requests, m.threatens)
}

// threatens reports whether a request could leave an old revision or a second copy behind.
func (m Message) threatens(r Request) bool { return r.Kind != Edit || r.Revision != m.Revision }

// Due returns when the message next needs a request, or zero for never.
func (m Message) Due() time.Time {
	if m.Stalled || m.UpToDate() {
		return time.Time{}
	}
	if !m.ConfirmedFrom.IsZero() {
		return later(m.recheckAt(), m.NotBefore)
	}
	due := later(m.NotBefore, time.UnixMilli(1)) // Never zero.
	for _, r := range m.Requests {
		switch {
		case r.Kind == TokenPost: // Discord cannot tell a second post from a repeat of this one.
			due = later(due, r.Until)
		case !r.Ended && r.Revision == m.Revision: // It will probably do the work.
			due = later(due, r.Began.Add(answerTime))
		}
	}
	return due
}

// IsDue reports whether the message needs a request now.
func (m Message) IsDue(now time.Time) bool {
	due := m.Due()
	return !due.IsZero() && !due.After(now)
}

// NeverPosted reports whether it is certain that nobody has seen the message.
func (m Message) NeverPosted() bool {
	return m.ID == 0 && m.Replaced == 0 && !m.MaybePosted && !m.Posting()
}

// recheckAt returns when to look at a message that is right for now, but threatened: when
// the first such request is over or, if an old edit may land meanwhile, after a few seconds.
func (m Message) recheckAt() time.Time {
	var times []time.Time
	for _, r := range m.Requests {
		if m.threatens(r) {
			times = append(times, r.Until)
		}
		if m.threatens(r) && r.Kind == Edit {
			times = append(times, m.ConfirmedFrom.Add(recheckAfter))
		}
	}
	return slices.MinFunc(times, time.Time.Compare)
}

// AfterClockStep returns the message after the system clock has stepped back, which makes its times meaningless.
func (m Message) AfterClockStep(now time.Time) Message {
	m.ConfirmedFrom, m.NotBefore = time.Time{}, now
	m.Requests = slices.Clone(m.Requests)
	for n := range m.Requests {
		m.Requests[n].Began, m.Requests[n].Until = now, now.Add(RequestLife)
	}
	return m
}

// Adopt returns the message after a copy of it has come to light, and the copy that is
// now one too many, or 0. The newest copy is kept.
func (m Message) Adopt(id game.MessageID) (next Message, surplus game.MessageID) {
	m = m.withoutPings()
	switch {
	case id == m.ID:
		return m, 0
	case id < m.ID:
		return m, id
	}
	return m.moveTo(id), m.ID
}

// Clicked is [Message.Adopt] for a copy that someone has clicked. If the bot has no way
// to edit the copy that it has kept, it follows the players to whichever one they use.
func (m Message) Clicked(id game.MessageID, canEdit bool) (next Message, surplus game.MessageID) {
	if id < m.ID && !canEdit {
		return m.moveTo(id), 0
	}
	return m.Adopt(id)
}

func (m Message) moveTo(id game.MessageID) Message {
	m.ID, m.ConfirmedFrom = id, time.Time{}
	return m
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
