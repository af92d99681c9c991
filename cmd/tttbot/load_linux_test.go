package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/fakediscord"
	"tttbot/internal/testkit/storagetest"
)

// BenchmarkLoad plays drawn 3x3 games through the built program, as a process of its own
// on a fake Discord. Each load is a fixed amount of play, so run it with -benchtime 1x.
func BenchmarkLoad(b *testing.B) {
	program := filepath.Join(b.TempDir(), "tttbot")
	output, err := exec.CommandContext(b.Context(), "go", "build", "-o", program, ".").CombinedOutput()
	require.NoError(b, err, "%s", output)

	for _, engine := range []struct {
		name   string
		source func(testing.TB) string
	}{{"sqlite", storagetest.SQLite}, {"postgres", storagetest.Postgres}} {
		for _, l := range []load{
			{name: "quiet", tables: 1, games: 20, pause: 15 * time.Millisecond},
			{name: "busy", tables: 400, games: 2, pause: 500 * time.Millisecond},
			{name: "flood", tables: 100, games: 5},
		} {
			b.Run(engine.name+"/"+l.name, func(b *testing.B) {
				for b.Loop() {
					l.measure(b, program, engine.source(b))
				}
			})
		}
	}
}

// load is a number of tables that each play some games, with a pause before each click.
type load struct {
	name          string
	tables, games int
	pause         time.Duration
}

func (l load) measure(b *testing.B, program, database string) {
	discord, err := fakediscord.Start()
	require.NoError(b, err)
	defer discord.Close()
	ctx, kill := context.WithCancel(b.Context())
	defer kill()
	bot := exec.CommandContext(ctx, program)
	bot.Dir = b.TempDir()
	bot.Env = []string{"DISCORD_TOKEN=" + fakediscord.Token, "TTT_DISCORD_API=" + discord.URL() + "/api", "TTT_DATABASE=" + database, "TTT_LOG_LEVEL=warn"}
	bot.Stderr = os.Stderr

	launched := time.Now()
	require.NoError(b, bot.Start())
	require.NoError(b, discord.Wait(ctx, discord.Connected))
	b.ReportMetric(milliseconds(time.Since(launched)), "start-ms")
	require.NoError(b, discord.WaitReady(ctx))
	b.ReportMetric(peakMiB(b, bot.Process), "idle-MiB")

	began := time.Now()
	latencies := l.play(b, discord)
	b.ReportMetric(float64(len(latencies))/time.Since(began).Seconds(), "moves/s")
	b.ReportMetric(milliseconds(latencies[len(latencies)/2]), "median-ms")
	b.ReportMetric(milliseconds(latencies[len(latencies)*99/100]), "p99-ms")
	b.ReportMetric(peakMiB(b, bot.Process), "peak-MiB")

	kill()
	_ = bot.Wait() // It was killed.
	b.ReportMetric(milliseconds(bot.ProcessState.UserTime()+bot.ProcessState.SystemTime())/float64(len(latencies)), "CPU-ms/move")
}

// play returns the time from each click on a cell to the new board, shortest first.
func (l load) play(b *testing.B, discord *fakediscord.Server) []time.Duration {
	guild := discord.AddGuild(fakediscord.Guild{})
	latencies := make([][]time.Duration, l.tables)
	var tables sync.WaitGroup
	for n := range l.tables {
		channel := discord.AddChannel(fakediscord.Channel{Guild: guild})
		p := pair{discord.Client(discord.AddUser(fakediscord.User{}), channel), discord.Client(discord.AddUser(fakediscord.User{}), channel)}
		tables.Go(func() {
			time.Sleep(rand.N(4*l.pause + 1))
			for range l.games {
				times, err := p.playDraw(b.Context(), l.pause)
				if latencies[n] = append(latencies[n], times...); !assert.NoError(b, err) {
					return
				}
				// New people each game, since the bot limits how fast one user may click.
				p.x.User, p.o.User = discord.AddUser(fakediscord.User{}), discord.AddUser(fakediscord.User{})
			}
		})
	}
	tables.Wait()
	return slices.Sorted(slices.Values(slices.Concat(latencies...)))
}

func (p pair) playDraw(ctx context.Context, pause time.Duration) (latencies []time.Duration, err error) {
	shown, err := p.x.Slash("/ttt new side:X").Response(ctx)
	for n, label := range strings.Fields("Accept b2 a1 c1 a3 a2 c2 b1 b3 c3") {
		if err != nil {
			break
		}
		time.Sleep(pause)
		if shown, err = []fakediscord.Client{p.o, p.x}[n%2].Click(shown.Message, label).Response(ctx); err == nil && n > 0 {
			latencies = append(latencies, shown.Took)
		}
	}
	if err == nil && !strings.Contains(shown.Message.Text(), "It's a draw") {
		err = fmt.Errorf("the game did not end in a draw: %s", shown.Message)
	}
	return latencies, err
}

// peakMiB is the most memory that a process has had resident at once.
func peakMiB(b *testing.B, process *os.Process) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Pid))
	require.NoError(b, err)
	kib, err := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
	require.NoError(b, err)
	return float64(kib) / 1024
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
