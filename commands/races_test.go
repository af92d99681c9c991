package commands_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

// These tests are about requests and clicks that cross. The simulation searches for more such cases.

func TestATypedCommandDoesNotRepeatThePingOfABoardThatIsOnItsWay(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("games:2").play("a1 b1 a2 b2")
		before := g.Pings(g.o.User)
		g.Script(discord.Script{Method: http.MethodPost, Path: "/channels/", AnswerDelay: 3 * time.Second})
		g.click(g.x, "a3")
		g.pass(time.Second)
		require.Equal(t, before+1, g.Pings(g.o.User), "the next game's board pings the player to move")

		g.answer(g.x.Slash("/ttt board"))
		g.pass(5 * time.Second)
		assert.Equal(t, before+1, g.Pings(g.o.User))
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
