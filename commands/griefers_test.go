package commands_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tttbot/internal/game"
)

func TestBeforeBothHaveMovedResignIsAbortWithNoResult(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g := s.duel("").play("a1")
		s.private(g.o.Click(s.private(g.o.Click(g.board, "Resign")), "Yes, abort"), "You aborted")
		assert.Contains(t, g.text(), "Aborted by "+g.o.User.Mention())
		assert.Contains(t, g.text(), "No points")

		g = s.duelOf(g.x, g.o, "")
		g.follow(g.x.Slash("/ttt resign"))
		assert.Contains(t, g.text(), "Aborted")
		s.private(g.o.Slash("/ttt stats"), "No finished games")
		assert.Contains(t, s.answer(g.o.Slash("/ttt leaderboard")).Text(), "Nobody is here yet")
	})
}

func TestAnAbortThatIsConfirmedTooLateIsNotALoss(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1")
		question := g.private(g.x.Click(g.board, "Resign"))
		g.play("b2")
		g.private(g.x.Click(question, "Yes, abort"), "can no longer be aborted")
		assert.Contains(t, g.text(), "to move")
	})
}

func TestAnUndoDoesNotTurnALossOnTimeIntoNoResult(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).versusComputer("side:X").play("a1")
		g.click(g.x, "Undo")
		assert.Contains(t, g.board.String(), "[Resign]")
		g.pass(moveTimeout)
		assert.Contains(t, g.text(), "wins on time")
	})
}

func TestChallengingAndCancellingPingsOnceInTenMinutes(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob := s.join("ann"), s.join("bob")
		for range 8 {
			s.answer(ann.Click(s.answer(ann.Slash("/ttt new opponent:@bob")), "Cancel"))
			s.private(ann.Click(s.private(ann.Slash("/ttt forget")), "Yes, erase"))
		}
		assert.Equal(t, 1, s.Pings(bob.User))
		s.restart(game.ChallengePingGap)
		s.answer(ann.Slash("/ttt new opponent:@bob"))
		assert.Equal(t, 2, s.Pings(bob.User))
	})
}

func TestABlockedMemberCannotPlayUntilTheBlockIsLifted(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin, finished, cat := s.admin(), s.duel("").play(xWins), s.join("cat")
		ann := finished.x
		anns, cats := s.answer(ann.Slash("/ttt new")), s.answer(cat.Slash("/ttt new"))
		s.private(admin.Slash("/ttt-admin block player:"+ann.User.ID), "**Blocked** · "+named(ann), "Their challenges are withdrawn", "no game running")

		s.private(ann.Slash("/ttt new"), "blocked you")
		s.private(ann.Click(cats, "Accept"), "blocked you")
		s.private(ann.Click(finished.board, "Rematch"), "blocked you")
		assert.Contains(t, s.current(anns).Text(), "is withdrawn")
		s.private(finished.o.Click(finished.board, "Rematch"), "cannot play in this server")
		s.private(admin.Slash("/ttt-admin block player:"+s.Bot().ID), "can't block me")
		s.private(cat.Slash("/ttt new opponent:"+ann.User.ID), "cannot play in this server")
		s.private(ann.Click(s.private(ann.Slash("/ttt forget")), "Yes, erase"), "erased")
		s.private(ann.Slash("/ttt new"), "blocked you")

		s.private(admin.Slash("/ttt-admin unblock player:"+ann.User.ID), "**Blocked** · nobody")
		assert.Contains(t, s.answer(ann.Click(cats, "Accept")).Text(), "to move")
	})
}

func TestSomeoneWhoHasLeftCanBeBlockedAndUnblocked(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin, gone := s.admin(), s.join("ann").User
		s.RemoveMember(s.guild, gone)
		s.private(admin.Slash("/ttt-admin block player:"+gone.ID), "**Blocked** · "+gone.Mention())
		s.private(admin.Slash("/ttt-admin unblock player:"+gone.ID), "**Blocked** · nobody")
	})
}

func TestAnAdminErasesOneMembersPointsAfterAsking(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin, g := s.admin(), s.duel("").play(drawn)
		s.RemoveMember(s.guild, g.x.User)
		question := s.private(admin.Slash("/ttt-admin erase player:"+g.x.User.ID), named(g.x), "cannot be undone")
		assert.Contains(t, s.answer(admin.Slash("/ttt leaderboard")).Text(), g.x.User.ID)

		demoted := admin
		demoted.User.Permissions = 0
		s.private(demoted.Click(question, "Yes, erase"), "Manage Server")
		s.private(admin.Click(question, "Yes, erase"), "have been erased")
		for _, period := range []string{"This month", "All time"} {
			leaders := s.answer(admin.Slash("/ttt leaderboard period:" + period)).Text()
			assert.NotContains(t, leaders, g.x.User.ID)
			assert.Contains(t, leaders, standing("1", g.o, "1"))
		}
	})
}

func TestABlockedMemberCannotMakeTheBotPostInTheChannel(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play(xWins)
		review := g.review()
		g.private(g.admin().Slash("/ttt-admin block player:" + g.x.User.Mention()))

		g.private(g.x.Click(review, "Share"), "blocked")
		g.private(g.x.Click(review, "Retry from here"), "blocked")
		g.private(g.x.Slash("/ttt leaderboard"), "Leaderboard")
		assert.Len(t, g.public(g.channel), 1)
	})
}
