package message_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
)

var noon = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)

// posted returns a channel whose message is up to date.
func posted(t *testing.T) *channel {
	t.Helper()
	c := newChannel()
	c.succeed(c.work())
	require.True(t, c.m.UpToDate())
	return c
}

func (c *channel) succeed(sent *call) {
	c.land(sent)
	c.report(sent, sent.Result)
}

func (c *channel) wait(d time.Duration) { c.now = c.now.Add(d) }

// move makes a change that a click's response will show.
func (c *channel) move() *call {
	c.wait(time.Millisecond)
	c.m = c.m.Raise(c.now)
	return c.send(message.Edit, message.ResponseLife)
}

func TestAClickThatIsAnsweredNeedsNoOtherRequest(t *testing.T) {
	c := posted(t)
	click := c.move()
	assert.False(t, c.m.IsDue(c.now))
	c.succeed(click)
	assert.Zero(t, c.m.Due())
	assert.Empty(t, c.m.Requests)
}

func TestAClickWhoseProcessDiedIsShownOnceItsResponseIsOverdue(t *testing.T) {
	c := posted(t)
	c.move()
	assert.Equal(t, c.now.Add(message.ResponseLife), c.m.Due())
}

func TestAnOldResponseThatLandsLastIsCoveredAgain(t *testing.T) {
	c := posted(t)
	old := c.move()
	c.succeed(c.move())
	assert.False(t, c.m.UpToDate())

	c.wait(time.Second)
	c.succeed(old)
	c.succeed(c.work())
	assert.True(t, c.m.UpToDate())
	assert.Equal(t, c.m.Revision, c.shown[c.m.ID])
}

func TestALateAnswerDoesNotHideThatAnOldResponseLandedAfterIt(t *testing.T) {
	c := posted(t)
	old, newest := c.move(), c.move()
	c.land(newest)
	c.land(old)
	c.wait(message.ResponseLife)
	repair := c.work()
	c.report(newest, message.Done)
	c.report(repair, message.Unknown)
	assert.False(t, c.m.UpToDate())
}

func TestALostPostIsRepeatedWithTheSameNonce(t *testing.T) {
	c := newChannel()
	first := c.work()
	c.land(first)
	c.report(first, message.Unknown)
	c.succeed(c.work())
	assert.Len(t, c.shown, 1)
}

func TestADeletedCopyIsReplacedUnderANewNonce(t *testing.T) {
	c := posted(t)
	clear(c.shown)
	c.succeed(c.move())
	c.succeed(c.work())
	assert.True(t, c.m.UpToDate())
	assert.Len(t, c.shown, 1)
}

func TestALateClickOnADeletedCopyDoesNotDoubleItsReplacement(t *testing.T) {
	c := posted(t)
	deleted := c.m.ID
	clear(c.shown)
	c.succeed(c.move())
	replacement := c.work()
	c.land(replacement)
	c.report(replacement, message.Unknown)

	c.m, _ = c.m.Clicked(deleted, true)
	c.succeed(c.move())
	c.succeed(c.work())
	assert.Len(t, c.shown, 1)
}

func TestALostResponseThatCannotBeLookedForPingsNobodyAgain(t *testing.T) {
	m, _ := message.Message{Pings: []game.UserID{7}}.Raise(noon).Begin(message.TokenPost, noon, message.ResponseLife)
	searched, _ := m.Searched(noon.Add(message.ResponseLife), true, nil)
	assert.NotEmpty(t, searched.Pings)
	assert.True(t, searched.NeverPosted())

	notSearched, _ := m.Searched(noon.Add(message.ResponseLife), false, nil)
	assert.Empty(t, notSearched.Pings)
	assert.False(t, notSearched.NeverPosted())
}

func TestAClickOnAnOldCopyIsFollowedOnlyIfTheNewerCannotBeEdited(t *testing.T) {
	m, surplus := message.Message{ID: 2}.Clicked(1, true)
	assert.Equal(t, []game.MessageID{2, 1}, []game.MessageID{m.ID, surplus})
	m, surplus = message.Message{ID: 2}.Clicked(1, false)
	assert.Equal(t, []game.MessageID{1, 0}, []game.MessageID{m.ID, surplus})
}

func TestANonceFitsDiscordsLimit(t *testing.T) {
	m := message.Message{Key: message.Key{Kind: message.Ping, Subject: math.MaxInt64, Number: 1_000_000}, Replaced: 1_000_000}
	assert.LessOrEqual(t, len(m.Nonce()), 25)
}
