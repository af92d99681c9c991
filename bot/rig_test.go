package bot

import (
	"context"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"tttbot/commands/reply"
	"tttbot/internal/fakediscord"
)

// patient is how long a test waits for what must happen.
const patient = 15 * time.Second

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "12") // The tests mostly wait: discordgo sleeps a second at each disconnect.
	if code := m.Run(); code != 0 {
		os.Exit(code)
	}
	err := goleak.Find()
	for began := time.Now(); err != nil && time.Since(began) < 5*time.Second; {
		err = goleak.Find()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// rig is a Bot between a fake Discord and an App whose behaviour a test can set before the start.
type rig struct {
	*testing.T
	tally
	discord *fakediscord.Server
	user    fakediscord.Client
	timing  timing

	handle func(context.Context, *discordgo.Interaction) reply.Reply
	sweep  func(context.Context) ([]reply.Task, error)
	claim  func(ctx context.Context, id string) (bool, error)
	tidy   func(servers []string)
	tasks  chan reply.Task // The next sweep returns them.

	bot    *Bot
	cancel context.CancelFunc
	exited chan error
}

func newRig(t *testing.T) *rig {
	t.Helper()
	t.Parallel()
	return newSerialRig(t)
}

func newSerialRig(t *testing.T) *rig {
	t.Helper()
	discord, err := fakediscord.Start()
	require.NoError(t, err)
	t.Cleanup(discord.Close)
	channel := discord.AddChannel(fakediscord.Channel{Guild: discord.AddGuild(fakediscord.Guild{})})
	r := &rig{T: t, discord: discord, user: discord.Client(discord.AddUser(fakediscord.User{}), channel), tasks: make(chan reply.Task, 2*maxTasks)}
	r.counts = map[string]int{}
	r.answerWith(reply.Reply{Kind: reply.Answer, Message: text("pong")})

	// Pauses are short. Deadlines are out of reach, but for the one that a test is about.
	r.timing = defaultTiming()
	r.timing.handshake, r.timing.ack, r.timing.claim = time.Minute, time.Minute, time.Minute
	r.timing.loginGap, r.timing.minPause, r.timing.sweep = time.Millisecond, 5*time.Millisecond, 10*time.Millisecond
	discord.Configure(func(s *fakediscord.Settings) { s.ResponseWindow = patient })
	t.Cleanup(func() {
		assert.Empty(t, discord.Violations())
		assert.NotContains(t, r.logs(), fakediscord.Token)
		assert.NotContains(t, r.logs(), "aW50ZXJhY3Rpb246", "an interaction's token")
	})
	return r
}

func text(content string) reply.Message { return reply.Message{Content: content} }

func (r *rig) answerWith(first reply.Reply) {
	r.handle = func(context.Context, *discordgo.Interaction) reply.Reply { return first }
}

func (r *rig) lookup() (*Account, error) {
	return Lookup(r.Context(), Access{Token: fakediscord.Token, API: r.discord.URL() + "/api"})
}

func (r *rig) launch(run func(context.Context) error) {
	account, err := r.lookup()
	require.NoError(r, err)
	r.bot = New(account, r, slog.New(slog.NewTextHandler(r, nil)), r)
	r.bot.timing = r.timing
	r.Cleanup(account.client.CloseIdleConnections)
	ctx, cancel := context.WithCancel(r.Context())
	r.cancel, r.exited = cancel, make(chan error, 1)
	go func() {
		defer close(r.exited)
		r.exited <- run(ctx)
	}()
	r.Cleanup(func() { assert.NoError(r, r.exit()) })
}

func (r *rig) launchGateway(shards Shards) {
	r.launch(func(ctx context.Context) error { return r.bot.RunGateway(ctx, shards) })
}

// start runs the bot on the gateway, and returns once it can serve.
func (r *rig) start() {
	r.Helper()
	r.launchGateway(Shards{})
	r.awaitReady()
}

func (r *rig) awaitReady() {
	r.Helper()
	r.until("the bot is ready", func() bool { return r.bot.Ready() && r.discord.Registered() })
}

func (r *rig) exit() error { r.Helper(); return await(r, r.exited) }

func (r *rig) until(what string, holds func() bool) {
	r.Helper()
	if !assert.Eventually(r, holds, patient, 2*time.Millisecond, what) {
		r.Fatal(r.logs())
	}
}

func await[T any](r *rig, c <-chan T) (value T) {
	r.Helper()
	select {
	case value = <-c:
	case <-time.After(patient):
		r.Fatal("waited in vain\n", r.logs())
	}
	return value
}

// ping runs the App's command, and returns the response's message.
func (r *rig) ping() fakediscord.Message {
	r.Helper()
	return r.response(r.user.Slash("/ping")).Message
}

func (r *rig) response(i *fakediscord.Interaction) fakediscord.Response {
	r.Helper()
	response, err := i.Response(r.Context())
	require.NoError(r, err, r.logs())
	return response
}

// requests lists those whose path contains part.
func (r *rig) requests(part string) (found []fakediscord.Request) {
	for _, request := range r.discord.Requests() {
		if strings.Contains(request.Path, part) {
			found = append(found, request)
		}
	}
	return found
}

func (r *rig) Commands(userInstall bool) []*discordgo.ApplicationCommand {
	return []*discordgo.ApplicationCommand{{Name: "ping", Description: fmt.Sprint("user install: ", userInstall)}}
}

func (r *rig) Handle(ctx context.Context, i *discordgo.Interaction) reply.Reply {
	r.add("handled")
	return r.handle(ctx, i)
}

func (r *rig) Sweep(ctx context.Context, shard, shards int) (tasks []reply.Task, _ error) {
	r.add(fmt.Sprintf("sweep %d/%d", shard, shards))
	if r.sweep != nil {
		return r.sweep(ctx)
	}
	for {
		select {
		case task := <-r.tasks:
			tasks = append(tasks, task)
		default:
			return tasks, nil
		}
	}
}

func (r *rig) Claim(ctx context.Context, id string) (bool, error) {
	if r.claim != nil {
		return r.claim(ctx, id)
	}
	return r.add("claim "+id) == 1, nil
}

func (r *rig) Tidy(_ context.Context, servers []string) error {
	r.tidy(servers)
	return nil
}

// tally is the rig's Meter and its log.
type tally struct {
	mu     sync.Mutex
	counts map[string]int
	lines  strings.Builder
}

func (t *tally) add(event string) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.counts[event]++
	return t.counts[event]
}

func (t *tally) count(event string) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.counts[event]
}

func (t *tally) Write(line []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.lines.Write(line)
}

func (t *tally) logs() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.lines.String()
}

func (t *tally) Interaction(outcome string) { t.add(outcome) }
func (t *tally) Answered(time.Duration)     { t.add("answered") }
func (t *tally) DeliveryFailed()            { t.add("delivery failed") }
func (t *tally) Reconnected()               { t.add("reconnect") }
