package commands_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

const notShown = "could not show the board"

func inThreadOfKind(kind discord.ChannelKind) func(*stage) {
	return func(s *stage) {
		s.channel = s.AddChannel(discord.Channel{Guild: s.guild, Kind: kind, ParentID: s.channel.ID})
	}
}

// closedToTheBot lists the places where app_permissions allow what the bot's token cannot do.
var closedToTheBot = map[string]func(*stage){
	"private thread": inThreadOfKind(discord.PrivateThread),
	"voice without Connect": func(s *stage) {
		s.channel = s.AddChannel(discord.Channel{Guild: s.guild, Kind: discord.Voice})
		s.Withhold(s.channel, discord.Connect)
	},
	"Add App without the bot user": withoutBotUser,
}

func withoutBotUser(s *stage) {
	s.guild = s.AddGuild(discord.Guild{BotAbsent: true})
	s.AddApp(s.guild)
	s.channel = s.AddChannel(discord.Channel{Guild: s.guild})
}

// requireNoResult requires that neither player has won or lost, and that both are free again.
func (g *table) requireNoResult() {
	g.t.Helper()
	elsewhere := g.AddChannel(discord.Channel{Guild: g.guild})
	for _, player := range []discord.Client{g.x, g.o} {
		player = g.Client(player.User, elsewhere)
		g.private(player.Slash("/ttt stats"), "No finished games")
		require.NotEmpty(g.t, g.private(player.Slash("/ttt analyze")).Rows())
	}
}

func TestWhereTheBotsTokenIsRefusedAGameIsPlayedToALossOnTime(t *testing.T) {
	for name, place := range closedToTheBot {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				g := newStage(t, place).duel("").play("a1 b2")
				g.pass(moveTimeout + time.Second)
				assert.Contains(t, g.text(), g.o.User.Mention()+" wins on time")
			})
		})
	}
}

func TestWhereTheBotsTokenIsRefusedPingsStillComeAndGo(t *testing.T) {
	for name, place := range closedToTheBot {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				g := newStage(t, place).duel("pace:Daily").play("a1")
				g.pass(time.Second)
				assert.Equal(t, []string{g.o.User.ID}, g.latest().Pings)
				g.play("b2").pass(time.Second)
				assert.Equal(t, []string{g.x.User.ID}, g.latest().Pings)
				assert.Len(t, g.public(g.channel), 2, "the board, and one ping")
			})
		})
	}
}

func TestAPingCanBeReadOnALockScreen(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("pace:Daily").play("a1")
		g.pass(time.Second)
		pings := g.Notifications()
		assert.Contains(t, pings[len(pings)-1].Preview(), g.o.User.Mention()+", it's your move against "+g.x.User.Mention()+" (ann)")
	})
}

func TestAResponseIsEditedByItsTokenAndThenByTheBots(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		first := s.duel("").play("a1 b2")
		s.Script(discord.Script{Path: "/channels/", Method: http.MethodPatch, Status: http.StatusBadGateway, Times: discord.Always})
		s.pass(moveTimeout + time.Second)
		assert.Contains(t, first.text(), "wins on time")

		s.Heal()
		second := s.duel("").play("a1 b2")
		s.ExpireTokens()
		s.pass(moveTimeout + time.Second)
		assert.Contains(t, second.text(), "wins on time")
	})
}

func TestNobodyLosesOnTimeWhereThePlayersMayHaveBeenShutOut(t *testing.T) {
	for name, shutOut := range map[string]func(*table){
		"deleted": func(g *table) { g.SetAccess(g.channel, discord.Deleted) },
		"locked":  func(g *table) { g.SetAccess(g.channel, discord.Locked) },
		"deleted while the bot was down": func(g *table) {
			g.pass(moveTimeout - time.Second)
			g.SetAccess(g.channel, discord.Deleted)
			g.kill(time.Hour)
		},
		"hidden, with no token left": func(g *table) {
			g.SetAccess(g.channel, discord.Hidden)
			g.ExpireTokens()
		},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				g := newStage(t, inThreadOfKind(discord.Thread)).duel("").play("a1 b2")
				shutOut(g)
				g.pass(moveTimeout + time.Second)
				g.requireNoResult()

				before := g.RequestCount()
				g.pass(time.Minute)
				assert.Equal(t, before, g.RequestCount(), "the bot keeps asking")
			})
		})
	}
}

func TestALockedThreadCallsTheGameOffAlsoIfTheBotCouldReopenIt(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, inThreadOfKind(discord.Thread))
		s.SetBotRole(1, discord.Administrator)
		g := s.duel("").play("a1 b2")
		s.SetAccess(s.channel, discord.Locked)
		s.pass(moveTimeout + time.Second)
		g.requireNoResult()
		assert.Equal(t, discord.Locked, s.Access(s.channel))
	})
}

func TestTheReasonShowsInTheChannelAndOnTheBoardOnceItsThreadIsUnlocked(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		withThreads(s)
		card := s.duel("")
		g := card.inThread().play("a1 b2")
		s.SetAccess(g.board.Channel, discord.Locked)
		s.pass(moveTimeout + time.Second)
		assert.Contains(t, card.text(), notShown)

		s.SetAccess(g.board.Channel, discord.Open)
		assert.Contains(t, s.answer(g.x.Click(g.board, "c3")).Text(), notShown)
	})
}

func TestAnArchivedThreadIsReopenedToShowALossOnTime(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t, inThreadOfKind(discord.Thread)).duel("").play("a1 b2")
		g.SetAccess(g.channel, discord.Archived)
		g.pass(moveTimeout + time.Second)
		assert.Len(t, g.public(g.channel), 1)
		assert.Contains(t, g.latest().Text(), "wins on time")
	})
}

func TestAClickInAnArchivedThreadIsAnsweredAndItsMoveShown(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t, inThreadOfKind(discord.Thread)).duel("").play("a1")
		g.SetAccess(g.channel, discord.Archived)
		g.answer(g.o.Click(g.board, "b2"))
		g.pass(time.Second)
		assert.Len(t, g.public(g.channel), 1)
		assert.Contains(t, g.latest().Text(), "Last move: O b2")
	})
}

func TestADailyGameWhoseChannelIsDeletedFreesItsPlayersWithinTheHour(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("pace:Daily").play("a1 b2")
		g.restart(time.Hour)
		g.pass(time.Second)
		require.Contains(t, g.text(), "to move")
		g.SetAccess(g.channel, discord.Deleted)
		g.restart(time.Hour)
		g.pass(time.Second)
		g.requireNoResult()
	})
}

func TestADeletedBoardIsPostedAgainWithAWholeClockButNotForEver(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 b2")
		for _, want := range []string{"to move", "to move", "to move", "wins on time"} {
			g.DeleteMessage(g.board.ID)
			g.pass(moveTimeout + time.Second)
			g.board = g.public(g.channel)[0]
			require.Contains(t, g.text(), want)
		}
		assert.Equal(t, 3, g.Pings(g.x.User))
	})
}

func TestAGameGoesOnWhileAccessIsTakenAwayAndGivenBack(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1")
		g.SetAccess(g.channel, discord.Hidden)
		g.play("b2 c3")
		g.SetAccess(g.channel, discord.Open)
		g.play("a2").kill(time.Minute)
		g.pass(moveTimeout + time.Second)
		assert.Contains(t, g.text(), "wins on time")
	})
}

func TestWhereTheBotIsNoMemberALossOnTimeStandsAndShowsAtTheNextClick(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t, inGroupDM).duel("").play("a1 b2")
		g.restart(time.Minute)
		g.pass(moveTimeout + time.Second)
		assert.Contains(t, g.answer(g.x.Click(g.board, "c3")).Text(), "wins on time")
	})
}

// guest is someone whose responses Discord makes private, in a server that has not added the app.
func (s *stage) guest(name string) discord.Client {
	c := s.join(name)
	c.User.Lacks = discord.UseExternalApps
	return c
}

func inForeignServer(s *stage) {
	s.channel = s.AddChannel(discord.Channel{Guild: s.AddGuild(discord.Guild{BotAbsent: true})})
}

func TestAChallengeThatDiscordMakesPrivateIsExplainedAndLeavesNothingBehind(t *testing.T) {
	for name, script := range map[string]discord.Script{
		"answered":    {Path: "/nowhere"},
		"answer lost": {Path: "/callback", LoseAnswer: true},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				s := newStage(t, inForeignServer)
				s.duel("").play(xWins) // This leaves a token that could post in public.
				before := len(s.public(s.channel))
				guest, other := s.guest("guest"), s.join("other")
				s.Script(script)
				card := s.answer(guest.Slash("/ttt new opponent:@other"))
				s.pass(10 * time.Second)

				assert.Contains(t, s.current(card).Text(), "Use External Apps")
				assert.Empty(t, s.current(card).Rows())
				assert.Len(t, s.public(s.channel), before)
				assert.Zero(t, s.Pings(other.User))
				assert.NotContains(t, s.private(guest.Slash("/ttt games")).Text(), other.User.Mention())
			})
		})
	}
}

func TestAGameAgainstTheComputerIsPlayedInPrivate(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, inForeignServer)
		guest := s.guest("guest")
		board := s.private(guest.Slash("/ttt new side:X opponent:"+s.Bot().Mention()), "to move")
		s.private(guest.Click(board, "b2"), "Last move: O")
		s.pass(moveTimeout + time.Second)
		assert.Contains(t, s.current(board).Text(), "on time")
	})
}

func TestATypedMoveThatDiscordMakesPrivateShowsOnThePublicBoard(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t, inForeignServer).duel("").play("a1")
		g.o.User.Lacks = discord.UseExternalApps
		g.private(g.o.Slash("/ttt move cell:b2"), "Use External Apps")
		assert.Contains(t, g.text(), "Last move: O b2")
	})
}

func TestAServerThatAddedOnlyTheCommandsKeepsItsRecordsUntilItRemovesThem(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		const month = 30 * 24 * time.Hour
		s := newStage(t, withoutBotUser)
		g := s.duel("").play(xWins)
		tidy := func(after time.Duration) {
			s.restart(after)
			require.NoError(t, s.handler.Tidy(t.Context(), nil))
			s.settle()
		}
		tidy(0)
		tidy(month)
		s.Leave(s.guild)
		tidy(month)
		tidy(month - time.Minute)
		s.private(g.x.Slash("/ttt stats"), "1 win")

		tidy(time.Minute)
		s.private(g.x.Slash("/ttt stats"), "No finished games")
	})
}
