package outbox

import (
	"sync"
	"time"

	"tttbot/internal/discord"
	"tttbot/internal/game"
)

// tokensKept is how many messages, and how many channels, are sure to keep their latest token.
// At most twice as many are in memory.
const tokensKept = 10_000

// token is an interaction's token. It can post in the interaction's channel, and change the messages that it made.
type token struct {
	value    string
	issued   time.Time
	original bool // The message is the one that the interaction's response made or updated.
}

func (t token) exists() bool { return t.value != "" }

// ifValid returns the zero token once t has expired.
func (t token) ifValid(now time.Time) token {
	if now.Sub(t.issued) > discord.TokenLife {
		return token{}
	}
	return t
}

// tokens remembers the latest token of each message and channel, since no permission tells whether
// the bot's own token works there. They are secrets, so they are never stored in the database.
type tokens struct {
	mu        sync.Mutex
	byMessage recent[game.MessageID]
	byChannel recent[game.ChannelID]
}

// keep remembers a token for a channel, and for the message that it made, unless that is 0.
func (t *tokens) keep(channel game.ChannelID, made game.MessageID, kept token) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !kept.issued.Before(t.byChannel.get(channel).issued) {
		t.byChannel.put(channel, kept)
	}
	if made != 0 {
		t.byMessage.put(made, kept)
	}
}

// find returns a token that can edit the message, and one that can post in the channel. Either may be zero.
func (t *tokens) find(channel game.ChannelID, id game.MessageID, now time.Time) (edit, post token) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.byMessage.get(id).ifValid(now), t.byChannel.get(channel).ifValid(now)
}

// forget drops a token that Discord has refused, for one use: to edit the message or, if id is 0, to post.
func (t *tokens) forget(channel game.ChannelID, id game.MessageID, refused token) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if id != 0 && t.byMessage.get(id).value == refused.value {
		t.byMessage.put(id, token{})
	}
	if id == 0 && t.byChannel.get(channel).value == refused.value {
		t.byChannel.put(channel, token{})
	}
}

// recent is a map that drops its older half each time that the newer half is full.
type recent[K comparable] struct{ newer, older map[K]token }

func (r *recent[K]) get(key K) token {
	if kept, ok := r.newer[key]; ok {
		return kept
	}
	return r.older[key]
}

func (r *recent[K]) put(key K, kept token) {
	if r.newer == nil || len(r.newer) == tokensKept {
		r.newer, r.older = map[K]token{}, r.newer
	}
	r.newer[key] = kept
}
