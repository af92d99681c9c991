package commands_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
	"tttbot/internal/game"
)

func TestTheCardStatesTheTermsAndPingsTheOpponentOnce(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob := s.join("ann"), s.join("bob")
		card := s.answer(ann.Slash("/ttt new rows:4 cols:5 shape:L side:O opponent:@bob hints:false pace:Blitz"))

		for _, phrase := range []string{"4×5", "🟩⬜\n🟩⬜\n🟩🟩", "30 seconds", ann.User.Mention() + " plays O", "**Hints:** off", "X always wins"} {
			assert.Contains(t, card.Text(), phrase)
		}
		board := s.answer(bob.Click(card, "Accept"))
		assert.Equal(t, card.ID, board.ID)
		assert.Contains(t, board.Text(), "**X to move:** "+bob.User.Mention())
		assert.Equal(t, 1, s.Pings(bob.User))
		assert.Zero(t, s.Pings(ann.User))
	})
}

func TestABareChallengeIsAFairThreeByThreeThatAnyoneElseMayAccept(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		card := s.answer(ann.Slash("/ttt new"))
		assert.Contains(t, card.Text(), "3×3")
		assert.Contains(t, card.Text(), "random")
		assert.NotContains(t, card.Text(), "always wins")
		assert.Empty(t, card.Pings)

		s.private(ann.Click(card, "Accept"), "your own challenge")
		assert.Contains(t, s.answer(s.join("bob").Click(card, "Accept")).Text(), "X to move")
		s.private(s.join("cat").Click(card, "Accept"), "no longer open")
	})
}

func TestAnLThatCannotBeSaysThatItIsThreeInARow(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		for _, options := range []string{"shape:L", "shape:L rows:5 cols:5 length:3", "shape:L opponent:" + s.Bot().Mention()} {
			assert.Contains(t, s.answer(s.join("ann").Slash("/ttt new "+options)).Text(), "so this game is three in a row")
		}
	})
}

func TestOnlyTheInvitedDeclinesAndOnlyTheChallengerCancels(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob, cat := s.join("ann"), s.join("bob"), s.join("cat")
		card := s.answer(ann.Slash("/ttt new opponent:@bob"))
		s.private(cat.Click(card, "Accept"), "for someone else")
		s.private(cat.Click(card, "Decline"), "for someone else")
		s.private(bob.Click(card, "Cancel"), "Only the challenger")
		assert.Contains(t, s.answer(bob.Click(card, "Decline")).Text(), "declined")

		cancelled := s.answer(ann.Click(s.answer(ann.Slash("/ttt new")), "Cancel"))
		assert.Contains(t, cancelled.Text(), "cancelled")
		assert.Empty(t, cancelled.Rows())
	})
}

func TestAChallengeThatMakesNoSenseIsRefusedWithItsCause(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		s.join("bob")
		s.AddUser(discord.User{Name: "robot", Bot: true})
		s.private(ann.Slash("/ttt new opponent:@ann"), "can't play yourself")
		s.private(ann.Slash("/ttt new opponent:@robot"), "Other bots")
		s.private(ann.Slash("/ttt new rows:3 cols:4 length:5"), "doesn't fit")
		s.private(ann.Unchecked().Slash("/ttt new rows:9"), "3 to 5 rows")
		s.private(ann.Slash("/ttt new opponent:@bob level:Hard"), "against the computer")
		s.private(s.Client(ann.User, s.AddChannel(discord.Channel{Kind: discord.BotDM})).Slash("/ttt new opponent:@bob"), "Nobody else can see")
	})
}

func TestANewChallengeReplacesTheLastAndDoesNotPingAgain(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob, cat := s.join("ann"), s.join("bob"), s.join("cat")
		first := s.answer(ann.Slash("/ttt new opponent:@bob"))
		s.answer(ann.Slash("/ttt new opponent:@bob rows:4"))
		assert.Equal(t, 1, s.Pings(bob.User))
		assert.Contains(t, s.current(first).Text(), "replaced")
		assert.Contains(t, s.answer(bob.Click(first, "Accept")).Text(), "replaced")

		s.answer(ann.Slash("/ttt new opponent:@cat"))
		assert.Equal(t, 1, s.Pings(cat.User))
	})
}

func TestAPlayerHasOneRunningGamePerChannelAndAChallengeBlocksNobody(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob, cat := s.join("ann"), s.join("bob"), s.join("cat")
		bobs, cats := s.answer(bob.Slash("/ttt new")), s.answer(cat.Slash("/ttt new"))
		g := s.duelOf(ann, bob, "")

		s.private(ann.Slash("/ttt new"), "You already have a game")
		s.private(ann.Click(cats, "Accept"), "You already have a game")
		s.private(cat.Click(bobs, "Accept"), bob.User.Mention()+" is in another game")

		thread := s.AddChannel(discord.Channel{Kind: discord.Thread, Guild: s.guild, ParentID: s.channel.ID})
		s.duelOf(s.Client(ann.User, thread), s.Client(bob.User, thread), "").play("c3")
		s.duel("").play("b2")
		g.play(xWins)
		assert.Contains(t, s.answer(cat.Click(bobs, "Accept")).Text(), "to move")
	})
}

func TestALateAcceptPingsTheChallengerOnce(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		card := s.answer(ann.Slash("/ttt new"))
		s.pass(31 * time.Second)
		bob := s.join("bob")
		s.answer(bob.Click(card, "Accept"))
		s.answer(bob.Click(card, "Accept"))
		s.pass(time.Second)
		assert.Equal(t, 1, s.Pings(ann.User))
	})
}

func TestAChallengeExpiresAndIsLaterErased(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		card, bob := s.answer(s.join("ann").Slash("/ttt new")), s.join("bob")
		s.pass(challengeTimeout)
		assert.Contains(t, s.current(card).Text(), "expired")
		s.private(bob.Click(card, "Accept"), "no longer open")

		s.restart(time.Hour)
		s.private(bob.Click(card, "Accept"), "no longer stored")
	})
}

func TestPendingChallengesAreLimitedPerUser(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		elsewhere := func() discord.Client { return s.Client(ann.User, s.AddChannel(discord.Channel{Guild: s.guild})) }
		for range game.MaxPending - 1 {
			require.False(t, s.answer(elsewhere().Slash("/ttt new")).Ephemeral())
		}
		require.False(t, s.answer(ann.Slash("/ttt new")).Ephemeral())
		s.private(elsewhere().Slash("/ttt new"), "too many challenges")
		assert.False(t, s.answer(ann.Slash("/ttt new")).Ephemeral(), "replacing one adds none")
	})
}

func TestTheContextMenuChallengesItsTarget(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob := s.join("ann"), s.join("bob")
		card := s.answer(ann.UserCommand("Challenge to tic-tac-toe", bob.User))
		assert.Equal(t, []string{bob.User.ID}, s.calledToBoard(card))
		s.private(ann.UserCommand("Challenge to tic-tac-toe", s.AddUser(discord.User{Bot: true})), "Other bots")
		assert.Contains(t, s.answer(ann.UserCommand("Challenge to tic-tac-toe", s.Bot())).Text(), "Medium")
	})
}
