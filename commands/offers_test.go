package commands_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

func TestADrawOfferIsAcceptedByTheOtherPlayer(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("")
		g.private(g.x.Slash("/ttt draw"), "once both players have moved")
		g.play("a1 b2").click(g.x, "Offer draw")
		g.private(g.x.Click(g.board, "Accept (O)"), "already")
		assert.Contains(t, g.play("c3").text(), g.x.User.Mention()+" offers a draw", "one's own move leaves it standing")

		g.click(g.o, "Accept (O)")
		assert.Contains(t, g.text(), "draw by agreement")
	})
}

func TestMovingDeclinesADrawOffer(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 b2")
		g.follow(g.o.Slash("/ttt draw"))
		offered := g.board
		assert.NotContains(t, g.play("c3").text(), "offers a draw")
		assert.Contains(t, g.answer(g.x.Click(offered, "Accept (X)")).Text(), "O to move")
	})
}

func TestARematchSwapsSidesAndKeepsTheScore(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		first := newStage(t).duel("cols:4 hints:false").play(xWins)
		ann, bob := first.x, first.o
		first.private(first.join("cat").Click(first.board, "Rematch"), "not your game")
		first.click(bob, "Rematch")
		assert.Contains(t, first.text(), bob.User.Mention()+" offers a rematch")
		first.private(bob.Click(first.board, "Rematch"), "already")

		second := &table{stage: first.stage, x: bob, o: ann}
		second.follow(ann.Click(first.board, "Rematch"))
		score := func(ann, bob int) string {
			return fmt.Sprintf("Game 2 of the series: %s %d–%d %s", first.x.User.Mention(), ann, bob, first.o.User.Mention())
		}
		assert.Contains(t, second.text(), score(1, 0))
		assert.Contains(t, second.text(), "3×4")
		assert.Equal(t, []string{bob.User.ID}, second.calledToBoard(second.board))
		assert.NotContains(t, second.board.String(), "[Hint")
		assert.NotContains(t, first.current(first.board).String(), "Rematch")
		assert.Contains(t, second.play(xWins).text(), score(1, 1))
	})
}

func TestRacingRematchClicksStartOneGame(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play(drawn)
		for _, click := range []*discord.Interaction{
			g.x.Click(g.board, "Rematch"), g.o.Click(g.board, "Rematch"), g.x.Click(g.board, "Rematch"), g.o.Click(g.board, "Rematch"),
		} {
			g.answer(click)
		}
		running, err := g.store.CountRunning(t.Context())
		require.NoError(t, err)
		assert.Equal(t, 1, running)
		assert.Len(t, g.boardsIn(g.channel), 2)
	})
}

func TestARematchOfferExpires(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play(xWins)
		g.click(g.x, "Rematch")
		g.pass(challengeTimeout)
		assert.NotContains(t, g.text(), "offers a rematch")
		g.click(g.o, "Rematch")
		assert.Contains(t, g.text(), g.o.User.Mention()+" offers a rematch")
	})
}
