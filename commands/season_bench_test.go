package commands_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/bot"
	"tttbot/commands"
	discord "tttbot/internal/fakediscord"
	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/monitor"
	"tttbot/internal/play"
	"tttbot/internal/puzzle"
	"tttbot/internal/season"
	"tttbot/internal/store"
	"tttbot/internal/testkit/storagetest"
	"tttbot/storage"
)

// BenchmarkMidnight has many servers post their daily puzzle within Discord's usual rate limits, while
// 20 tables play. It runs on real time, so 10,000 servers take ten minutes. Run it with -benchtime 1x.
// The fake Discord shares the bot's process. "late" is a bot that comes back an hour after midnight.
func BenchmarkMidnight(b *testing.B) {
	for _, servers := range []int{200, 10000} {
		for _, c := range []struct {
			name  string
			start time.Time
		}{{"on_time", midnight.Add(-2 * time.Second)}, {"late", midnight.Add(time.Hour)}} {
			b.Run(fmt.Sprintf("servers=%d/%s", servers, c.name), func(b *testing.B) {
				for b.Loop() {
					measureMidnight(b, servers, c.start)
				}
			})
		}
	}
}

func measureMidnight(b *testing.B, servers int, start time.Time) {
	server, err := discord.Start()
	require.NoError(b, err)
	defer server.Close()
	server.Configure(func(s *discord.Settings) { s.RateLimits = discord.UsualRateLimits() })
	db, err := store.Open(b.Context(), storagetest.SQLite(b))
	require.NoError(b, err)
	defer db.Close()
	storeSeasons(b, server, db, servers)

	var posts atomic.Int64
	server.SetFaults(func(r discord.Request) discord.Script {
		if r.Method == http.MethodPost && strings.HasSuffix(r.Path, "/messages") && strings.Contains(r.Body, "puzzle.png") {
			posts.Add(1)
		}
		return discord.Script{}
	})
	began := time.Now()
	defer runBot(b, server, db, func() time.Time { return start.Add(time.Since(began)) })()
	latencies := playWhile(b, server, func() bool { return posts.Load() < int64(servers) && !b.Failed() })

	b.ReportMetric(time.Since(began).Seconds(), "s-for-all")
	b.ReportMetric(float64(server.RateLimited()), "429s")
	for name, at := range map[string]int{"median": len(latencies) / 2, "p99": len(latencies) * 99 / 100, "max": len(latencies) - 1} {
		b.ReportMetric(float64(latencies[at])/float64(time.Millisecond), "click-"+name+"-ms")
	}
}

// storeSeasons stores seasons as they are on the evening before.
func storeSeasons(b *testing.B, server *discord.Server, db *store.Store, servers int) {
	require.NoError(b, db.Update(b.Context(), func(tx *store.Tx) error {
		for range servers {
			channel := server.AddChannel(discord.Channel{Guild: server.AddGuild(discord.Guild{})})
			place := game.Place{Guild: id[game.GuildID](channel.Guild.ID), Channel: id[game.ChannelID](channel.ID), Access: game.MessageAccess}
			s := season.New(place.Guild).HeldIn(place).Switched(season.WeeklyArena, false).Played(noon)
			s.NextPuzzle = puzzle.DayOf(midnight)
			require.NoError(b, tx.SaveSeason(s))
			due := s.Due(noon, season.DelayOf(place.Guild, servers))
			require.NoError(b, tx.SaveJob(job.Job{Key: job.Key{Kind: job.Season, Subject: int64(place.Guild)}, Guild: place.Guild, Due: due}))
		}
		return nil
	}))
}

func runBot(b *testing.B, server *discord.Server, db *store.Store, now func() time.Time) (stop func()) {
	ctx, cancel := context.WithCancel(b.Context())
	log := slog.New(slog.NewTextHandler(b.Output(), &slog.HandlerOptions{Level: slog.LevelError}))
	account, err := bot.Lookup(ctx, bot.Access{Token: discord.Token, API: server.URL() + "/api"})
	require.NoError(b, err)
	handler, err := commands.New(ctx, commands.Config{
		Options: play.Options{MoveTimeout: time.Minute, ChallengeTimeout: time.Minute},
		Store:   (*storage.Store)(db), Discord: account.Client(), BotUserID: account.UserID, Log: log, Now: now,
	})
	require.NoError(b, err)
	done := make(chan error)
	go func() {
		done <- bot.New(account, app{handler}, log, monitor.NewMetrics(db.CountRunning)).RunGateway(ctx, bot.Shards{})
	}()
	require.NoError(b, server.WaitReady(ctx))
	return func() {
		cancel()
		assert.NoError(b, <-done)
	}
}

// playWhile has each table click twice a second, and returns the time from each click to its answer, shortest first.
func playWhile(b *testing.B, server *discord.Server, more func() bool) []time.Duration {
	const pause = 500 * time.Millisecond
	guild := server.AddGuild(discord.Guild{})
	latencies := make([][]time.Duration, 20)
	var tables sync.WaitGroup
	for table := range latencies {
		channel := server.AddChannel(discord.Channel{Guild: guild})
		players := []discord.Client{server.Client(server.AddUser(discord.User{}), channel), server.Client(server.AddUser(discord.User{}), channel)}
		tables.Go(func() {
			time.Sleep(pause * time.Duration(table) / time.Duration(len(latencies)))
			for labels, n, shown := strings.Fields("Accept "+drawn), 0, (discord.Response{}); more(); n = (n + 1) % len(labels) {
				var err error
				if n == 0 {
					shown, err = players[1].Slash("/ttt new side:X").Response(b.Context())
				}
				if time.Sleep(pause); err == nil {
					shown, err = players[n%2].Click(shown.Message, labels[n]).Response(b.Context())
				}
				if !assert.NoError(b, err) || !assert.False(b, shown.Message.Ephemeral(), "refused: %s", shown.Message) {
					return
				}
				latencies[table] = append(latencies[table], shown.Took)
			}
		})
	}
	tables.Wait()
	return slices.Sorted(slices.Values(slices.Concat(latencies...)))
}
