package commands_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
	"tttbot/internal/game"
	"tttbot/internal/score"
)

func TestEachBoardAndHistoryLineSaysWhatTheGameScoredAndWhoWasX(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob := s.join("ann"), s.join("bob")
		says := func(g *table, phrase string) {
			t.Helper()
			assert.Contains(t, g.text(), phrase)
			newest, _, _ := strings.Cut(s.private(g.x.Slash("/ttt history")).Text(), "**2.**")
			assert.Contains(t, newest, phrase)
			assert.Contains(t, newest, "X "+named(g.x))
		}
		says(s.finish(ann, bob, xWins), "Points: X +3, O +0")
		says(s.finish(bob, ann, drawn), "Points: X +1, O +1")
		time.Sleep(time.Millisecond)
		says(s.duelOf(ann, bob, "cols:4").play(xWins), "No points: one side could force a win")

		hinted := s.finish(ann, bob, "")
		s.private(ann.Slash("/ttt hint"), "no points")
		says(hinted.play(xWins), "Points: X +0 (took a hint), O +0")
		says(s.finish(ann, bob, xWins), "Points: X +3, O +0") // The game in which nobody scored did not use up the limit.
		unscored := s.finish(ann, bob, "")
		assert.NotContains(t, unscored.board.String(), "no points", "a hint can cost nothing")
		says(unscored.play(xWins), "No points: these two had already played 3 games that day")

		solo := s.versusComputer("side:X").play("b2")
		assert.NotContains(t, s.private(solo.x.Click(solo.board, "Hint")).Text(), "points")
		solo.follow(solo.x.Slash("/ttt resign"))
		says(solo, "No points against the computer")
	})
}

func TestOneUsersForgettingCostsNobodyElsePoints(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob, cat := s.join("ann"), s.join("bob"), s.join("cat")
		for range score.PairGamesPerDay {
			s.finish(ann, bob, xWins)
		}
		s.private(bob.Click(s.private(bob.Slash("/ttt forget")), "Yes, erase"), "erased")
		s.finish(ann, cat, xWins)
		assert.Contains(t, s.finish(bob, ann, xWins).text(), "No points", "forgetting is no way round the pair limit")
		assert.Contains(t, s.answer(ann.Slash("/ttt leaderboard")).Text(), standing("1", ann, "12"))
	})
}

func TestOfEqualPointsFewerGamesRankHigherAndLastMonthCanBeSeen(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann, bob, cat := s.join("ann"), s.join("bob"), s.join("cat")
		s.finish(ann, cat, xWins)
		s.finish(bob, ann, xWins)
		s.restart(10 * 24 * time.Hour)

		december := s.answer(ann.Click(s.answer(ann.Slash("/ttt leaderboard")), "Last month")).Text()
		assert.Contains(t, december, standing("1", bob, "3")+"s · 1 game · 1 opponent\n"+standing("2", ann, "3")+"s · 2 games · 2 opponents\n"+standing("3", cat, "0"))
		assert.Contains(t, december, "fewer games ranks higher")
		assert.Equal(t, december, s.answer(ann.Slash("/ttt leaderboard period:Last month")).Text())
	})
}

func TestEachMonthsTopThreeArePostedOnce(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		news := s.AddChannel(discord.Channel{Guild: s.guild, Name: "news"})
		s.private(s.admin().Slash("/ttt-admin announce channel:#news"), "<#"+news.ID+">")
		var winners []discord.Client
		for wins := 4; wins > 0; wins-- {
			winners = append(winners, s.join("winner"))
			for range wins {
				s.finish(winners[len(winners)-1], s.join("other"), xWins)
			}
		}

		s.Script(discord.Script{Path: "/messages", AnswerDelay: time.Hour})
		s.restart(7 * 24 * time.Hour)
		s.kill(time.Hour)
		s.pass(5 * time.Second)
		s.restart(62 * 24 * time.Hour) // Months in which nobody played.
		s.pass(5 * time.Second)

		posted := s.public(news)
		require.Len(t, posted, 1)
		assert.Contains(t, posted[0].Text(), "December 2026")
		assert.Contains(t, posted[0].Text(), standing("3", winners[2], "6"))
		assert.NotContains(t, posted[0].Text(), winners[3].User.Mention())
		assert.Equal(t, []string{winners[0].User.ID}, posted[0].Pings)
	})
}

func TestDisplayNamesStandBesideMentionsAsPlainText(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.Client(s.AddUser(discord.User{Name: "ann", GlobalName: "Annie", Nick: "**[x](http://a.b)**\u202e@everyone"}), s.channel)
		bob := s.Client(s.AddUser(discord.User{Name: "bob", GlobalName: "<@1> ||Bob||"}), s.channel)
		card := s.answer(ann.Slash("/ttt new side:X opponent:@bob"))
		g := (&table{stage: s, x: ann, o: bob, board: s.answer(bob.Click(card, "Accept"))}).play(xWins)

		for _, m := range []discord.Message{card, g.board, s.answer(ann.Slash("/ttt leaderboard")), s.answer(ann.Slash("/ttt history"))} {
			assert.Contains(t, m.Text(), ann.User.Mention()+` (\*\*\[x\]\(http\://a\.b\)\*\*\@everyone)`)
			assert.Contains(t, m.Text(), bob.User.Mention()+` (\<\@1\> \|\|Bob\|\|)`)
		}
		assert.Equal(t, []int{0, 1}, []int{s.Pings(ann.User), s.Pings(bob.User)})
	})
}

func TestActivityCountsGamesAndPlayersForADayAWeekAndAMonth(t *testing.T) {
	onBothEngines(t, func(_ *testing.T, s *stage) {
		const day = 24 * time.Hour
		ann := s.join("ann")
		for _, pause := range []time.Duration{20 * day, 10 * day, 3 * day, 0} {
			s.finish(ann, s.join("bob"), xWins)
			s.restart(pause)
		}
		s.private(s.admin().Slash("/ttt-admin activity"), "1 day** · 1 game · 2 players", "7 days** · 2 games · 3 players", "30 days** · 3 games · 4 players")
	})
}

func TestEachFinishedGameIsReportedOnceWithItsEnding(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		endings := make(chan string, 10)
		s := newStage(t, func(s *stage) { s.finished = func(ending game.Ending) { endings <- ending.String() } })
		won := s.duel("").play(xWins)
		won.click(won.x, "Rematch")
		s.duel("").pass(moveTimeout)
		require.Len(t, endings, 2)
		assert.Equal(t, []string{"completed", "called_off"}, []string{<-endings, <-endings})
	})
}

func TestNobodyWinsOnTimeWhoCouldNotHaveWonOnTheBoard(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 b1 c1 a2 b2 a3 c2 c3")
		g.pass(moveTimeout)
		assert.Contains(t, g.text(), "It's a draw: time ran out")
		assert.Contains(t, g.text(), "Points: X +1, O +1")
	})
}
