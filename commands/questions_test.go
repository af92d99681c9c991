package commands_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCancelComesFirstAndErasesNothing(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play(xWins)
		g.x.User.Permissions = g.admin().User.Permissions
		before := g.private(g.x.Slash("/ttt stats"), "1 win").Text()
		for _, command := range []string{"/ttt forget", "/ttt-admin reset", "/ttt-admin erase player:" + g.x.User.Mention()} {
			question := g.private(g.x.Slash(command))
			assert.Contains(t, question.String(), "[Cancel] [Yes, erase]")
			g.private(g.x.Click(question, "Cancel"), "erased nothing")
			assert.Empty(t, g.current(question).Rows())
		}
		assert.Equal(t, before, g.private(g.x.Slash("/ttt stats")).Text())
	})
}

func TestEveryAnswerToAStaleResignQuestionSaysHowTheGameEnded(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("games:3").play("a1 a2")
		question := g.private(g.o.Click(g.board, "Resign"))
		g.play("b1 b2 c1")
		for _, answer := range question.Rows()[0] {
			g.private(g.o.Press(question, answer), "had already ended", g.x.User.Mention()+" wins with a1 b1 c1")
			assert.Empty(t, g.current(question).Rows())
		}
		assert.Contains(t, g.nextOfMatch().text(), "to move", "the match goes on")
	})
}
