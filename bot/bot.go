// Package bot carries all traffic with Discord: it receives interactions from the
// gateway or over HTTP, hands them to an [App], and delivers the App's replies.
// It knows nothing of the game.
package bot

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
	"tttbot/internal/plumbing/workers"
)

// App is the program that a Bot serves. Its methods are called concurrently.
type App interface {
	// Commands lists the commands to register. It is called once, and may be slow.
	Commands(userInstall bool) []*discordgo.ApplicationCommand
	// Handle returns an interaction's first response, in time for Discord's 3 seconds.
	// The interaction holds its data, context, installation, locales and ids (of the
	// user and the clicked message too), and a member's roles and permissions.
	Handle(ctx context.Context, i *discordgo.Interaction) reply.Reply
	// Sweep starts the work that is due on a shard. It is called every second, and only while this
	// process receives that shard's interactions. It may instead return that work as tasks. While thousands
	// of those are running, the next call waits. A task that is not run must be returned again.
	Sweep(ctx context.Context, shard, shards int) ([]reply.Task, error)
	// Claim reports whether no replica has received this interaction over HTTP before.
	Claim(ctx context.Context, interactionID string) (first bool, err error)
	// Tidy is told, a few times a day, every server that the bot is in.
	Tidy(ctx context.Context, guildIDs []string) error
}

// decodedHandler is an App that takes interactions as they are decoded, in place of Handle. No exported
// type may have this method: a program that embeds the type would inherit it, and its own Handle would be skipped.
type decodedHandler interface {
	HandleDecoded(ctx context.Context, i *discord.Interaction) reply.Reply
}

// flusher is an App that has something to save at shutdown.
type flusher interface {
	// Flush is called once, after the work under way is done. Its context lasts for a second.
	Flush(ctx context.Context)
}

// Meter counts what a Bot does.
type Meter interface {
	// Interaction counts an interaction under a [reply.Outcome], "undelivered" or "dropped".
	Interaction(outcome string)
	// Answered takes the time from an interaction's arrival until Discord had its response.
	Answered(took time.Duration)
	DeliveryFailed()
	Reconnected()
}

// ErrSetup matches the failures that last until an admin acts. Their text says what to do.
var ErrSetup = errors.New("the bot is set up wrongly")

type setupError string

func (e setupError) Error() string      { return string(e) }
func (setupError) Is(target error) bool { return target == ErrSetup }

// The pause between tries at connecting or registering doubles from minRetryPause up to maxRetryPause.
const minRetryPause, maxRetryPause = time.Second, 30 * time.Second

// Bot serves one App on one Discord account. It runs once, by
// [Bot.RunGateway] or [Bot.RunHTTP].
type Bot struct {
	account *Account
	app     App
	log     *slog.Logger
	meter   Meter
	client  *discord.Client

	interactions, tasks *workerPool
	stop                context.CancelCauseFunc
	ready               atomic.Bool
	started             chan struct{}
	online              chan struct{} // Closed once interactions can arrive, on any shard.
	closeOnline         sync.Once

	failureLog        *rate.Limiter
	failuresNotLogged atomic.Int64
	overloadLog       rate.Sometimes
}

// New returns a Bot that has not connected yet.
func New(account *Account, app App, log *slog.Logger, meter Meter) *Bot {
	return &Bot{
		account: account, app: app, log: log, meter: meter,
		client: account.client, started: make(chan struct{}), online: make(chan struct{}),
		failureLog:  rate.NewLimiter(rate.Every(failureLogInterval), failureLogBurst),
		overloadLog: rate.Sometimes{Interval: time.Minute},
	}
}

// Ready reports whether interactions can reach this process: over HTTP, or on all its shards.
func (b *Bot) Ready() bool { return b.ready.Load() }

// run runs a transport, and registers the commands once it is online. When the transport returns,
// it finishes the work under way.
func (b *Bot) run(parent context.Context, transport func(context.Context) error) error {
	ctx, stop := context.WithCancelCause(parent)
	b.stop = stop
	b.interactions = newWorkerPool(ctx, "interactions", maxInteractions, b.log)
	b.tasks = newWorkerPool(ctx, "tasks", maxTasks, b.log)
	b.client.OnFailure(b.deliveryFailed)
	defer b.client.OnFailure(nil)

	var wg sync.WaitGroup
	wg.Go(func() {
		defer workers.LogPanic(b.log)
		// Discord keeps the commands from the last run, so the games under way come first.
		select {
		case <-b.online:
		case <-ctx.Done():
			return
		}
		names := b.register(ctx)
		wg.Go(func() { b.signalStarted(ctx) })
		b.tidyRegularly(ctx, names)
	})
	stop(transport(ctx))

	wg.Go(b.interactions.finish)
	wg.Go(b.tasks.finish)
	wg.Wait()
	b.flush(ctx)
	b.client.CloseIdleConnections()
	if parent.Err() == nil {
		return context.Cause(ctx)
	}
	return nil
}

func (b *Bot) flush(ctx context.Context) {
	if app, ok := b.app.(flusher); ok {
		defer workers.LogPanic(b.log)
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer cancel()
		app.Flush(ctx)
	}
}
