package outbox

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"tttbot/internal/discord"
	"tttbot/internal/game"
)

func TestTheLatestTokenServesUntilItExpiresOrIsRefused(t *testing.T) {
	var kept tokens
	first, second := token{value: "first", issued: noon}, token{value: "second", issued: noon.Add(time.Minute)}
	found := func(after time.Duration) []token {
		forEdit, forPost := kept.find(1, 2, noon.Add(after))
		return []token{forEdit, forPost}
	}
	kept.keep(1, 0, second)
	kept.keep(1, 2, first)
	assert.Equal(t, []token{first, second}, found(discord.TokenLife))
	assert.Equal(t, []token{{}, second}, found(discord.TokenLife+time.Second))

	kept.forget(1, 0, first)
	assert.Equal(t, []token{first, second}, found(0), "a newer token outlives the refusal of an older one")
	kept.forget(1, 0, second)
	assert.Equal(t, []token{first, {}}, found(0))
}

func TestTokensTakeBoundedMemoryAndThoseInUseStay(t *testing.T) {
	var kept tokens
	fresh := token{value: "fresh", issued: noon}
	for n := 2; n < 5*tokensKept; n++ {
		kept.keep(game.ChannelID(n), game.MessageID(n), fresh)
		if n%tokensKept == 0 {
			kept.keep(1, 1, fresh)
		}
	}
	forEdit, forPost := kept.find(1, 1, noon)
	assert.Equal(t, []token{fresh, fresh}, []token{forEdit, forPost})
	assert.LessOrEqual(t, len(kept.byMessage.newer)+len(kept.byMessage.older), 2*tokensKept)
	assert.LessOrEqual(t, len(kept.byChannel.newer)+len(kept.byChannel.older), 2*tokensKept)
}
