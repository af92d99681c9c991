package play

import (
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/game"
	"tttbot/internal/store"
)

func TestAGapShiftsItsOwnShardsClocksOnceAndNeverBeyondFull(t *testing.T) {
	onBothEngines(t, func(t *testing.T, tb *table) {
		var mine []game.Game
		for n := range game.UserID(2*refundsPerSlice + 1) {
			mine = append(mine, tb.start(100+n, 1000+n, hall, game.Choices{}))
		}
		other := tb.start(ann, bob, game.Place{Guild: hall.Guild + 1<<22, Channel: 5}, game.Choices{})
		shard := store.Shard{Index: 0, Total: 2}
		for second := range 11 {
			tb.now = noon.Add(time.Duration(second) * time.Second)
			require.NoError(t, tb.RecordHeartbeat(t.Context(), shard))
		}
		require.Equal(t, mine[0].Deadline, tb.load(mine[0]).Deadline)

		tb.now = noon.Add(time.Hour)
		var replicas sync.WaitGroup
		for range 3 {
			replicas.Go(func() { assert.NoError(t, tb.replica(tb.Store).RecordHeartbeat(t.Context(), shard)) })
		}
		replicas.Wait()
		for _, g := range mine {
			require.Equal(t, tb.now.Add(50*time.Second), tb.load(g).Deadline)
		}
		assert.Equal(t, other, tb.load(other))

		require.NoError(t, tb.RecordHeartbeat(t.Context(), store.Shard{Index: 1, Total: 4}), "a shard never heard before")
		assert.Equal(t, tb.now.Add(time.Minute), tb.load(other).Deadline)
	})
}

func TestAWaitingDailyGameCostsThreeCommitsAMinuteAndStillGetsDowntimeBack(t *testing.T) {
	onBothEngines(t, func(t *testing.T, tb *table) {
		g, shard := tb.start(ann, bob, hall, game.Choices{Pace: game.DailyClock}), store.Shard{Total: 1}
		stored := map[time.Time]bool{}
		for second := range 60 {
			tb.now = noon.Add(time.Duration(second) * time.Second)
			require.NoError(t, tb.RecordHeartbeat(t.Context(), shard))
			h, err := tb.Store.Heartbeat(t.Context(), shard)
			require.NoError(t, err)
			stored[h.At] = true
		}
		assert.Len(t, stored, 3)
		require.Equal(t, g.Deadline, tb.load(g).Deadline)

		tb.now = tb.now.Add(time.Hour)
		require.NoError(t, tb.replica(tb.Store).RecordHeartbeat(t.Context(), shard))
		assert.WithinRange(t, tb.load(g).Deadline, g.Deadline.Add(time.Hour), g.Deadline.Add(time.Hour+20*time.Second))
	})
}
