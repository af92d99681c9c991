package commands_test

import (
	"context"
	"log/slog"
	"path"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/bot"
	"tttbot/commands"
	"tttbot/commands/reply"
	decoded "tttbot/internal/discord"
	discord "tttbot/internal/fakediscord"
	"tttbot/internal/game"
	"tttbot/internal/monitor"
	"tttbot/internal/play"
	"tttbot/internal/store"
	"tttbot/internal/testkit/storagetest"
	"tttbot/storage"
)

const (
	moveTimeout      = 20 * time.Second
	challengeTimeout = time.Minute
)

var noon = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)

// onFakeTime runs a test on a clock that starts at noon, and moves only while everything waits.
func onFakeTime(t *testing.T, test func(*testing.T)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(noon))
		test(t)
	})
}

// onBothEngines runs a test on a stage with SQLite, and on one with PostgreSQL.
func onBothEngines(t *testing.T, test func(*testing.T, *stage)) {
	t.Helper()
	t.Parallel()
	storagetest.Sources(t, func(t *testing.T, source string) {
		onFakeTime(t, func(t *testing.T) { test(t, newStage(t, func(s *stage) { s.source = source })) })
	})
}

// stage is the real bot, with discordgo and a database, on a fake Discord. Use it inside [onFakeTime].
type stage struct {
	*discord.Server
	t       *testing.T
	source  string
	store   *store.Store
	handler *commands.Handler
	guild   discord.Guild
	channel discord.Channel

	searched   func(time.Duration) // Called at the end of each search, which still holds its core.
	finished   func(game.Ending)
	clockError atomic.Int64 // Added to the bot's system clock.
	faults     atomic.Int64 // Errors logged by the handler.

	stop, abandon func()
}

func newStage(t *testing.T, prepare ...func(*stage)) *stage {
	t.Helper()
	server := discord.StartInMemory()
	server.Configure(func(s *discord.Settings) { s.UserInstall, s.RateLimits = true, discord.RateLimits{} })

	s := &stage{Server: server, t: t, source: storagetest.SQLite(t), guild: server.AddGuild(discord.Guild{})}
	s.channel = s.AddChannel(discord.Channel{Guild: s.guild, Name: "games"})
	for _, change := range prepare {
		change(s)
	}
	s.start()
	t.Cleanup(func() {
		s.stop()
		assert.Empty(t, s.Violations())
		assert.Zero(t, s.faults.Load(), "the handler logged errors")
		s.Close()
	})
	return s
}

func (s *stage) start() {
	alive, abandon := context.WithCancel(context.WithoutCancel(s.t.Context()))
	ctx, cancel := context.WithCancel(alive)
	var err error
	s.store, err = store.Open(ctx, s.source)
	require.NoError(s.t, err)
	account, err := bot.Lookup(ctx, bot.Access{Token: discord.Token, API: s.URL() + "/api", Dial: s.Dial})
	require.NoError(s.t, err)

	log := slog.NewTextHandler(s.t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})
	s.handler, err = commands.New(alive, commands.Config{
		Options: play.Options{MoveTimeout: moveTimeout, ChallengeTimeout: challengeTimeout, Finished: s.finished},
		Store:   (*storage.Store)(s.store), Discord: account.Client(), BotUserID: account.UserID, Searched: s.searched,
		Log: slog.New(countingLog{log, &s.faults}),
		Now: func() time.Time { return time.Now().Add(time.Duration(s.clockError.Load())) },
	})
	require.NoError(s.t, err)

	done := make(chan error)
	go func() {
		done <- bot.New(account, app{s.handler}, slog.New(log), monitor.NewMetrics(s.store.CountRunning)).RunGateway(ctx, bot.Shards{})
	}()
	s.abandon = func() { assert.NoError(s.t, s.store.Close()); abandon() }
	s.stop = func() {
		cancel()
		assert.NoError(s.t, <-done)
		s.abandon()
	}
	require.NoError(s.t, s.WaitReady(ctx))
	s.settle()
}

// restart stops the bot in good order, and starts it again after a while.
func (s *stage) restart(down time.Duration) {
	s.stop()
	time.Sleep(down)
	s.start()
}

// kill is restart for a bot that gets no time to store or finish anything.
func (s *stage) kill(down time.Duration) {
	faults := s.faults.Load()
	s.abandon()
	s.abandon = func() {}
	s.stop()
	s.faults.Store(faults) // A dead process would have logged nothing.
	time.Sleep(down)
	s.start()
}

// pass lets time go by with the bot listening, and waits for what has fallen due.
func (s *stage) pass(d time.Duration) {
	s.sweep()
	time.Sleep(d)
	s.sweep()
}

func (s *stage) sweep() {
	s.settle()
	_, err := s.handler.Sweep(s.t.Context(), 0, 1)
	require.NoError(s.t, err)
	s.settle()
}

// settle waits until the bot can do no more without time passing.
func (s *stage) settle() { synctest.Wait() }

// public lists the messages that everyone sees in a channel.
func (s *stage) public(channel discord.Channel) []discord.Message {
	return s.Client(s.Bot(), channel).Messages()
}

// calledTo returns the card or board that a ping links to, as it is now.
func (s *stage) calledTo(ping discord.Message) (discord.Message, bool) {
	link, isPing := ping.Button("Go to the game")
	m, exists := s.Message(path.Base(link.URL))
	return m, isPing && exists
}

// latest is the last public message in the stage's channel.
func (s *stage) latest() discord.Message {
	s.t.Helper()
	messages := s.public(s.channel)
	require.NotEmpty(s.t, messages)
	return messages[len(messages)-1]
}

func (s *stage) exists(m discord.Message) bool {
	_, exists := s.Message(m.ID)
	return exists
}

// join adds a person to the stage's channel.
func (s *stage) join(name string) discord.Client {
	return s.Client(s.AddUser(discord.User{Name: name}), s.channel)
}

func (s *stage) admin() discord.Client {
	return s.Client(s.AddUser(discord.User{Name: "admin", Permissions: discord.ManageServer}), s.channel)
}

// answer returns the message that an interaction ends up with.
func (s *stage) answer(i *discord.Interaction) discord.Message {
	s.t.Helper()
	response, err := i.Response(s.t.Context())
	require.NoError(s.t, err)
	s.settle()
	return s.current(response.Message)
}

func (s *stage) current(m discord.Message) discord.Message {
	s.t.Helper()
	m, exists := s.Message(m.ID)
	require.True(s.t, exists, "the message was deleted")
	return m
}

// private requires an answer that only the asker sees, and that says each of phrases.
func (s *stage) private(i *discord.Interaction, phrases ...string) discord.Message {
	s.t.Helper()
	m := s.answer(i)
	require.True(s.t, m.Ephemeral(), "not private: %s", m)
	for _, phrase := range phrases {
		require.Contains(s.t, m.Text(), phrase)
	}
	return m
}

// app takes interactions as they are decoded, as the program's own App does.
type app struct{ *commands.Handler }

func (a app) HandleDecoded(ctx context.Context, i *decoded.Interaction) reply.Reply {
	return a.Respond(ctx, i)
}

type countingLog struct {
	slog.Handler
	count *atomic.Int64
}

func (l countingLog) Handle(ctx context.Context, record slog.Record) error {
	l.count.Add(1)
	return l.Handler.Handle(ctx, record)
}
