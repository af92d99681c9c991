package commands_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
	"tttbot/internal/game"
)

// These tests are about requests and clicks that cross. The simulation searches for more such cases.

func TestATypedCommandDoesNotRepeatThePingOfABoardThatIsOnItsWay(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("games:2").play("a1 b1 a2 b2")
		before := g.Pings(g.o.User)
		g.Script(discord.Script{Method: http.MethodPost, Path: "/channels/", AnswerDelay: 3 * time.Second})
		g.click(g.x, "a3")
		g.pass(time.Second)
		require.Len(t, g.boardsIn(g.channel), 2)

		g.answer(g.x.Slash("/ttt board"))
		g.pass(5 * time.Second)
		assert.Equal(t, before+1, g.Pings(g.o.User), "the player to move is called once")
	})
}

func TestAClickDoesNotSaveACardThatIsDueToBeDeleted(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		card := s.answer(ann.Slash("/ttt new"))
		s.answer(ann.Click(card, "Cancel"))
		s.Script(discord.Script{Method: http.MethodDelete, Status: http.StatusInternalServerError, Times: 2})
		s.pass(5 * time.Second)
		require.True(t, s.exists(card))

		s.private(ann.Click(card, "Accept"), "no longer open")
		s.pass(10 * time.Second)
		assert.False(t, s.exists(card))
	})
}

func TestAnEarlierMovesReceiptDoesNotStartTheClockOfALaterTurnEarly(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		const slow = 700 * time.Millisecond // Less than the time until the sweep, which stores the receipt.
		g := newStage(t).duel("")
		g.sweep() // The first sweep with a game counts as the end of downtime.
		g.play("a1")
		g.Script(discord.Script{Method: http.MethodPatch, Delay: slow})
		g.loseAnswer(g.o, "b1")
		time.Sleep(slow)
		shown := time.Now()
		g.pass(2 * time.Second)

		stored, err := g.store.RunningGame(t.Context(), id[game.ChannelID](g.channel.ID), id[game.UserID](g.x.User.ID))
		require.NoError(t, err)
		assert.False(t, stored.Held())
		assert.GreaterOrEqual(t, stored.Deadline.Sub(shown), moveTimeout)
	})
}

func TestAClickOnADeletedCopyLeavesOneBoardWhereTheBotHasNoAccess(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t, inGroupDM).duel("")
		newer := g.answer(g.x.Slash("/ttt board"))
		require.False(t, g.exists(g.board))

		g.x.Click(g.board, "a1")
		g.pass(5 * time.Second)
		require.Len(t, g.public(g.channel), 1)
		assert.Contains(t, g.current(newer).Text(), "Last move: X a1")
	})
}

func TestAClickOnACopyThatIsBeingDeletedDoesNotLoseTheBoard(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t, inGroupDM).duel("")
		g.Script(discord.Script{Method: http.MethodDelete, LandAfter: 2 * time.Second})
		g.answer(g.x.Slash("/ttt board"))
		g.kill(0) // The bot forgets the token with which it could edit the newer copy.

		g.click(g.x, "a1")
		g.pass(5 * time.Second)
		require.False(t, g.exists(g.board))
		assert.Contains(t, g.latest().Text(), "Last move: X a1")
	})
}

func TestClicksOnAnOldCopyDoNotKeepPuttingOffItsDeletion(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("")
		g.Script(discord.Script{Method: http.MethodDelete, Status: http.StatusInternalServerError, Times: 2})
		g.answer(g.x.Slash("/ttt board"))
		require.True(t, g.exists(g.board))

		for _, who := range []discord.Client{g.x, g.o, g.x} {
			who.Click(g.board, "a1")
			g.pass(2 * time.Second)
		}
		assert.False(t, g.exists(g.board))
	})
}

func TestATypedCommandWhileTheThreadIsBeingStartedMakesNoSecondThread(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.private(s.admin().Slash("/ttt-admin threads enabled:true"))
		s.Script(discord.Script{Path: "/threads", LoseAnswer: true})
		g := s.duel("")
		s.private(g.x.Slash("/ttt board"), "Starting a thread")
		s.private(g.x.Slash("/ttt move cell:a1"), "Starting a thread")
		s.pass(5 * time.Second)
		assert.Len(t, s.Threads(s.channel), 1)
	})
}
