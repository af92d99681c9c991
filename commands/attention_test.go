package commands_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

func linkTo(m discord.Message) string {
	return "https://discord.com/channels/" + m.Channel.Guild.ID + "/" + m.Channel.ID + "/" + m.ID
}

func TestWithTwoMinutesThePlayerGetsOneReminderThatGoesWhenTheyMove(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.private(s.admin().Slash("/ttt-admin clock seconds:120"))
		g := s.duel("").play("a1 b2")
		s.pass(59 * time.Second)
		require.Zero(t, s.Pings(g.x.User))

		s.Script(discord.Script{Path: "/messages", LoseAnswer: true})
		s.pass(20 * time.Second)
		s.kill(time.Minute)
		s.pass(30 * time.Second)
		assert.Equal(t, 1, s.Pings(g.x.User))
		assert.Contains(t, s.latest().Rows()[0][0].URL, linkTo(g.board))

		g.play("c3")
		assert.Len(t, s.public(s.channel), 1)
	})
}

func TestAShorterClockHasNoReminder(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.private(s.admin().Slash("/ttt-admin clock seconds:119"))
		g := s.duel("").play("a1 b2")
		s.pass(2 * time.Minute)
		assert.Contains(t, g.text(), "wins on time")
		assert.Zero(t, s.Pings(g.x.User))
	})
}

func TestAPlayerWhoWasPingedThisTurnGetsNoReminder(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.private(s.admin().Slash("/ttt-admin clock seconds:120"))
		ann := s.join("ann")
		card := s.answer(ann.Slash("/ttt new side:X"))
		s.pass(31 * time.Second)
		s.answer(s.join("bob").Click(card, "Accept"))
		s.pass(2*time.Minute + time.Second)
		assert.Equal(t, 1, s.Pings(ann.User))
		assert.Len(t, s.public(s.channel), 1, "the ping went when the game was called off")
	})
}

func TestEachRematchOfferPingsTheOtherPlayerOnceAndThePingGoesWithTheOffer(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play(xWins)
		g.click(g.o, "Rematch")
		assert.Equal(t, []string{g.x.User.ID}, g.latest().Pings)
		assert.Contains(t, g.latest().Rows()[0][0].URL, linkTo(g.board))

		g.pass(challengeTimeout)
		assert.Len(t, g.public(g.channel), 1)
		g.click(g.o, "Rematch")
		assert.Equal(t, 2, g.Pings(g.x.User))
	})
}

func TestADailyPingNeedsNoAccessToTheChannel(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t, inGroupDM).duel("pace:Daily").play("a1")
		g.pass(time.Second)
		assert.Equal(t, []string{g.o.User.ID}, g.latest().Pings)
		g.play("b2").pass(time.Second)
		assert.Equal(t, []string{g.x.User.ID}, g.latest().Pings)
		assert.Len(t, g.public(g.channel), 2, "the board, and one ping")
	})
}

func TestADailyChallengeStaysOpenForADay(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		card := s.answer(s.join("ann").Slash("/ttt new pace:Daily"))
		s.restart(24*time.Hour - time.Minute)
		require.Contains(t, s.current(card).String(), "[Accept]")
		s.pass(time.Minute)
		assert.Contains(t, s.current(card).Text(), "expired")
	})
}

func TestAGameAgainstTheComputerMakesWayWhenTheWaitingChallengeIsAccepted(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.private(s.admin().Slash("/ttt-admin one-game enabled:true"))
		for _, start := range []func(discord.Client, discord.Message) *discord.Interaction{
			func(ann discord.Client, card discord.Message) *discord.Interaction {
				return ann.Click(card, "Play the computer")
			},
			func(ann discord.Client, _ discord.Message) *discord.Interaction {
				return ann.Slash("/ttt new side:X opponent:" + s.Bot().Mention())
			},
		} {
			ann, bob := s.join("ann"), s.join("bob")
			card := s.answer(ann.Slash("/ttt new side:X"))
			practice := &table{stage: s, x: ann, board: s.answer(start(ann, card))}
			practice.play("b2")
			s.private(ann.Click(card, "Accept"), "your own challenge")
			require.Contains(t, practice.text(), "to move", "a refused click interrupts nothing")

			g := &table{stage: s, x: ann, o: bob, board: s.answer(bob.Click(card, "Accept"))}
			assert.Contains(t, practice.text(), "Called off: someone accepted")
			s.private(ann.Slash("/ttt stats"), "No finished games")
			g.play(xWins)
		}
	})
}

func TestTheListOfGamesLinksToEachAndSaysWhoseTurnItIs(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann, bob := s.join("ann"), s.join("bob")
		s.private(ann.Slash("/ttt games"), "no game running")
		somewhere := func(who discord.Client, channel discord.Channel) discord.Client { return s.Client(who.User, channel) }
		second, third := s.AddChannel(discord.Channel{Guild: s.guild}), s.AddChannel(discord.Channel{Guild: s.AddGuild(discord.Guild{})})
		mine := s.duelOf(ann, bob, "")
		theirs := s.duelOf(somewhere(bob, second), somewhere(ann, second), "")
		open := s.answer(somewhere(ann, third).Slash("/ttt new"))
		received := s.answer(somewhere(bob, third).Slash("/ttt new opponent:@ann"))

		list := s.private(somewhere(ann, third).Slash("/ttt games")).Text()
		assert.Regexp(t, `\*\*Your turn\*\* against <@\d+> \(bob\).*`+linkTo(mine.board), list)
		assert.Regexp(t, `Waiting for .*`+linkTo(theirs.board), list)
		assert.Regexp(t, `Your open challenge.*`+linkTo(open), list)
		assert.Regexp(t, `\*\*Challenge\*\* from.*`+linkTo(received), list)
		s.private(somewhere(ann, third).Slash("/ttt board"), "<#"+s.channel.ID+">", "<#"+second.ID+">")
	})
}
