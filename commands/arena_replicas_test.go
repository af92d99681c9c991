package commands_test

import (
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/bot"
	"tttbot/commands"
	discord "tttbot/internal/fakediscord"
	"tttbot/internal/testkit/storagetest"
	"tttbot/storage"
)

// sweepAsSecondReplica starts another handler on the stage's database. It sweeps at the same moments as the stage's bot.
func (s *stage) sweepAsSecondReplica() {
	ctx := s.t.Context()
	store, err := storage.Open(ctx, s.source)
	require.NoError(s.t, err)
	account, err := bot.Lookup(ctx, bot.Access{Token: discord.Token, API: s.URL() + "/api", Dial: s.Dial})
	require.NoError(s.t, err)
	log := slog.New(countingLog{slog.NewTextHandler(s.t.Output(), nil), &s.faults})
	replica, err := commands.New(ctx, commands.Config{Store: store, Discord: account.Client(), BotUserID: account.UserID, Log: log})
	require.NoError(s.t, err)

	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for ticks := time.Tick(time.Second); ; {
			select {
			case <-ticks:
				if _, err := replica.Sweep(ctx, 0, 1); ctx.Err() == nil {
					assert.NoError(s.t, err)
				}
			case <-ctx.Done():
				return
			}
		}
	}()
	s.t.Cleanup(func() {
		<-stopped
		replica.Flush(ctx)
		assert.NoError(s.t, store.Close())
	})
}

func TestTwoReplicasPairNobodyTwiceAndCountResultsThatArriveTogether(t *testing.T) {
	source := storagetest.Postgres(t)
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, func(s *stage) { s.source = source })
		s.sweepAsSecondReplica()
		a := s.openArena("minutes:1 rows:4 cols:4 length:3", 8)
		a.playFor(20*time.Second, time.Second)
		a.stopEarly()
		a.playFor(20*time.Second, time.Second)

		a.requireWinner()
		assert.GreaterOrEqual(t, slices.Min(a.requireScoresOfTheBoards()), 4)
	})
}
