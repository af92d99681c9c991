package commands_test

import (
	"database/sql"
	"log/slog"
	"net/http"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/commands"
	"tttbot/commands/reply"
	discord "tttbot/internal/fakediscord"
	"tttbot/internal/store"
	"tttbot/internal/testkit/storagetest"
	"tttbot/storage"
)

// sql opens the bot's database as another program would.
func (s *stage) sql() *sql.DB {
	db, err := sql.Open("sqlite3", s.source)
	require.NoError(s.t, err)
	db.SetMaxOpenConns(1)
	s.t.Cleanup(func() { assert.NoError(s.t, db.Close()) })
	return db
}

// loseAnswer makes a move whose answer Discord refuses as too late.
func (g *table) loseAnswer(who discord.Client, cell string) {
	g.Script(tooLate)
	who.Click(g.board, cell)
	g.settle()
}

func TestAMoveWhoseAnswerIsLostIsShownByAnEdit(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("")
		g.loseAnswer(g.x, "a1")
		assert.Contains(t, g.text(), "Last move: X a1")
	})
}

func TestTheNextClickAfterALostAnswerShowsTheMoveWhereTheBotCannotEdit(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t, inGroupDM).duel("")
		g.restart(0) // The bot no longer has any interaction's token.
		g.loseAnswer(g.x, "a1")
		require.NotContains(t, g.text(), "Last move")
		g.click(g.x, "c3")
		assert.Contains(t, g.text(), "Last move: X a1")
	})
}

func inGroupDM(s *stage) { s.channel = s.AddChannel(discord.Channel{Kind: discord.GroupDM}) }

func inServerWithoutTheBot(s *stage) {
	s.channel = s.AddChannel(discord.Channel{Guild: s.AddGuild(discord.Guild{BotAbsent: true})})
}

func TestAUserInstallPlaysWithoutTheBotsToken(t *testing.T) {
	for name, place := range map[string]func(*stage){"group DM": inGroupDM, "server": inServerWithoutTheBot} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(t *testing.T) {
				s := newStage(t, place)
				g := s.duel("").play("a1")
				g.follow(g.o.Slash("/ttt move cell:b2"))
				s.pass(moveTimeout)
				assert.Contains(t, g.text(), "wins on time", "the last interaction's token edits the board")

				g = s.duelOf(g.x, g.o, "").play("a1 b2")
				s.restart(0)
				confirm := g.x.Click(s.private(g.x.Click(g.board, "Resign")), "Yes, resign")
				s.private(confirm)
				require.Len(t, confirm.FollowUps(), 1)
				assert.Contains(t, confirm.FollowUps()[0].Text(), "wins by resignation")

				s.private(g.x.Slash("/ttt stats"), "2 losses")
				for _, request := range s.Requests() {
					assert.NotContains(t, request.Path, "/channels/")
				}
			})
		})
	}
}

func TestCommandsRegisterWhenUserInstallIsOff(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, func(s *stage) { s.Configure(func(c *discord.Settings) { c.UserInstall = false }) })
		for _, command := range s.Commands("") {
			assert.Equal(t, []int{0}, command.IntegrationTypes, command.Name)
		}
		s.duel("").play("a1")
	})
}

func TestAnEditThatIsRateLimitedWaitsAsLongAsItIsTold(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t).duel("").play("a1 b2")
		g.Script(discord.Script{Method: http.MethodPatch, Status: http.StatusTooManyRequests, RetryAfter: 30 * time.Second})
		g.pass(moveTimeout)
		require.Contains(t, g.text(), "to move")
		before := g.RequestCount()
		g.pass(29 * time.Second)
		require.Equal(t, before, g.RequestCount())
		g.pass(time.Second)
		assert.Contains(t, g.text(), "wins on time")
	})
}

// This test is on real time, since SQLite's wait for a lock is.
func TestALockedDatabaseGetsAnApologyAndChangesNothing(t *testing.T) {
	t.Parallel()
	s := &stage{t: t, source: storagetest.SQLite(t)}
	opened, err := storage.Open(t.Context(), s.source)
	require.NoError(t, err)
	defer opened.Close()
	handler, err := commands.New(t.Context(), commands.Config{Store: opened, BotUserID: "1", Log: slog.New(slog.DiscardHandler)})
	require.NoError(t, err)
	challenge := &discordgo.Interaction{
		Type: discordgo.InteractionApplicationCommand, GuildID: "2", ChannelID: "3", User: &discordgo.User{ID: "4"},
		Data: discordgo.ApplicationCommandInteractionData{Name: "ttt new"},
	}

	db := s.sql()
	_, err = db.Exec("BEGIN IMMEDIATE")
	require.NoError(t, err)
	apology := handler.Handle(t.Context(), challenge)
	assert.Equal(t, reply.Failed, apology.Outcome)
	assert.Contains(t, apology.Message.Components[0].Content, "Sorry")

	_, err = db.Exec("ROLLBACK")
	require.NoError(t, err)
	pending, err := (*store.Store)(opened).Challenges(t.Context(), 4)
	require.NoError(t, err)
	assert.Empty(t, pending)
	assert.Equal(t, reply.Done, handler.Handle(t.Context(), challenge).Outcome)
}

func TestAnUnreadableRowDoesNotStopTheSweep(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		broken, sound := s.duel("").play("a1 b2"), s.duel("").play("c3 b2")
		s.pass(0)
		_, err := s.sql().Exec("UPDATE games SET board = 'nonsense' WHERE board LIKE '%a1%'")
		require.NoError(t, err)

		s.pass(moveTimeout)
		assert.Contains(t, sound.text(), "wins on time")
		s.private(broken.x.Click(broken.board, "c3"), "Sorry")
		assert.Equal(t, int64(2), s.faults.Swap(0))
	})
}

func TestAnUnreadableRowDoesNotStopTheOtherClocksAfterDowntimeOrAClockStep(t *testing.T) {
	for _, damage := range []string{
		"UPDATE games SET winner = 'X' WHERE board LIKE '%a1%'",
		"UPDATE messages SET requests = 'nonsense', due_at = 9000000000000 WHERE subject IN (SELECT id FROM games WHERE board LIKE '%a1%')",
	} {
		for name, step := range map[string]time.Duration{"downtime": 0, "a step back": -time.Hour} {
			t.Run(name, func(t *testing.T) {
				onFakeTime(t, func(t *testing.T) {
					s := newStage(t)
					s.duel("").play("a1 b2")
					sound := s.duel("").play("c3 b2")
					s.pass(0)
					_, err := s.sql().Exec(damage)
					require.NoError(t, err)

					s.clockError.Store(int64(step))
					s.restart(time.Minute)
					s.pass(moveTimeout + 2*time.Second)
					assert.Contains(t, sound.text(), "wins on time")
					s.faults.Store(0) // The damaged row is logged whenever it is due.
				})
			})
		}
	}
}

func TestAPanicCostsOneInteraction(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		g := newStage(t, func(s *stage) { s.searched = func(time.Duration) { panic("a bug") } }).duel("")
		g.private(g.x.Slash("/ttt hint"), "Sorry")
		assert.Equal(t, int64(1), g.faults.Swap(0))
		g.play("a1")
	})
}

func TestAFloodIsRefusedPrivatelyAndSparesOthers(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann, served := s.join("ann"), 0
		flood := &discordgo.Interaction{
			Type: discordgo.InteractionApplicationCommand, User: &discordgo.User{ID: ann.User.ID},
			Data: discordgo.ApplicationCommandInteractionData{Name: "ttt help"},
		}
		answer := s.handler.Handle(t.Context(), flood)
		for ; answer.Outcome == reply.Done && served < 1000; served++ {
			answer = s.handler.Handle(t.Context(), flood)
		}
		assert.GreaterOrEqual(t, served, 100)
		assert.Equal(t, reply.Limited, answer.Outcome)
		assert.NotZero(t, answer.Message.Flags&discordgo.MessageFlagsEphemeral)
		s.duel("").play("a1")
	})
}
