package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/arena"
	discord "tttbot/internal/fakediscord"
)

func TestAnArenaOfFiveIsPlayedToTheEndAcrossAKill(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		a := s.openArena("minutes:1", 5)
		a.playFor(23*time.Second, time.Second)
		require.NotEmpty(t, a.running())
		a.kill(time.Hour)
		a.playFor(30*time.Second, time.Second)
		require.Contains(t, a.current(a.card).Text(), "The arena ends")
		a.playFor(15*time.Second, time.Second)

		a.requireWinner()
		assert.GreaterOrEqual(t, slices.Min(a.requireScoresOfTheBoards()), 3, "nobody sits out for long")
	})
}

func TestAnArenaPairsTwoWithinSecondsAndPingsBothWithABlitzBoard(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.private(s.admin().Slash("/ttt-admin one-game enabled:true"))
		s.duel("")
		a := s.openArena("minutes:10", 2)
		for _, phrase := range []string{"5×5 · 4 in a row", "30 seconds", "A win scores 3 and a draw 1", "A tie goes to", "Nobody has joined"} {
			assert.Contains(t, a.card.Text(), phrase)
		}
		a.pass(pairingTime)
		g := a.onlyGame()
		assert.ElementsMatch(t, []string{g.x.User.ID, g.o.User.ID}, a.calledToBoard(g.board))

		g.play("a1 b2")
		assert.Contains(t, g.text(), fmt.Sprintf("Time runs out <t:%d:R>", time.Now().Add(30*time.Second).Unix()))
		a.private(g.x.Slash("/ttt hint"), "Hints are off")
		a.private(g.x.Slash("/ttt draw"), "cannot be agreed")
		a.private(g.x.Click(a.card, "Join"), "already in this arena")
		a.private(g.x.Click(a.card, "My place"), "arena game running")
		a.private(a.manager.Click(a.card, "Leave"), "not in this arena")
	})
}

func TestAnArenaScoresADrawAndBreaksTheTieAsItsCardStates(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:1 rows:3 cols:3", 2)
		a.pass(pairingTime)
		g := a.onlyGame()
		a.stopEarly()
		assert.Contains(t, a.cardText(), "No new pairings")
		a.private(a.join("late").Click(a.card, "Join"), "has ended")
		a.private(a.manager.Slash("/ttt-admin arena minutes:1"), "waiting for its last game")

		g.play(drawn)
		require.Contains(t, g.text(), "This result counts in the arena")
		card := a.cardText()
		assert.Contains(t, card, "**1.** "+named(a.players[1])+" · 1 point · 0 wins · 1 game")
		assert.Contains(t, card, a.players[0].User.Mention()+", "+a.players[1].User.Mention()+" share the win")
		assert.ElementsMatch(t, []string{g.x.User.ID, g.o.User.ID}, a.lastPost("share the win").Pings)
		a.openArena("minutes:1", 0)
	})
}

func TestOnlyAManagerOpensOrStopsAnArena(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:180", 1)
		a.private(a.players[0].Unchecked().Slash("/ttt-admin arena minutes:1"), "Manage Server")
		a.private(a.players[0].Click(a.card, "Stop (admins)"), "Manage Server")

		refusal := a.private(a.manager.Slash("/ttt-admin arena minutes:1"), "already has an arena")
		question := a.private(a.manager.Click(refusal, "Stop (admins)"))
		demoted := a.manager.User
		demoted.Permissions = 0
		a.UpdateUser(demoted)
		a.private(a.Client(demoted, a.channel).Click(question, "Yes, stop"), "Manage Server")

		a.manager = a.admin()
		a.stopEarly()
		assert.Contains(t, a.cardText(), "no winner")
	})
}

func TestAnArenaThatCouldNotWorkIsRefusedWithTheCure(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin := s.admin()
		s.private(admin.Unchecked().Slash("/ttt-admin arena minutes:181"), "from 1 to 180")
		s.private(admin.Slash("/ttt-admin arena minutes:5 rows:3 cols:3 length:4"), "doesn't fit")
		for _, permission := range []discord.Permissions{discord.ViewChannel, discord.SendMessages} {
			s.Withhold(s.channel, permission)
			s.private(admin.Slash("/ttt-admin arena minutes:5"), "View Channel and Send Messages")
		}
		s.Withhold(s.channel, 0)
		s.AddChannel(discord.Channel{Guild: s.guild, Name: "other"})
		s.private(admin.Slash("/ttt-admin channels add:#other"))
		s.private(admin.Slash("/ttt-admin arena minutes:5"), "/ttt-admin channels")
	})
}

func TestAnArenaStopsOnceItsChannelIsNoLongerAllowed(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:10", 2)
		a.AddChannel(discord.Channel{Guild: a.guild, Name: "other"})
		a.private(a.manager.Slash("/ttt-admin channels add:#other"))
		a.pass(pairingTime)
		assert.Contains(t, a.cardText(), "The arena is over")
		assert.Empty(t, a.boards())
	})
}

func TestWhoeverLetsAnArenaGameBeCalledOffIsPausedAndToldWhy(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:10", 2)
		a.pass(pairingTime)
		g := a.onlyGame().play("a1")
		a.pass(time.Minute)
		assert.Contains(t, g.text(), g.o.User.Mention()+" gets no more arena games")
		assert.Contains(t, a.cardText(), named(g.o)+" · 0 points · 0 wins · 1 game · ⏸️")
		a.private(g.o.Click(a.card, "My place"), "You are paused")
		a.private(g.x.Click(a.card, "My place"), "I will ping you")
		require.Empty(t, a.running())

		a.private(g.o.Click(a.card, "Join"), "You have joined")
		a.pass(pairingTime)
		assert.Equal(t, g.o.User, a.onlyGame().x.User, "the sides change")

		a.private(a.manager.Slash("/ttt-admin end player:" + g.o.User.Mention()))
		a.pass(pairingTime)
		assert.Len(t, a.running(), 1, "a game that an admin ends pauses nobody")
	})
}

func TestWhoeverLeavesAnArenaFinishesTheirGameAndKeepsTheirPoints(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:10", 2)
		a.pass(pairingTime)
		a.private(a.players[0].Click(a.card, "Leave"), "You have left")
		a.playFor(30*time.Second, time.Second)
		assert.Len(t, a.boards(), 1)
		assert.Contains(t, a.cardText(), "**1.** "+named(a.players[0])+" · 3 points · 1 win · 1 game · has left")
	})
}

func TestAnArenaRespectsBlocksAndRoles(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:10", 2)
		blocked := a.players[0]
		a.private(a.manager.Slash("/ttt-admin block player:" + blocked.User.Mention()))
		a.pass(time.Minute)
		assert.Empty(t, a.boards())
		a.private(blocked.Click(a.card, "My place"), "blocked you")
		a.private(blocked.Click(a.card, "Join"), "blocked you")

		role := a.AddRole("club")
		a.private(a.manager.Slash("/ttt-admin roles add:@club"))
		a.private(a.join("guest").Click(a.card, "Join"), "one of these roles")
		for range 2 {
			require.Empty(t, a.boards(), "someone who joined earlier lacks the role")
			a.enter(a.Client(a.AddUser(discord.User{Name: "member", Roles: []discord.Role{role}}), a.channel))
			a.pass(2 * pairingTime)
		}
		assert.NotRegexp(t, blocked.User.ID+"|"+a.players[1].User.ID, a.onlyGame().text())
	})
}

func TestAnArenaWaitsForAPlayersOtherGameInTheChannel(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:10", 1)
		other := a.duel("")
		a.enter(other.x)
		a.pass(10 * time.Second)
		a.private(other.x.Click(a.card, "My place"), "another game in this channel")
		require.Empty(t, a.boards())
		other.play(xWins)
		a.pass(pairingTime)
		assert.Len(t, a.running(), 1)
	})
}

func TestAnArenaOnAForcedWinLineBoardPlaysOneGameOnEachSide(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:10 rows:4 cols:4 length:3", 2)
		assert.Contains(t, a.card.Text(), "Two games")
		a.pass(pairingTime)
		a.stopEarly()
		a.playFor(20*time.Second, time.Second)

		require.Equal(t, []int{2, 2}, a.requireScoresOfTheBoards())
		firstX, _ := a.sides(a.boards()[0])
		_, secondO := a.sides(a.boards()[1])
		assert.Equal(t, firstX, secondO)
		assert.Contains(t, a.cardText(), a.players[0].User.Mention()+" wins")
	})
}

func TestWhoeverSkipsTheSecondGameOfAnArenaPairingLosesItAndTheirWinAsX(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:10 rows:4 cols:4 length:3", 2)
		a.pass(pairingTime)
		first := a.onlyGame().play(xWins)
		a.pass(2 * time.Second)
		second := a.onlyGame()
		second.follow(first.x.Slash("/ttt resign"))
		assert.Contains(t, second.text(), first.x.User.Mention()+" left, and so loses")
		a.private(first.x.Click(a.card, "My place"), "0 points · 0 wins · 1 game", "You are paused")
		a.private(first.o.Click(a.card, "My place"), "3 points · 1 win · 1 game")

		b := a.inNewChannel().openArena("minutes:10 rows:4 cols:4 length:3", 2)
		b.pass(pairingTime)
		g := (&table{stage: b.stage, x: b.players[0], o: b.players[1], board: b.latestBoard()}).play("a1 b2")
		g.follow(g.o.Slash("/ttt resign match:true"))
		b.private(g.x.Click(b.card, "My place"), "6 points · 2 wins · 2 games")
	})
}

func (a *arenaStage) inNewChannel() *stage {
	a.channel = a.AddChannel(discord.Channel{Guild: a.guild, Name: "second"})
	return a.stage
}

func TestAnArenaOnAForcedWinLBoardHasTheSwapAndScoresThePerson(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:10 shape:L", 2)
		assert.Contains(t, a.card.Text(), "Swap")
		a.pass(pairingTime)
		g := a.onlyGame().play("a1")
		g.click(g.o, "Swap")
		g.x, g.o = g.o, g.x
		g.play("e5 b1 c5 c1 a5 c2")
		a.private(g.x.Click(a.card, "My place"), "Place 1 of 2", "3 points")
	})
}

func TestArenaGamesGetThreadsIfTheServerUsesThem(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.private(s.admin().Slash("/ttt-admin threads enabled:true"))
		a := s.openArena("minutes:10 rows:4 cols:4 length:3", 2)
		a.pass(pairingTime + time.Second)
		g := a.onlyGame()
		assert.Equal(t, []int{1, 1}, []int{a.Pings(g.x.User), a.Pings(g.o.User)})
		a.stopEarly()
		a.playFor(20*time.Second, time.Second)

		require.Equal(t, []int{2, 2}, a.requireScoresOfTheBoards())
		for _, board := range a.boards() {
			assert.Equal(t, []discord.Channel{board.Channel}, a.Threads(a.channel))
		}
	})
}

func TestAnArenaThatCanHaveNoThreadsPlaysWhereItIs(t *testing.T) {
	for name, c := range map[string]struct {
		prepare func(*stage)
		warns   bool
	}{
		"no permission": {func(s *stage) { s.Withhold(s.channel, discord.CreatePublicThreads) }, true},
		"forum post": {func(s *stage) {
			forum := s.AddChannel(discord.Channel{Guild: s.guild, Kind: discord.Forum})
			s.channel = s.AddChannel(discord.Channel{Guild: s.guild, Kind: discord.Thread, ParentID: forum.ID})
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				s := newStage(t, c.prepare)
				s.private(s.admin().Slash("/ttt-admin threads enabled:true"))
				a := s.openArena("minutes:10", 2)
				a.pass(pairingTime)
				assert.Equal(t, s.channel, a.onlyGame().board.Channel)
				elsewhere := a.inNewChannel().admin()
				assert.Equal(t, c.warns, strings.Contains(s.private(elsewhere.Slash("/ttt-admin show")).Text(), "get no thread"))
			})
		})
	}
}

func TestDowntimeStopsTheClockOfAnArenaInWhichNobodyPlays(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		a := s.openArena("minutes:1", 1)
		a.pass(20 * time.Second)
		a.kill(time.Hour)
		a.pass(0)
		ends := time.Now().Add(arena.WaitForPlayers - 20*time.Second)
		assert.Contains(t, a.cardText(), fmt.Sprintf("it is called off <t:%d:R>", ends.Unix()))
		a.enter(a.join("late"))
		a.pass(2 * time.Second)
		ends = time.Now().Add(time.Minute)
		assert.Contains(t, a.cardText(), fmt.Sprintf("The arena ends <t:%d:R>", ends.Unix()), "the clock starts with the first pairing")
	})
}

func TestSteadyClicksEditAnArenasCardEveryFewSeconds(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:10", 0)
		ann := a.join("ann")
		for range 50 {
			for _, label := range []string{"Join", "Leave"} {
				a.private(ann.Click(a.card, label))
				time.Sleep(300 * time.Millisecond)
			}
		}
		shortest, longest := a.cardGaps()
		assert.GreaterOrEqual(t, shortest, 3*time.Second)
		assert.LessOrEqual(t, longest, cardTime)
		assert.GreaterOrEqual(t, a.current(a.card).Edits, 7)
	})
}

func TestAnArenasDeletedCardComesBackWithTheNextChange(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:1", 1)
		a.DeleteMessage(a.card.ID)
		a.pass(cardTime)
		assert.Contains(t, a.latest().Text(), named(a.players[0]))
	})
}

func TestAnArenaThatCannotPostPausesNobodyAndTriesAgainSlowly(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		a := newStage(t).openArena("minutes:10", 2)
		a.SetAccess(a.channel, discord.Denied)
		a.ExpireTokens()
		before := a.RequestCount()
		a.pass(2 * time.Minute)
		assert.LessOrEqual(t, a.RequestCount()-before, 11, "the card, and a board and its result every 30 seconds")
		a.SetAccess(a.channel, discord.Open)
		a.pass(30 * time.Second)
		assert.Len(t, a.running(), 1)
	})
}

// arenaRowsNaming counts the arenas' rows that hold the id or the name of a user.
func (s *stage) arenaRowsNaming(who discord.Client) (rows int) {
	query := "SELECT COUNT(*) FROM arena_players WHERE user_id = ?1 OR opponent_id = ?1 OR name = ?2"
	require.NoError(s.t, s.sql().QueryRow(query, who.User.ID, who.User.Name).Scan(&rows))
	return rows
}

// finishedArena returns an arena in which one of two players has beaten the other.
func (s *stage) finishedArena() *arenaStage {
	a := s.openArena("minutes:1", 2)
	a.pass(pairingTime)
	a.stopEarly()
	a.playFor(10*time.Second, time.Second)
	require.Contains(s.t, a.cardText(), a.players[0].User.Mention()+" wins")
	require.Equal(s.t, 2, s.arenaRowsNaming(a.players[0]))
	return a
}

func TestForgettingLeavesNoTraceInAnArenaAndNamesNoSecondWinner(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		finished := newStage(t).finishedArena()
		winner, finalCard := finished.players[0], finished.cardText()
		open := finished.openArena("minutes:10", 0)
		open.enter(winner)
		require.Contains(t, open.cardText(), named(winner))

		open.private(winner.Click(open.private(winner.Slash("/ttt forget")), "Yes, erase"), "erased")
		assert.Zero(t, open.arenaRowsNaming(winner))
		assert.NotContains(t, open.cardText(), winner.User.Mention())
		assert.Equal(t, finalCard, finished.cardText())
	})
}

func TestAFinishedArenaIsErased(t *testing.T) {
	for name, erase := range map[string]func(*arenaStage){
		"by a reset": func(a *arenaStage) {
			a.private(a.manager.Click(a.private(a.manager.Slash("/ttt-admin reset")), "Yes, erase"), "erased")
		},
		"after a week": func(a *arenaStage) { a.restart(7 * 24 * time.Hour) },
	} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				a := newStage(t).finishedArena()
				erase(a)
				assert.Contains(t, a.cardText(), a.players[0].User.Mention()+" wins")
				assert.Zero(t, a.arenaRowsNaming(a.players[0]))
				a.private(a.players[0].Click(a.card, "My place"), "no longer stored")
			})
		})
	}
}
