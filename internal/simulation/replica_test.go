package simulation_test

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/bot"
	"tttbot/commands"
	"tttbot/commands/reply"
	"tttbot/internal/discord"
	"tttbot/internal/fakediscord"
	"tttbot/internal/play"
	"tttbot/storage"
)

// replica is one copy of the bot, which runs as one process after another.
type replica struct {
	*world
	name     string
	endpoint string // Empty on the gateway.

	process *process // Nil while it is down.
	downs   []period
	exited  sync.WaitGroup
}

func newReplica(w *world, n int) *replica {
	r := &replica{world: w, name: fmt.Sprint("bot", n+1)}
	if w.Replicas > 1 {
		r.endpoint = "http://" + r.name + ".test/"
	}
	return r
}

func (r *replica) start() {
	p := &process{replica: r}
	p.alive, p.die = context.WithCancel(context.WithoutCancel(r.t.Context()))
	account, err := bot.Lookup(p.alive, bot.Access{Token: fakediscord.Token, API: r.discord.URL() + "/api", Dial: p.dial})
	require.NoError(r.t, err)
	log := slog.New(slog.NewTextHandler(p, &slog.HandlerOptions{Level: slog.LevelError}))
	p.Handler, err = commands.New(p.alive, commands.Config{
		Options: play.Options{MoveTimeout: r.Clock, ChallengeTimeout: challengeTime},
		Store:   (*storage.Store)(r.database.store), Discord: account.Client(), BotUserID: account.UserID, Log: log,
		Searched: func(time.Duration) { _ = discord.Sleep(p.alive, r.network.searchTime()) },
	})
	require.NoError(r.t, err)

	b := bot.New(account, p, log, noMeter{})
	r.exited.Go(func() {
		if r.endpoint == "" {
			assert.NoError(r.t, b.RunGateway(p.alive, bot.Shards{}))
		} else {
			assert.NoError(r.t, b.RunHTTP(p.alive, p.serve))
		}
	})
	for synctest.Wait(); !b.Ready() || !r.discord.Registered(); synctest.Wait() {
		time.Sleep(10 * time.Millisecond)
	}
	r.process = p
	if len(r.downs) > 0 {
		r.downs[len(r.downs)-1].until = time.Now()
	}
	r.note("%s starts", r.name)
}

// kill ends the process at once. Requests that it has sent may still take effect.
func (r *replica) kill() {
	r.reached.add(killed)
	r.reached.addIf(r.network.isBusy(), killedBusy)
	r.note("%s is KILLED", r.name)
	r.downs = append(r.downs, period{from: time.Now()})
	r.process.end()
	r.process = nil
}

func (r *replica) close() {
	if r.process != nil {
		r.process.end()
	}
	r.exited.Wait()
}

// process is one life of a replica. Goroutines cannot be killed, so once it has ended it
// cuts them off instead: they cannot connect, log, store a receipt or save anything at shutdown.
type process struct {
	*commands.Handler
	replica *replica
	alive   context.Context
	die     context.CancelFunc

	mu          sync.Mutex
	connections []net.Conn
}

func (p *process) end() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.die()
	for _, c := range p.connections {
		_ = c.Close()
	}
}

func (p *process) dial(ctx context.Context, network, address string) (net.Conn, error) {
	c, err := p.replica.discord.Dial(ctx, network, address)
	if err != nil {
		return nil, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.alive.Err() != nil {
		_ = c.Close()
		return nil, net.ErrClosed
	}
	p.connections = append(p.connections, c)
	return c, nil
}

func (p *process) serve(ctx context.Context, h http.Handler) error {
	p.replica.discord.ServeEndpoint(p.replica.endpoint, h)
	<-ctx.Done()
	p.replica.discord.ServeEndpoint(p.replica.endpoint, nil)
	return nil
}

func (p *process) HandleDecoded(_ context.Context, i *discord.Interaction) reply.Reply {
	return p.whileAlive(p.Respond(p.alive, i))
}

func (p *process) whileAlive(r reply.Reply) reply.Reply {
	if then := r.Then; then != nil {
		r.Then = func(_ context.Context, sent reply.Delivery) (next []reply.Reply) {
			if p.alive.Err() == nil {
				next = then(p.alive, sent)
			}
			for n := range next {
				next[n] = p.whileAlive(next[n])
			}
			return next
		}
	}
	return r
}

// Flush does nothing, since every process ends by being killed.
func (*process) Flush(context.Context) {}

// Commands leaves out the translations, which would cost more than the rest of a run.
func (*process) Commands(bool) []*discordgo.ApplicationCommand { return englishCommands() }

var englishCommands = sync.OnceValue(func() []*discordgo.ApplicationCommand {
	var strip func([]*discordgo.ApplicationCommandOption)
	strip = func(options []*discordgo.ApplicationCommandOption) {
		for _, o := range options {
			o.DescriptionLocalizations = nil
			for _, choice := range o.Choices {
				choice.NameLocalizations = nil
			}
			strip(o.Options)
		}
	}
	all := commands.Definitions(true)
	for _, command := range all {
		strip(command.Options)
	}
	return all
})

// Write takes a line of the log, which holds only errors.
func (p *process) Write(line []byte) (int, error) {
	if w := p.replica.world; p.alive.Err() == nil {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.errors = append(w.errors, note{time.Now(), strings.TrimSpace(string(line))})
	}
	return len(line), nil
}

type noMeter struct{}

func (noMeter) Interaction(string)     {}
func (noMeter) Answered(time.Duration) {}
func (noMeter) DeliveryFailed()        {}
func (noMeter) Reconnected()           {}
