package outbox

import (
	"maps"
	"sync"
	"time"

	"tttbot/internal/discord"
	"tttbot/internal/game"
)

// token is an interaction's token. It can post in the interaction's channel, and change the messages that it made.
type token struct {
	value    string
	issued   time.Time
	original bool // The message is the one that the interaction's response made or updated.
}

// tokens remembers the latest tokens from places where the bot's own token may not
// work, such as group DMs. They are secrets, so they are never stored in the database.
type tokens struct {
	mu        sync.Mutex
	byMessage map[game.MessageID]token
	byChannel map[game.ChannelID]token
}

// keep remembers a token for a place, and for the message that it made, unless that is 0.
func (t *tokens) keep(place game.Place, made game.MessageID, kept token) {
	if place.Guild != 0 && place.Access.Has(game.CanEdit|game.CanPost) {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.byChannel == nil {
		t.byMessage, t.byChannel = map[game.MessageID]token{}, map[game.ChannelID]token{}
	}
	if !kept.issued.Before(t.byChannel[place.Channel].issued) {
		t.byChannel[place.Channel] = kept
	}
	if made != 0 {
		t.byMessage[made] = kept
	}
}

// find returns a token that can edit the message, and one that can post in the channel. Either may be zero.
func (t *tokens) find(channel game.ChannelID, id game.MessageID) (edit, post token) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.byMessage[id], t.byChannel[channel]
}

// forget drops a token that Discord has refused, for one use: to edit the message or, if id is 0, to post.
func (t *tokens) forget(channel game.ChannelID, id game.MessageID, refused token) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if id != 0 && t.byMessage[id].value == refused.value {
		delete(t.byMessage, id)
	}
	if id == 0 && t.byChannel[channel].value == refused.value {
		delete(t.byChannel, channel)
	}
}

func (t *tokens) forgetExpired(now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	maps.DeleteFunc(t.byMessage, func(_ game.MessageID, kept token) bool { return now.Sub(kept.issued) > discord.TokenLife })
	maps.DeleteFunc(t.byChannel, func(_ game.ChannelID, kept token) bool { return now.Sub(kept.issued) > discord.TokenLife })
}
