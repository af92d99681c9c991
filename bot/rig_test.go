package bot

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"tttbot/commands/reply"
	"tttbot/internal/fakediscord"
)

// waitLimit is how much fake time a test gives to what must happen.
const waitLimit = 5 * time.Minute

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig is a Bot between a fake Discord and an App whose behaviour a test can set before the start.
type rig struct {
	*testing.T
	tally
	discord *fakediscord.Server
	user    fakediscord.Client
	access  Access

	handle func(context.Context, *discordgo.Interaction) reply.Reply
	sweep  func(context.Context) ([]reply.Task, error)
	claim  func(ctx context.Context, id string) (bool, error)
	tidy   func(servers []string)
	tasks  chan reply.Task // The next sweep returns them.

	app      App // The rig itself, unless a test wraps it.
	bot      *Bot
	endpoint http.Handler // Set by startHTTP.
	cancel   context.CancelFunc
	exited   chan error
}

// withRig runs a test on fake time, with the bot's real timeouts. It fails if a goroutine outlives the test.
func withRig(t *testing.T, test func(*testing.T, *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC))) // Fake time starts before the epoch of Discord's ids.
		test(t, newRig(t, fakediscord.StartInMemory()))
	})
}

func newRig(t *testing.T, discord *fakediscord.Server) *rig {
	t.Helper()
	t.Cleanup(discord.Close)
	channel := discord.AddChannel(fakediscord.Channel{Guild: discord.AddGuild(fakediscord.Guild{})})
	r := &rig{T: t, discord: discord, user: discord.Client(discord.AddUser(fakediscord.User{}), channel), tasks: make(chan reply.Task, 2*maxTasks)}
	r.counts = map[string]int{}
	r.answerWith(reply.Reply{Kind: reply.Answer, Message: text("pong")})
	r.app = r
	r.access = Access{Token: fakediscord.Token, API: discord.URL() + "/api", Dial: discord.Dial}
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

func (r *rig) launch(run func(context.Context) error) {
	account, err := Lookup(r.Context(), r.access)
	require.NoError(r, err)
	r.bot = New(account, r.app, slog.New(slog.NewTextHandler(r, nil)), r)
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
	for began := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > waitLimit {
			r.Fatal("it never became true that ", what, "\n", r.logs())
		}
	}
}

func await[T any](r *rig, c <-chan T) (value T) {
	r.Helper()
	select {
	case value = <-c:
	case <-time.After(waitLimit):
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
	if r.tidy != nil {
		r.tidy(servers)
	}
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
