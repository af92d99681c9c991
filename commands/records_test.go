package commands_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
	"tttbot/internal/score"
)

// finish plays a whole game, a moment after the last, and returns its table.
func (s *stage) finish(x, o discord.Client, moves string) *table {
	time.Sleep(time.Millisecond)
	return s.duelOf(x, o, "").play(moves)
}

func TestStatsCountPeopleTheStreakTheHeadToHeadAndTheComputerApart(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob, cat := s.join("ann"), s.join("bob"), s.join("cat")
		s.finish(ann, bob, xWins)
		s.finish(bob, ann, xWins)
		s.finish(ann, cat, drawn)
		s.finish(ann, cat, xWins)
		s.finish(ann, bob, xWins)
		s.answer(ann.Slash("/ttt new side:X level:Hard opponent:" + s.Bot().Mention()))
		s.answer(ann.Slash("/ttt move cell:b2"))
		s.answer(ann.Slash("/ttt resign"))

		s.private(bob.Slash("/ttt stats user:@ann"),
			"**Against people:** 3 wins · 1 loss · 1 draw",
			"**Streak:** 2 wins",
			"**Against you:** 2 wins · 1 loss · 0 draws",
			"**Against the computer (Hard):** 0 wins · 1 loss · 0 draws")
		assert.NotContains(t, s.private(ann.Slash("/ttt stats")).Text(), "Against you")

		otherServer := s.AddChannel(discord.Channel{Guild: s.AddGuild(discord.Guild{})})
		s.private(s.Client(ann.User, otherServer).Slash("/ttt stats"), "No finished games")
	})
}

func TestHistoryPagesThroughEveryKindOfEndingEachWithItsReview(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob := s.join("ann"), s.join("bob")
		s.private(ann.Slash("/ttt history"), "No finished games")
		s.finish(ann, bob, xWins)
		s.finish(ann, bob, drawn)
		s.finish(ann, bob, "a1 b2").follow(ann.Slash("/ttt resign"))
		s.finish(ann, bob, "a1 b2").pass(moveTimeout)
		s.finish(ann, bob, "").pass(moveTimeout)
		s.finish(ann, bob, "a1 b2").follow(ann.Slash("/ttt draw"))
		s.answer(bob.Slash("/ttt draw"))
		s.finish(ann, bob, "").private(s.admin().Slash("/ttt-admin end player:@ann"))

		first := s.private(ann.Slash("/ttt history"),
			"**1.** Ended by an admin", "**2.** It's a draw by agreement", "**3.** Called off",
			"**4.** "+bob.User.Mention()+" wins on time", "**5.** "+bob.User.Mention()+" wins by resignation")
		s.private(ann.Click(first, "Review 3"), "Called off")
		second := s.private(ann.Click(first, "Next"), "**6.** It's a draw: nobody", "**7.** "+ann.User.Mention()+" wins with")
		assert.Contains(t, first.String(), "(Previous) [Next]")
		assert.Contains(t, second.String(), "[Previous] (Next)")
		s.private(ann.Click(second, "Review 7"), "3x3/3 "+xWins)
		s.private(ann.Click(second, "Previous"), "**1.**")
		s.private(ann.Slash("/ttt stats"), "1 win · 2 losses · 2 draws")
	})
}

func standing(rank string, who discord.Client, points string) string {
	return "**" + rank + ".** " + named(who) + " · " + points + " point"
}

func TestTheLeaderboardIsPublicPingsNobodyAndSkipsHintedAndComputerGames(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob := s.join("ann"), s.join("bob")
		assert.Contains(t, s.answer(ann.Slash("/ttt leaderboard")).Text(), "Nobody is here yet")

		hinted := s.duelOf(ann, bob, "")
		s.private(ann.Slash("/ttt hint"))
		hinted.play(drawn)
		s.finish(bob, ann, xWins)
		s.answer(s.versusComputer("side:X").play("b2").x.Slash("/ttt resign"))

		leaders := s.answer(ann.Slash("/ttt leaderboard"))
		assert.False(t, leaders.Ephemeral())
		assert.Empty(t, leaders.Pings)
		assert.Contains(t, leaders.Text(), standing("1", bob, "4"))
		assert.Contains(t, leaders.Text(), standing("2", ann, "0"))
		assert.Equal(t, 2, strings.Count(leaders.Text(), "<@"))
	})
}

func TestAPairScoresOnlyAFewGamesADayEvenThroughForgetting(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, double := s.join("ann"), s.join("double")
		for range score.PairGamesPerDay + 1 {
			s.finish(ann, double, xWins)
		}
		s.private(double.Click(s.private(double.Slash("/ttt forget")), "Yes, erase"), "erased")
		s.finish(ann, double, xWins)
		assert.Contains(t, s.answer(ann.Slash("/ttt leaderboard")).Text(), standing("1", ann, "9"))

		s.restart(12 * time.Hour)
		s.finish(ann, double, xWins)
		assert.Contains(t, s.answer(ann.Slash("/ttt leaderboard")).Text(), standing("1", ann, "12"))
	})
}

func TestTheLeaderboardPagesSharesRanksAndStartsAfreshEachMonth(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		var last *table
		for range 6 {
			last = s.duel("").play(xWins)
		}
		first := s.answer(last.x.Slash("/ttt leaderboard"))
		assert.Equal(t, 6, strings.Count(first.Text(), "**1.**"))
		assert.Equal(t, 2, strings.Count(s.answer(last.o.Click(first, "Next")).Text(), "**7.**"))

		s.restart(10 * 24 * time.Hour)
		january := s.answer(last.x.Slash("/ttt leaderboard"))
		assert.Contains(t, january.Text(), "Nobody is here yet")
		assert.Contains(t, s.answer(last.x.Click(january, "All time")).Text(), standing("1", last.x, "3"))
		assert.Contains(t, s.answer(last.x.Slash("/ttt leaderboard period:All time")).Text(), "All-time")
	})
}

func TestForgettingAsksErasesTheUserAndLeavesOpponentsWhole(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob := s.join("ann"), s.join("bob")
		s.finish(ann, bob, xWins)
		g := s.finish(bob, ann, "a1 a2")
		question := s.private(ann.Slash("/ttt forget"), "cannot be undone")
		s.private(ann.Click(question, "Yes, erase"), "still have a game running")
		g.play("b1 b2 c1")

		s.private(ann.Slash("/ttt stats"), "1 win")
		s.private(ann.Click(question, "Yes, erase"), "You have been erased")
		s.private(ann.Slash("/ttt stats"), "No finished games")
		s.private(bob.Slash("/ttt stats"), "1 win · 1 loss")
		assert.NotContains(t, s.private(bob.Slash("/ttt history"), "A former player wins").Text(), ann.User.ID)
		assert.NotContains(t, s.answer(bob.Slash("/ttt leaderboard")).Text(), ann.User.ID)
		s.private(bob.Click(g.board, "Rematch"), "can't have a rematch")
	})
}

func TestAServersDataGoesThirtyDaysAfterRemovalButNeverForAnOutage(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		const month = 30 * 24 * time.Hour
		s := newStage(t)
		g, admin := s.duel("").play(xWins), s.admin()
		s.private(admin.Slash("/ttt-admin cooldown seconds:90"))
		tidy := func(after time.Duration, servers ...string) {
			s.restart(after)
			require.NoError(t, s.handler.Tidy(t.Context(), servers))
			s.settle()
		}

		s.Leave(s.guild)
		tidy(2 * month)
		s.Join(s.guild)
		tidy(2*month, s.guild.ID)
		s.Leave(s.guild)
		tidy(time.Hour)
		tidy(month - time.Minute)
		s.private(g.x.Slash("/ttt stats"), "1 win")

		tidy(time.Minute)
		s.Join(s.guild)
		s.private(g.x.Slash("/ttt stats"), "No finished games")
		assert.NotContains(t, s.private(admin.Slash("/ttt-admin show")).Text(), "90 seconds")
	})
}
