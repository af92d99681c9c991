package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
	"tttbot/internal/season"
	"tttbot/internal/testkit/storagetest"
)

var (
	midnight      = noon.Add(12 * time.Hour)
	firstSaturday = noon.Add(30 * time.Hour)
)

func TestOneCommandStartsASeasonAndSaysWhatWillHappenWhen(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		e := s.withRoles()
		e.set("", "has no season")
		e.set("channel:#games ping:@players champion:@champion",
			stamp(midnight), stamp(firstSaturday), stamp(time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)), e.players.Mention(), e.champion.Mention())
		assert.NotContains(t, e.panel.Text(), "⚠️")

		card := s.latest()
		assert.Contains(t, card.Text(), fmt.Sprintf("X to move and win in %d", todaysPuzzle.Length))
		require.Len(t, card.Attachments, 1)
		assert.Regexp(t, `X: [a-e]\d.*O: [a-e]\d`, card.Attachments[0].Description)
		assert.NotRegexp(t, `\b[a-e][1-5]\b`, card.Text(), "it names no cell")

		e.set("timezone:new york", "18:00 in `America/New_York`", stamp(firstSaturday.Add(5*time.Hour)), e.players.Mention())
		e.set("", "America/New_York", e.champion.Mention())
		assert.Len(t, s.public(s.channel), 1)
		assert.Empty(t, s.Notifications())
		assert.Contains(t, e.settings(), "**Season** · <#"+s.channel.ID+">")
	})
}

func TestASeasonThatCouldNotWorkIsRefusedAndNothingChanges(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		e := newStage(t).withRoles()
		e.Withhold(e.AddChannel(discord.Channel{Guild: e.guild, Name: "closed"}), discord.SendMessages)
		e.set("channel:#closed", "cannot post in that channel")
		e.private(e.manager.Slash("/ttt-admin announce channel:#closed"), "cannot post in that channel")
		e.set("channel:#games timezone:Atlantis", "`Europe/Berlin`")
		e.set("channel:#games arena:18:00", "`Sat 18:00`")
		e.private(e.join("ann").Unchecked().Slash("/ttt-admin season channel:#games"), "Manage Server")
		e.set("", "has no season")
		assert.Empty(t, e.public(e.channel))

		e.set("ping:@champion", "The season in <#"+e.channel.ID+">", "will not be notified")
		suggested, err := e.manager.Autocomplete("/ttt-admin season timezone:berl").Response(t.Context())
		require.NoError(t, err)
		assert.Equal(t, "Europe/Berlin", suggested.Choices[0].Text())
	})
}

func TestThePuzzlesCardCountsThoseWhoSolvedItHereAndKeepsItsPicture(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		e := s.startSeason("")
		card, ann, bob, cat := s.latest(), s.join("ann"), s.join("bob"), s.join("cat")
		cardText := func() string { s.pass(cardTime); return s.current(card).Text() }
		s.solveCard(ann)
		s.solveDaily(bob)
		s.solveDaily(s.Client(cat.User, s.AddChannel(discord.Channel{Kind: discord.BotDM})))
		s.private(ann.Click(card, "Solve"), "solved")
		assert.Contains(t, cardText(), "**2 people** have solved it here. The first:\n**1.** "+named(ann)+" · 🔥 1 day\n**2.** "+named(bob))
		assert.Equal(t, card.Attachments, s.current(card).Attachments)

		s.private(cat.Click(card, "Solve"), "solved")
		assert.Contains(t, cardText(), "**3 people**")
		s.private(e.manager.Slash("/ttt-admin block player:@ann"))
		assert.NotContains(t, cardText(), ann.User.Mention())
		board := s.private(bob.Click(card, "Puzzle leaderboard"), "December 2026", "**1.** "+named(bob)+" · 1 puzzle · 1 try", "**1.** "+named(cat))
		assert.NotContains(t, board.Text(), ann.User.Mention())
		s.private(e.manager.Slash("/ttt-admin unblock player:@ann"))
		s.private(bob.Click(s.private(bob.Slash("/ttt forget")), "Yes, erase"), "erased")
		assert.Contains(t, cardText(), "**2 people** have solved it here. The first:\n**1.** "+named(ann))
		assert.Empty(t, s.Notifications())
	})
}

func TestAPuzzleThatIsSolvedAfterItsDayCountsOnNoLeaderboard(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		e := newStage(t).startSeason("")
		card, ann := e.latest(), e.join("ann")
		attempt := e.private(ann.Click(card, "Solve"))
		e.skipTo(midnight)
		e.solve(ann, attempt)
		e.private(ann.Click(card, "Solve"), "solved")
		e.private(ann.Click(card, "Puzzle leaderboard"), "Nobody has solved")
	})
}

func TestADamagedSeasonHoldsUpNoGameAndCanBeSetUpAgain(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		e := newStage(t).startSeason("")
		_, err := e.sql().Exec("UPDATE seasons SET zone = 'Atlantis'")
		require.NoError(t, err)
		e.duel("").play(xWins)
		e.solveDaily(e.join("cat"))
		e.private(e.manager.Slash("/ttt-admin block player:@cat"), "**Season** · off")
		e.set("channel:#games", "The season in")
		assert.Len(t, e.posts(e.channel, "Daily puzzle for"), 1)
	})
}

func TestTheControlsChangeTheArenaThatIsTakingSignUps(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		e := newStage(t).startSeason("arena:fri 6pm")
		a := e.weeklyArena()
		a.signUp(e.join("ann"))
		for _, menu := range e.panel.Menus() {
			for _, option := range menu.Options {
				e.private(e.manager.Choose(e.current(e.panel), option.Label), "The season in")
			}
		}
		for _, phrase := range []string{"3×3", "**Length:** 3 hours", named(a.players[0])} {
			assert.Contains(t, a.cardText(), phrase)
		}

		e.set("arena:Fri 19:00")
		assert.Contains(t, a.cardText(), "called this arena off")
		later := e.weeklyArena()
		assert.Contains(t, later.card.Text(), stamp(noon.Add(7*time.Hour)))
		later.stopEarly()
		e.set("ping:@players", stamp(noon.Add(7*time.Hour+7*oneDay)))
		assert.Len(t, e.posts(e.channel, "Tic-tac-toe arena"), 2, "an arena that an admin called off stays so")
	})
}

func TestEachPartOfASeasonCanBeTurnedOffAndTheWholeStopped(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		e := newStage(t).startSeason("ping:@players")
		for _, part := range []string{"Daily puzzle", "Weekly arena", "Champions"} {
			e.private(e.manager.Click(e.current(e.panel), part+": turn off"), "**"+part+"** · off")
		}
		e.finish(e.join("ann"), e.join("bob"), xWins)
		e.endMonth()
		assert.Contains(t, e.latest().Text(), "wins with", "nothing was posted after the game")

		e.set("")
		e.private(e.manager.Click(e.panel, "Daily puzzle: turn on"))
		assert.Contains(t, e.latest().Text(), "Daily puzzle for 2027-01-01")
		e.private(e.manager.Click(e.private(e.manager.Click(e.panel, "Stop the season")), "Yes, stop"), "has no season")
		e.private(e.manager.Click(e.current(e.panel), "Champions: turn on"), "has no season")
		e.set("channel:#games", e.players.Mention())
		assert.Len(t, e.posts(e.channel, "2027-01-01"), 1, "starting again does not repeat the day's puzzle")
	})
}

func TestASeasonPausesAfterFourteenIdleDaysUntilSomeonePlays(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		e := newStage(t).startSeason("")
		e.skipTo(midnight.Add(season.IdleLimit - oneDay))
		require.Contains(t, e.latest().Text(), "2027-01-08")
		e.skipTo(midnight.Add(season.IdleLimit + oneDay))
		require.Contains(t, e.latest().Text(), "2027-01-08")
		assert.Contains(t, e.settings(), "is paused")

		e.duel("")
		assert.Len(t, e.posts(e.channel, "Daily puzzle for 2027-01-10"), 1)
		assert.NotContains(t, e.settings(), "is paused")
	})
}

func TestAClosedChannelIsReportedTriedOnceAnHourAndThenCaughtUp(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		e := newStage(t).startSeason("arena:Wed 18:00")
		e.SetAccess(e.channel, discord.Denied)
		e.skipTo(midnight)
		for hour := range 3 {
			e.skipTo(midnight.Add(time.Duration(hour+1)*time.Hour + time.Minute))
			e.pass(5 * time.Second)
		}
		refused := 0
		for _, request := range e.Requests() {
			if request.Status == 403 {
				refused++
			}
		}
		assert.InDelta(t, 3.5, refused, 0.5)
		assert.Contains(t, e.settings(), "I cannot post in <#"+e.channel.ID+">")

		e.SetAccess(e.channel, discord.Open)
		e.skipTo(time.Now().Add(time.Hour))
		assert.Len(t, e.posts(e.channel, "Daily puzzle for 2026-12-26"), 1)
		assert.NotContains(t, e.settings(), "I cannot post")
	})
}

func TestADeletedChannelIsReportedAndAnotherGetsTodaysPuzzle(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		e := newStage(t).startSeason("")
		other := e.AddChannel(discord.Channel{Guild: e.guild, Name: "other"})
		e.manager = e.Client(e.manager.User, other)
		e.SetAccess(e.channel, discord.Deleted)
		assert.Contains(t, e.settings(), "I cannot post in <#"+e.channel.ID+">")
		e.set("channel:#other")
		assert.NotContains(t, e.panel.Text(), e.channel.ID)
		assert.Len(t, e.posts(other, "Daily puzzle for 2026-12-25"), 1)
	})
}

func TestARefusedMonthlyPostGoesToTheNextChannelWithItsPing(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		e, ann, news := s.withRoles(), s.join("ann"), s.AddChannel(discord.Channel{Guild: s.guild, Name: "news"})
		s.private(e.manager.Slash("/ttt-admin announce channel:#news"))
		s.finish(ann, s.join("bob"), xWins)
		s.SetAccess(news, discord.Denied)
		s.endMonth()
		assert.Contains(t, e.settings(), "I cannot post in <#"+news.ID+">")

		s.private(e.manager.Slash("/ttt-admin announce channel:#games"))
		assert.Equal(t, []string{ann.User.ID}, s.lastPost("December 2026").Pings)
		assert.Empty(t, s.posts(s.channel, "Daily puzzle"), "announce starts no season")
	})
}

func TestASingleArenaCanBeScheduledAndPingsEveryoneWhoSignedUpOnce(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		e := newStage(t).startSeason("timezone:Europe/Berlin ping:@players")
		e.private(e.manager.Slash("/ttt-admin arena minutes:5 start:2026-12-25 12:30"), "has gone by", "`Sat 18:00`")
		e.private(e.manager.Slash("/ttt-admin arena minutes:5 start:soon"), "`2027-01-09 18:00`")
		a, start := e.openArena("minutes:5 start:2PM", 0), noon.Add(time.Hour)
		assert.Contains(t, a.card.Text(), stamp(start))
		e.private(e.manager.Slash("/ttt-admin arena minutes:61"), "already has an arena at that time")
		for n := range 120 {
			a.signUp(e.join(fmt.Sprint("player", n)))
		}
		assert.Empty(t, e.Notifications())

		e.skipTo(start)
		pings := map[string]int{}
		for _, ping := range e.Notifications() {
			require.True(t, strings.HasPrefix(ping.Preview(), "⚔️ The tic-tac-toe arena starts now."))
			pings[ping.Target]++
		}
		require.Len(t, pings, 120, "the season's role is not called to a single event")
		for _, p := range a.players {
			assert.Equal(t, 1, pings[p.User.ID])
		}
	})
}

func TestAStoppedArenaSaysThatItWaitsForItsLastGame(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:10", 2)
		a.pass(pairingTime)
		a.stopEarly()
		for _, again := range []*discord.Interaction{a.manager.Click(a.card, "Stop (admins)"), a.manager.Slash("/ttt-admin arena minutes:1")} {
			assert.Empty(t, a.private(again, "waiting for its last game").Rows())
		}
	})
}

func TestAFinishedArenaBoardShowsThePlacesAndLeadsToTheStandingsAndToLeave(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:10 rows:3 cols:3", 2)
		a.pass(pairingTime)
		g := a.onlyGame().play(xWins)
		assert.Contains(t, g.text(), "**Places in the arena:** **1.** "+g.x.User.Mention()+" · **2.** "+g.o.User.Mention())
		a.private(g.o.Click(a.current(g.board), "Standings"), "**1.** "+named(g.x)+" · 3 points")
		a.private(g.o.Click(a.current(g.board), "Leave"), "You have left")
	})
}

func TestTwoReplicasMakeEachOfASeasonsPostsOnce(t *testing.T) {
	source := storagetest.Postgres(t)
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, func(s *stage) { s.source = source })
		s.restart(time.Until(time.Date(2026, time.December, 31, 23, 59, 30, 0, time.UTC)))
		s.sweepAsSecondReplica()
		e := s.startSeason("arena:Sat 00:00 champion:@champion")
		s.finish(s.join("ann"), s.join("bob"), xWins)
		s.pass(time.Minute)
		for _, phrase := range []string{"Daily puzzle for 2026-12-31", "Daily puzzle for 2027-01-01", "Tic-tac-toe arena", "December 2026"} {
			assert.Len(t, s.posts(s.channel, phrase), 1, phrase)
		}
		assert.Equal(t, []string{"ann"}, e.champions())
	})
}
