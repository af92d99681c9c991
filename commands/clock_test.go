package commands_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

func TestRunningOutOfTimeLosesAndFreesThePlayers(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 b2")
		g.pass(moveTimeout - time.Second)
		assert.Contains(t, g.text(), "to move")
		g.pass(time.Second)
		assert.Contains(t, g.text(), g.o.User.Mention()+" wins on time")
		g.duelOf(g.x, g.o, "").play("a1")
	})
}

func TestRunningOutOfTimeBeforeBothHaveMovedCallsTheGameOff(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1")
		g.pass(moveTimeout)
		assert.Contains(t, g.text(), "Called off")
		g.private(g.x.Slash("/ttt stats"), "No finished games")
		g.private(g.x.Slash("/ttt history"), "Called off")
	})
}

func TestOnlyAMoveResetsTheClock(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 b2")
		g.pass(moveTimeout - time.Second)
		g.private(g.x.Slash("/ttt hint"))
		g.follow(g.x.Slash("/ttt board"))
		g.click(g.x, "Offer draw")
		g.pass(time.Second)
		assert.Contains(t, g.text(), "wins on time")
	})
}

func TestDowntimeIsGivenBackToTheClock(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 b2")
		g.pass(5 * time.Second)
		g.restart(time.Hour)
		g.pass(0)

		left := moveTimeout - 5*time.Second
		assert.Contains(t, g.text(), fmt.Sprintf("Time runs out <t:%d:R>", time.Now().Add(left).Unix()))
		g.pass(left)
		assert.Contains(t, g.text(), "wins on time")
	})
}

func TestADailyGamePingsThePlayerToMoveOncePerTurn(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("pace:Daily")
		assert.Contains(t, g.text(), fmt.Sprintf("<t:%d:R>", time.Now().Add(24*time.Hour).Unix()))
		g.pass(time.Second)
		assert.Equal(t, 1, g.Pings(g.x.User))

		old := g.board
		g.play("a1")
		g.answer(g.x.Click(old, "c3"))
		g.follow(g.x.Slash("/ttt board"))
		g.pass(time.Second)
		assert.Equal(t, 2, g.Pings(g.o.User), "the challenge and one turn")

		g.follow(g.o.Slash("/ttt move cell:b2"))
		g.pass(time.Second)
		assert.Equal(t, 2, g.Pings(g.x.User))
	})
}

func TestTimeSpentDisconnectedFromTheGatewayForfeitsNoGame(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 b2")
		g.pass(5 * time.Second)
		g.Configure(func(s *discord.Settings) { s.RefuseConnections = true })
		g.Disrupt(discord.Drop)
		time.Sleep(3 * moveTimeout)
		g.Heal()
		require.NoError(t, g.WaitReady(t.Context()))

		g.pass(moveTimeout - 6*time.Second)
		assert.Contains(t, g.text(), "X to move")
		g.pass(2 * time.Second)
		assert.Contains(t, g.text(), "wins on time")
	})
}
