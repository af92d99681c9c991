package outbox

import (
	"time"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
	"tttbot/internal/store"
)

// action is what a worker does next for a message.
type action uint8

const (
	nothing action = iota
	lookForLostCopies
	post
	edit
	remove
)

// step is one request that a worker has recorded, and is about to send.
type step struct {
	action  action
	message message.Message
	request message.Request
	content reply.Message
	token   token // Zero to use the bot's own.
}

// plan decides what a message needs, if it is due, and records the request. While that
// is open, the message is not due, so no other process repeats it.
func (o *Outbox) plan(tx *store.Tx, key message.Key) (step, error) {
	now := o.now()
	m, found, err := tx.Message(key)
	if err != nil || !found || !m.IsDue(now) {
		return step{}, err
	}
	if !m.LostSince(now).IsZero() {
		return step{action: lookForLostCopies, message: m}, nil
	}

	var s step
	wanted := false
	if key.Kind != message.OldCopy {
		if s.content, wanted, err = o.source.Render(tx, m); err != nil {
			return step{}, err
		}
	}
	editToken, postToken := o.tokens.find(m.Channel, m.ID, now)
	s.action, s.token = choose(m, wanted, editToken, postToken)
	switch {
	case !wanted && m.Posting(): // A copy may still turn up, and would have to be deleted too.
		m.NotBefore = now.Add(time.Second)
		return step{}, tx.SaveMessage(m)
	case !wanted && s.action == nothing:
		return step{}, tx.EraseMessage(key)
	case s.action == nothing:
		return step{}, o.stall(tx, m)
	}
	s.message, s.request = m.Begin(s.kind(), now, message.RequestLife)
	return s, tx.SaveMessage(s.message)
}

// choose returns the next way to try, and its token. Each refusal takes a way out of m or of the tokens.
//
// An edit prefers an interaction's token, since Discord does not promise that the bot's
// own can edit a response. A post prefers the bot's own, which allows a nonce.
func choose(m message.Message, wanted bool, editToken, postToken token) (action, token) {
	change := edit
	if !wanted {
		change = remove
	}
	switch {
	case m.Obstacle.ShutsOutEveryone(), m.Obstacle == message.MadePrivate && m.NeverPosted():
		return nothing, token{}
	case m.ID != 0 && (editToken.exists() || m.Access.Has(game.CanEdit)):
		return change, editToken
	case !wanted, m.ID == 0 && m.Replaced > 0 && !m.Live: // What a moderator deleted stays deleted, unless people play on it.
		return nothing, token{}
	case m.Access.Has(game.CanPost) && (m.ID == 0 || m.Live && m.IsBoard()): // This also reopens an archived thread.
		return post, token{}
	// A player's token is used only for games. It allows no nonce, so it could repeat a ping whose fate is unknown.
	case postToken.exists() && (m.IsBoard() || m.Kind == message.Ping && m.NeverPosted()):
		return post, postToken
	default:
		return nothing, token{}
	}
}

func (s step) kind() message.RequestKind {
	switch {
	case s.action != post:
		return message.Edit
	case !s.token.exists():
		return message.Post
	default:
		return message.TokenPost
	}
}

// isUrgent reports whether a game under way is waiting for the request. A new board
// can wait, since its clock is held, but the clock runs while its ping waits.
func (s step) isUrgent() bool {
	return s.action == edit && s.message.Live || s.action == post && s.message.Kind == message.Ping
}

// stall gives up on a message until its next revision or click.
func (o *Outbox) stall(tx *store.Tx, m message.Message) error {
	m = m.Stall()
	if err := tx.SaveMessage(m); err != nil {
		return err
	}
	return o.source.CannotShow(tx, m)
}
