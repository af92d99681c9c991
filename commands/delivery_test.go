package commands_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
	"tttbot/internal/game"
	"tttbot/internal/store"
)

// tooLate makes Discord refuse the next response, as it does after 3 seconds.
var tooLate = discord.Script{Path: "/callback", Status: http.StatusNotFound, Code: discordgo.ErrCodeUnknownInteraction}

func (s *stage) outage() {
	s.Script(discord.Script{Status: http.StatusServiceUnavailable, Times: discord.Always})
}

// requireWholeClock waits up to limit for the board to say phrase, and then requires that the game lasts for a full clock.
func (g *table) requireWholeClock(phrase string, limit time.Duration) {
	g.t.Helper()
	for began := time.Now(); !strings.Contains(g.text(), phrase); time.Sleep(100 * time.Millisecond) {
		require.Less(g.t, time.Since(began), limit, g.text())
	}
	g.pass(moveTimeout - time.Second)
	require.Contains(g.t, g.text(), "to move")
	g.pass(15 * time.Second)
	require.Contains(g.t, g.text(), "wins on time")
}

func TestAGameIsPlayedToAWinAcrossAKill(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		g := s.duel("").play("a1 a2 b1")
		s.kill(time.Hour)
		assert.Contains(t, g.play("b2 c1").text(), g.x.User.Mention()+" wins")
		assert.Len(t, s.public(s.channel), 1)
	})
}

func TestALateResponseDoesNotCoverANewerBoard(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("")
		old := g.board
		g.play("a1")
		g.Script(discord.Script{Path: "/callback", LandAfter: 800 * time.Millisecond})
		g.x.Click(old, "a1")
		g.settle()
		g.play("b2")
		time.Sleep(900 * time.Millisecond)
		require.Contains(t, g.text(), "Last move: X a1", "the late response has landed")
		g.requireWholeClock("Last move: O b2", 2*time.Second)
	})
}

func TestAMoveSavedJustBeforeAKillIsShownWithAWholeClock(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 a2")
		g.Script(discord.Script{Path: "/callback", Hang: true, Times: 2})
		g.x.Click(g.board, "b1")
		g.settle()
		g.kill(0)
		g.requireWholeClock("Last move: X b1", 5*time.Second)
	})
}

func TestAnOutageOfTheAPICostsNobodyTime(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 a2")
		g.outage()
		g.x.Click(g.board, "b1")
		g.pass(3 * time.Minute)
		g.Heal()
		g.requireWholeClock("Last move: X b1", 30*time.Second)
	})
}

func TestATurnThatCanNeverBeShownCallsTheGameOff(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t, inGroupDM).duel("").play("a1 a2")
		g.restart(0) // The bot no longer has any interaction's token.
		g.loseAnswer(g.x, "b1")

		g.pass(moveTimeout + game.ShowLimit - time.Second)
		g.private(g.x.Slash("/ttt new"), "You already have a game")
		g.pass(2 * time.Second)
		g.private(g.x.Slash("/ttt history"), "Called off: I could not show the board", "No points")
		g.private(g.o.Slash("/ttt stats"), "No finished games")
	})
}

func TestDowntimeIsStillRefundedAfterTheSystemClockStepsBack(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 b2")
		g.pass(time.Second)
		g.clockError.Store(int64(-24 * time.Hour))
		g.pass(2 * time.Second)
		g.play("c3").pass(5 * time.Second)

		g.restart(time.Hour)
		g.pass(moveTimeout - 7*time.Second)
		require.Contains(t, g.text(), "O to move")
		g.pass(3 * time.Second)
		assert.Contains(t, g.text(), "wins on time")
	})
}

func TestSlowAcknowledgementsStrandNoWork(t *testing.T) {
	for _, lag := range []time.Duration{1600 * time.Millisecond, 4 * time.Second} {
		t.Run(lag.String(), func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				g := newStage(t).duel("").play(xWins)
				question := g.private(g.x.Slash("/ttt forget"))
				g.Script(discord.Script{AnswerDelay: lag, Times: discord.Always})
				review := g.answer(g.o.Slash("/ttt review"))
				g.x.Click(question, "Yes, erase")
				g.pass(15 * time.Second)

				assert.Contains(t, g.current(review).Text(), "a2")
				assert.Contains(t, g.current(question).Text(), "You have been erased")
				assert.NotContains(t, g.answer(g.o.Slash("/ttt leaderboard")).Text(), g.x.User.ID)
			})
		})
	}
}

func TestAChallengeIsPostedAndPingsOnceWhateverBecomesOfItsResponse(t *testing.T) {
	for name, fault := range map[string]func(*stage, func()){
		"refused as too late": func(s *stage, challenge func()) { s.Script(tooLate); challenge() },
		"answer lost": func(s *stage, challenge func()) {
			s.Script(discord.Script{Path: "/callback", LoseAnswer: true})
			challenge()
		},
		"refused, and the post's answer lost": func(s *stage, challenge func()) {
			s.Script(tooLate)
			s.Script(discord.Script{Path: "/messages", Method: http.MethodPost, LoseAnswer: true})
			challenge()
		},
		"killed before the answer": func(s *stage, challenge func()) {
			s.Script(discord.Script{Path: "/callback", AnswerDelay: time.Hour})
			challenge()
			s.kill(10 * time.Minute)
		},
		"killed before the request": func(s *stage, challenge func()) {
			s.Script(discord.Script{Path: "/callback", Hang: true, Times: 2})
			challenge()
			s.kill(0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				s := newStage(t)
				ann, bob := s.join("ann"), s.join("bob")
				fault(s, func() { ann.Slash("/ttt new pace:Daily opponent:@bob"); s.settle() })
				s.pass(5 * time.Second)

				require.Len(t, s.public(s.channel), 2, "the card, and its ping")
				assert.Equal(t, 1, s.Pings(bob.User))
				assert.Contains(t, s.answer(bob.Click(s.latestBoard(), "Accept")).Text(), "to move")
			})
		})
	}
}

func TestAGameThatCannotBePostedFreesItsPlayer(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, inGroupDM)
		ann := s.join("ann")
		s.Script(tooLate)
		ann.Slash("/ttt new opponent:" + s.Bot().Mention())
		s.settle()
		require.Empty(t, s.public(s.channel))
		assert.False(t, s.answer(ann.Slash("/ttt new opponent:"+s.Bot().Mention())).Ephemeral())
	})
}

func TestARunningGameWhoseBoardWasDeletedGetsANewOne(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1")
		g.DeleteMessage(g.board.ID)
		g.private(g.o.Click(g.board, "b2"), "replaced or deleted")
		assert.Contains(t, g.latest().Text(), "Last move: O b2")
	})
}

func TestAChannelThatHidesFromTheBotStillShowsATimeout(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.Withhold(s.channel, discord.ViewChannel)
		g := s.duel("").play("a1 b2")
		s.pass(moveTimeout)
		assert.Contains(t, g.text(), "wins on time")
		assert.False(t, slices.ContainsFunc(s.Requests(), func(r discord.Request) bool { return r.Status == http.StatusForbidden }))
	})
}

func TestManyTimeoutsInFewChannelsStayWithinTheRateLimits(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		const channels, gamesInEach = 4, 25
		s := newStage(t)
		var tables []*table
		for n := range channels * gamesInEach {
			if n%gamesInEach == 0 {
				s.channel = s.AddChannel(discord.Channel{Guild: s.guild, Name: fmt.Sprint("games", n)})
			}
			tables = append(tables, s.duel(""))
		}
		s.pass(5 * time.Second) // The challenges' pings are deleted.
		s.Configure(func(settings *discord.Settings) { settings.RateLimits = discord.UsualRateLimits() })
		s.pass(moveTimeout + (gamesInEach+5)*time.Second) // A channel takes an edit a second.

		for _, g := range tables {
			require.Contains(t, g.text(), "Called off")
		}
		assert.Zero(t, s.RateLimited())
	})
}

func TestASweepWaitsBehindOtherWritesOnceForAllItsReceipts(t *testing.T) {
	const games, writers, writeTime = 130, 200, time.Millisecond
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		for range games {
			s.duel("")
		}

		busy, calm := context.WithCancel(t.Context())
		var others sync.WaitGroup
		for range writers {
			others.Go(func() {
				for busy.Err() == nil {
					_ = s.store.Update(busy, func(*store.Tx) error { time.Sleep(writeTime); return nil })
				}
			})
		}
		s.settle()
		began := time.Now()
		_, err := s.handler.Sweep(t.Context(), 0, 1)
		took := time.Since(began)
		calm()
		others.Wait()

		require.NoError(t, err)
		assert.Less(t, took, 3*writers*writeTime, "one wait for the clocks, and one for the receipts")
	})
}
