package commands_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	discord "tttbot/internal/fakediscord"
)

func withThreads(s *stage) {
	s.private(s.admin().Slash("/ttt-admin threads enabled:true"), "game** · on")
}

// inThread returns the table of a game that has moved to its thread.
func (g *table) inThread() *table {
	g.t.Helper()
	threads := g.Threads(g.channel)
	require.NotEmpty(g.t, threads)
	thread := threads[len(threads)-1]
	boards := g.boardsIn(thread)
	require.Len(g.t, boards, 1)
	return &table{stage: g.stage, x: g.Client(g.x.User, thread), o: g.Client(g.o.User, thread), board: boards[0]}
}

func TestAnAllowedChannelCoversItsThreadsAndAnAllowedForumItsPosts(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		admin, ann := s.admin(), s.join("ann")
		forum := s.AddChannel(discord.Channel{Guild: s.guild, Name: "forum", Kind: discord.Forum})
		lobby := s.AddChannel(discord.Channel{Guild: s.guild})
		s.private(admin.Slash("/ttt-admin channels add:#forum"))
		s.private(admin.Slash("/ttt-admin channels add:#games"))

		for parent, allowed := range map[string]bool{forum.ID: true, s.channel.ID: true, lobby.ID: false} {
			inside := s.Client(ann.User, s.AddChannel(discord.Channel{Guild: s.guild, Kind: discord.Thread, ParentID: parent}))
			assert.Equal(t, allowed, !s.answer(inside.Slash("/ttt new")).Ephemeral())
			leaders := s.answer(inside.Slash("/ttt leaderboard"))
			assert.Equal(t, allowed, !leaders.Ephemeral())
			assert.Contains(t, leaders.Text(), "Leaderboard")
		}
	})
}

func TestThePickersOfferOnlyChannelsThatWork(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		s.AddChannel(discord.Channel{Guild: s.guild, Name: "category", Kind: discord.Category})
		s.AddChannel(discord.Channel{Guild: s.guild, Name: "forum", Kind: discord.Forum})
		for _, command := range []string{"channels add:#category", "announce channel:#category", "announce channel:#forum"} {
			_, err := s.admin().Slash("/ttt-admin " + command).Response(t.Context())
			assert.ErrorContains(t, err, "to choose here", command)
		}
	})
}

func TestAGameIsPlayedInItsOwnThreadAcrossAKillAndTheCardShowsTheResult(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		withThreads(s)
		card := s.duel("")
		g := card.inThread()
		thread := g.x.Channel
		assert.Contains(t, card.text(), "<#"+thread.ID+">")
		assert.Empty(t, card.board.Rows())
		assert.Equal(t, "ann – bob · 3x3/3", thread.Name)
		assert.ElementsMatch(t, []string{g.x.User.ID, g.o.User.ID}, g.calledToBoard(g.board))
		assert.Subset(t, s.ThreadMembers(thread), []discord.User{g.x.User, g.o.User})
		s.private(card.x.Slash("/ttt hint"), "you are playing here: <#"+thread.ID+">")

		g.play("a1 a2")
		s.kill(time.Minute)
		g.follow(g.x.Slash("/ttt move cell:b1"))
		g.moves++
		g.play("b2 c1")
		assert.Contains(t, card.text(), g.x.User.Mention()+" wins")
		s.private(card.o.Slash("/ttt review"), xWins)

		assert.Equal(t, thread.ID, g.rematch("Rematch").play("b2").board.Channel.ID)
		assert.Len(t, s.Threads(s.channel), 1)
		assert.Len(t, s.public(s.channel), 1)
	})
}

func TestTheCardOfAMatchInAThreadShowsTheResultOfTheWholeMatch(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		withThreads(s)
		card := s.duel("games:3")
		first := card.inThread().play(xWins)
		third := first.nextOfMatch().play(xWins).nextOfMatch()
		assert.NotContains(t, card.text(), "wins", "the match is still open")

		s.kill(time.Minute)
		third.play("a1 b2").follow(third.x.Slash("/ttt resign"))
		assert.Contains(t, card.text(), card.o.User.Mention()+" wins the match")
		assert.NotContains(t, first.text(), "wins the match", "only the last board gives the result")

		again := third.rematch("Rematch")
		again.follow(card.Client(card.o.User, again.board.Channel).Slash("/ttt resign match:true"))
		assert.Contains(t, card.text(), card.o.User.Mention()+" wins the match", "a rematch is another match")
	})
}

func TestAMatchEndsAfterItsEarlierGamesHaveBeenErased(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		withThreads(s)
		second := s.duel("games:2").inThread().play(xWins).nextOfMatch()
		admin := s.admin()
		s.private(admin.Click(s.private(admin.Slash("/ttt-admin reset")), "Yes, erase"))
		assert.Contains(t, second.play(xWins).text(), "The match is tied")
	})
}

func TestAThreadIsStartedOnceWhenDiscordsAnswerIsLost(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		withThreads(s)
		s.Script(discord.Script{Path: "/threads", LoseAnswer: true})
		card := s.duel("")
		s.pass(2 * time.Second)
		assert.Len(t, s.Threads(s.channel), 1)
		card.inThread().play(xWins)
	})
}

func TestAGameAgainstTheComputerGetsNoThread(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		withThreads(s)
		s.versusComputer("side:X").play("b2")
		assert.Empty(t, s.Threads(s.channel))
	})
}

func TestWhereNoThreadCanBeMadeTheGameIsInTheChannelAndTheSettingsSayWhy(t *testing.T) {
	for reason, obstruct := range map[string]func(*stage){
		"Create Public Threads":   func(s *stage) { s.Withhold(s.channel, discord.CreatePublicThreads) },
		"cannot have threads":     func(s *stage) { s.channel = s.AddChannel(discord.Channel{Guild: s.guild, Kind: discord.Voice}) },
		"too many active threads": func(s *stage) { s.Configure(func(c *discord.Settings) { c.MaxActiveThreads = 0 }) },
		"did not create it": func(s *stage) {
			s.Script(discord.Script{Path: "/threads", Status: http.StatusBadGateway, Times: discord.Always})
		},
	} {
		t.Run(reason, func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				s := newStage(t)
				withThreads(s)
				obstruct(s)
				g := s.duel("")
				for began := time.Now(); len(g.current(g.board).Rows()) == 0; s.pass(time.Second) {
					require.LessOrEqual(t, time.Since(began), time.Minute)
				}
				g.board = g.current(g.board)
				assert.Contains(t, g.play(xWins).text(), "wins")

				elsewhere := s.Client(s.admin().User, s.AddChannel(discord.Channel{Guild: s.guild}))
				s.private(elsewhere.Slash("/ttt-admin show"), reason, "<#"+s.channel.ID+">")
			})
		})
	}
}

func TestCancelledAndReplacedCardsAreDeletedAndOthersShrinkToALine(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, bob, cat := s.join("ann"), s.join("bob"), s.join("cat")
		cancelled := s.answer(ann.Click(s.answer(ann.Slash("/ttt new")), "Cancel"))
		replaced := s.answer(ann.Slash("/ttt new"))
		expired := s.answer(ann.Slash("/ttt new rows:4"))
		declined := s.answer(cat.Click(s.answer(bob.Slash("/ttt new opponent:@cat")), "Decline"))

		s.pass(10 * time.Second)
		assert.False(t, s.exists(cancelled))
		assert.False(t, s.exists(replaced))
		s.pass(challengeTimeout)
		for _, card := range []discord.Message{expired, declined} {
			assert.NotContains(t, s.current(card).String(), "\n")
		}
	})
}
