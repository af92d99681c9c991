package outbox

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
)

var noon = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)

// waysTried lists the requests that are made for m, in order, if Discord refuses each with the obstacle.
func waysTried(t *testing.T, m message.Message, wanted bool, obstacle message.Obstacle) (ways []string) {
	t.Helper()
	editToken, postToken := token{value: "token"}, token{value: "token"}
	for range 10 {
		var s step
		if s.action, s.token = choose(m, wanted, editToken, postToken); s.action == nothing {
			return ways
		}
		receipt, by := message.Receipt{Result: message.Refused, Obstacle: obstacle}, "token"
		switch {
		case !s.token.exists():
			receipt.Result, by = message.Forbidden, "bot"
		case s.action == post:
			postToken = token{}
		default:
			editToken = token{}
		}
		m, receipt.Request = m.Begin(s.kind(), noon, message.RequestLife)
		m, _ = m.Receive(receipt)
		ways = append(ways, map[action]string{post: "post", edit: "edit", remove: "delete"}[s.action]+" by "+by)
	}
	require.Fail(t, "the tries never end", ways)
	return nil
}

func TestEachWayToShowAMessageIsTriedOnceAndInOrder(t *testing.T) {
	of := func(kind message.Kind, id game.MessageID, live bool) message.Message {
		return message.Message{Key: message.Key{Kind: kind}, ID: id, Live: live, Access: game.MessageAccess}
	}
	deleted, groupDM := of(message.Main, 0, false), of(message.Main, 1, true)
	deleted.Replaced, groupDM.Access = 1, 0
	unansweredPing, _ := of(message.Ping, 0, false).Begin(message.Post, noon, message.RequestLife)

	for name, test := range map[string]struct {
		message  message.Message
		unwanted bool
		obstacle message.Obstacle
		want     []string
	}{
		"a running game's board":  {message: of(message.Main, 1, true), want: []string{"edit by token", "edit by bot", "post by bot", "post by token"}},
		"a finished game's board": {message: of(message.Main, 1, false), want: []string{"edit by token", "edit by bot", "post by token"}},
		"a board in a group DM":   {message: groupDM, want: []string{"edit by token", "post by token"}},
		"a deleted result":        {message: deleted},
		"a new ping":              {message: of(message.Ping, 0, false), want: []string{"post by bot", "post by token"}},
		"an unanswered ping":      {message: unansweredPing, want: []string{"post by bot"}},
		"an old ping":             {message: of(message.Ping, 1, false), unwanted: true, want: []string{"delete by token", "delete by bot"}},
		"an announcement":         {message: of(message.Announcement, 0, false), want: []string{"post by bot"}},
		"an arena's card":         {message: of(message.ArenaCard, 1, true), want: []string{"edit by token", "edit by bot"}},
		"in a deleted channel":    {message: of(message.Main, 1, true), obstacle: message.ChannelGone, want: []string{"edit by token"}},
		"in a locked thread":      {message: of(message.Main, 0, true), obstacle: message.ThreadLocked, want: []string{"post by bot"}},
	} {
		assert.Equal(t, test.want, waysTried(t, test.message, !test.unwanted, test.obstacle), name)
	}
}

func TestACardThatWasMadePrivateIsNotPostedWithSomeoneElsesToken(t *testing.T) {
	card := message.Message{Key: message.MainOf(1), Obstacle: message.MadePrivate}
	next, _ := choose(card, true, token{}, token{value: "another's"})
	assert.Equal(t, nothing, next)
}

func TestAnEarlyRetryWaitsInTheClientUntilTheLimitEnds(t *testing.T) {
	for _, ends := range []time.Time{noon, noon.Add(time.Nanosecond), noon.Add(999 * time.Microsecond)} {
		wait := ends.Sub(earlyRetryTime(ends))
		assert.LessOrEqual(t, wait, discord.MaxLimitWait)
		assert.Greater(t, wait, discord.MaxLimitWait-time.Millisecond)
	}
}
