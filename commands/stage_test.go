package commands_test

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/bot"
	"tttbot/commands"
	"tttbot/commands/reply"
	discord "tttbot/internal/fakediscord"
	"tttbot/internal/monitor"
	"tttbot/internal/play"
	"tttbot/internal/testkit/storagetest"
	"tttbot/storage"
)

const (
	moveTimeout      = 20 * time.Second
	challengeTimeout = time.Minute
	patience         = time.Minute // Only a failing test waits this long.
)

// stage is the real bot, through discordgo and an SQLite file, on a fake Discord.
// Its clock stands still until a test moves it.
type stage struct {
	*discord.Server
	t       *testing.T
	source  string
	store   *storage.Store
	app     *watchedApp
	now     atomic.Int64 // Unix milliseconds.
	faults  atomic.Int64 // Errors logged by the handler.
	stop    func()
	guild   discord.Guild
	channel discord.Channel
}

func newStage(t *testing.T, prepare ...func(*stage)) *stage {
	t.Helper()
	t.Parallel()
	server, err := discord.Start()
	require.NoError(t, err)
	server.Configure(func(s *discord.Settings) { s.ResponseWindow, s.UserInstall = patience, true })

	s := &stage{Server: server, t: t, source: storagetest.SQLite(t), guild: server.AddGuild(discord.Guild{})}
	s.channel = s.AddChannel(discord.Channel{Guild: s.guild, Name: "games"})
	s.now.Store(time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC).UnixMilli())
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

func (s *stage) time() time.Time { return time.UnixMilli(s.now.Load()) }

func (s *stage) start() {
	ctx, cancel := context.WithCancel(context.WithoutCancel(s.t.Context()))
	var err error
	s.store, err = storage.Open(ctx, s.source)
	require.NoError(s.t, err)
	account, err := bot.Lookup(ctx, bot.Access{Token: discord.Token, API: s.URL() + "/api"})
	require.NoError(s.t, err)

	log := slog.NewTextHandler(s.t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})
	service := play.New(s.store, play.Options{MoveTimeout: moveTimeout, ChallengeTimeout: challengeTimeout, Now: s.time})
	handler, err := commands.New(service, account.UserID, slog.New(countingLog{log, &s.faults}))
	require.NoError(s.t, err)
	s.app = &watchedApp{Handler: handler}

	done := make(chan error)
	go func() {
		done <- bot.New(account, s.app, slog.New(log), monitor.NewMetrics(s.store.CountRunning)).RunGateway(ctx, bot.Shards{})
	}()
	s.stop = func() {
		cancel()
		assert.NoError(s.t, <-done)
		assert.NoError(s.t, s.store.Close())
	}
	s.until(func() bool { return s.Connected() && s.Registered() && s.app.sweeps.Load() > 0 })
}

// restart stops the bot for a while.
func (s *stage) restart(down time.Duration) {
	s.stop()
	s.until(func() bool { return !s.Connected() })
	s.now.Add(down.Milliseconds())
	s.start()
	s.settle()
}

// pass lets time go by with the bot listening, and waits for what falls due.
func (s *stage) pass(d time.Duration) {
	s.app.sweeping.Lock()
	for range d/time.Second + 1 {
		require.NoError(s.t, s.store.Heard(s.t.Context(), storage.Shard{Total: 1}, s.time()))
		s.now.Add(min(d, time.Second).Milliseconds())
		d -= min(d, time.Second)
	}
	before := s.app.sweeps.Load()
	s.app.sweeping.Unlock()
	s.until(func() bool { return s.app.sweeps.Load() > before })
	s.settle()
}

func (s *stage) until(done func() bool) {
	s.t.Helper()
	require.Eventually(s.t, done, patience, time.Millisecond)
}

// settle waits until the bot has sent all that it means to.
func (s *stage) settle() { s.until(func() bool { return s.app.unfinished.Load() == 0 }) }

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

// table follows one game's board.
type table struct {
	*stage
	x, o  discord.Client
	board discord.Message
	moves int
}

// duel starts a game between two new people.
func (s *stage) duel(options string) *table {
	return s.duelOf(s.join("ann"), s.join("bob"), options)
}

func (s *stage) duelOf(x, o discord.Client, options string) *table {
	s.t.Helper()
	card := s.answer(x.Slash("/ttt new side:X opponent:" + o.User.Mention() + " " + options))
	return &table{stage: s, x: x, o: o, board: s.answer(o.Click(card, "Accept"))}
}

// play clicks cells in turn, and requires each to be taken.
func (g *table) play(cells string) *table {
	g.t.Helper()
	for cell := range strings.FieldsSeq(cells) {
		g.click([]discord.Client{g.x, g.o}[g.moves%2], cell)
		_, free := g.board.Button(cell)
		require.False(g.t, free, "%s was not played: %s", cell, g.board)
		g.moves++
	}
	return g
}

// click presses a button on the board, and follows the public answer.
func (g *table) click(who discord.Client, label string) {
	g.t.Helper()
	g.follow(who.Click(g.board, label))
}

func (g *table) follow(i *discord.Interaction) {
	g.t.Helper()
	g.board = g.answer(i)
	require.False(g.t, g.board.Ephemeral(), "refused: %s", g.board)
}

// text is what the board says now.
func (g *table) text() string {
	g.board = g.current(g.board)
	return g.board.Text()
}

// Whole games.
const (
	xWins = "a1 a2 b1 b2 c1"
	drawn = "b2 a1 c1 a3 a2 c2 b1 b3 c3"
)

// watchedApp counts the replies that have not yet been sent and followed through.
type watchedApp struct {
	*commands.Handler
	unfinished atomic.Int64
	sweeping   sync.Mutex
	sweeps     atomic.Int64
}

func (a *watchedApp) Handle(ctx context.Context, i *discordgo.Interaction) reply.Reply {
	return a.watch(a.Handler.Handle(ctx, i))[0]
}

func (a *watchedApp) Sweep(ctx context.Context, shard, shards int) ([]reply.Task, error) {
	a.sweeping.Lock()
	defer a.sweeping.Unlock()
	defer a.sweeps.Add(1)
	tasks, err := a.Handler.Sweep(ctx, shard, shards)
	for n, task := range tasks {
		a.unfinished.Add(1)
		tasks[n] = func(ctx context.Context) []reply.Reply {
			defer a.unfinished.Add(-1)
			return a.watch(task(ctx)...)
		}
	}
	return tasks, err
}

func (a *watchedApp) watch(replies ...reply.Reply) []reply.Reply {
	for n, r := range replies {
		a.unfinished.Add(1)
		replies[n].Then = func(ctx context.Context, sent reply.Delivery) []reply.Reply {
			defer a.unfinished.Add(-1)
			if r.Then == nil {
				return nil
			}
			return a.watch(r.Then(ctx, sent)...)
		}
	}
	return replies
}

type countingLog struct {
	slog.Handler
	count *atomic.Int64
}

func (l countingLog) Handle(ctx context.Context, record slog.Record) error {
	l.count.Add(1)
	return l.Handler.Handle(ctx, record)
}
