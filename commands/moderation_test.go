package commands_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

func TestFarmingIsPlainToSeeAndABlockTakesTheFarmerOffTheLeaderboardUntilItIsLifted(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		admin, cheat, twin, honest := s.admin(), s.join("cheat"), s.join("twin"), s.join("honest")
		for range 3 {
			s.finish(cheat, twin, "a1 b2").follow(twin.Slash("/ttt resign"))
		}
		s.finish(honest, s.join("other"), xWins)
		s.finish(honest, s.join("another"), xWins)
		table := func() string { return s.answer(honest.Slash("/ttt leaderboard")).Text() }
		assert.Contains(t, table(), standing("1", cheat, "9")+"s · 3 games · 1 opponent\n"+standing("2", honest, "6")+"s · 2 games · 2 opponents")

		s.private(honest.Slash("/ttt history user:@cheat"), "Manage Server")
		s.private(admin.Slash("/ttt history user:@cheat"), "Games of "+named(cheat), "- "+named(twin)+" · 9 points · 3 games", "wins by resignation")

		running := s.duelOf(cheat, honest, "")
		s.private(admin.Slash("/ttt-admin block player:@cheat"), "goes on: <#"+s.channel.ID+">")
		assert.Contains(t, running.text(), "to move")
		assert.Contains(t, table(), standing("1", honest, "6"))
		assert.NotContains(t, table(), cheat.User.ID)

		s.private(admin.Slash("/ttt-admin unblock player:@cheat"))
		assert.Contains(t, table(), standing("1", cheat, "9"))
	})
}

func TestEndFindsAGameInAThreadAndCancelsAChallenge(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		withThreads(s)
		card, admin := s.duel(""), s.admin()
		g := card.inThread().play("a1")
		challenge := s.answer(card.x.Slash("/ttt new"))

		s.private(admin.Slash("/ttt-admin end player:@ann"), "game has been ended")
		assert.Contains(t, g.text(), "Ended by an admin")
		s.private(admin.Slash("/ttt-admin end player:@ann"), "challenge has been cancelled")
		assert.Contains(t, s.current(challenge).Text(), "An admin cancelled")
	})
}

func TestABareChallengeOffersTheServersBoardAndPaceOnFairTerms(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		admin, ann := s.admin(), s.join("ann")
		offers := func(options string, phrases ...string) {
			t.Helper()
			card := s.answer(ann.Slash("/ttt new " + options)).Text()
			for _, phrase := range phrases {
				assert.Contains(t, card, phrase)
			}
		}
		s.private(admin.Slash("/ttt-admin defaults rows:5 cols:5 shape:L"), "5×5 · make an L")
		s.private(admin.Slash("/ttt-admin defaults pace:Daily"), "5×5 · make an L · 24 hours")
		s.private(admin.Slash("/ttt-admin defaults length:5"), "doesn't fit")
		offers("", "5×5", "24 hours", "**Swap:**")
		offers("rows:3 pace:Blitz", "3×3", "30 seconds")

		s.private(admin.Slash("/ttt-admin defaults"), "3×3 · 3 in a row · 20 seconds")
		offers("", "3×3", "20 seconds")
	})
}

func TestAQuickGameCanBePlayedBesideADailyOneAndTypedMovesGoToIt(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		s.private(s.admin().Slash("/ttt-admin one-game enabled:true"))
		daily := s.duel("pace:Daily")
		ann, bob := daily.x, daily.o
		s.private(ann.Slash("/ttt new pace:Daily"), "already have a game")

		quick := s.duelOf(ann, bob, "")
		quick.follow(ann.Slash("/ttt move cell:b2"))
		assert.Contains(t, quick.text(), "Last move: X b2")
		assert.Contains(t, daily.text(), "No moves yet")
		s.private(ann.Slash("/ttt new"), "already have a game")

		quick.follow(bob.Slash("/ttt resign"))
		daily.follow(ann.Slash("/ttt move cell:a1"))
		assert.Contains(t, daily.text(), "Last move: X a1")
	})
}

func TestAResetWithdrawsAnOfferOfARematchWithItsPingAndKeepsTheBoard(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		g, admin := s.duel("").play(xWins), s.admin()
		g.click(g.o, "Rematch")
		require.Len(t, s.public(s.channel), 2)

		answer := s.private(admin.Click(s.private(admin.Slash("/ttt-admin reset")), "Yes, erase"))
		s.pass(5 * time.Second)
		assert.Len(t, s.public(s.channel), 1)
		assert.NotContains(t, g.text(), "offers a rematch")
		assert.Contains(t, s.current(answer).Text(), "have been erased")
	})
}

func TestTheStatsAndTheHistoryMarkHelpAndTheComputersLevel(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).versusComputer("side:X level:Hard cols:4")
		for strings.Contains(g.text(), "to move") { // The hints win this board against any defence.
			g.click(g.x, cellName.FindString(g.private(g.x.Slash("/ttt hint")).Text()))
		}
		g.private(g.x.Slash("/ttt stats"), "1 win (1 with help)")
		g.private(g.x.Slash("/ttt history"), "X "+named(g.x)+" 💡 with help · O "+g.Bot().Mention()+" Hard")
	})
}

func TestAPrivateLeaderboardIsInItsReadersLanguageOnEveryPage(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.AddChannel(discord.Channel{Guild: s.guild, Name: "arcade"})
		s.private(s.admin().Slash("/ttt-admin channels add:#arcade"))
		reader := s.Client(s.AddUser(discord.User{Name: "reader", Locale: "de"}), s.channel)
		first := s.private(reader.Slash("/ttt leaderboard"), "Rangliste")
		s.private(reader.Click(first, first.Rows()[0][0].Label), "Rangliste")
	})
}
