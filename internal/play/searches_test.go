package play

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/game"
)

func TestLargeSearchesAreBoundedAndNeverHoldUpSmallOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		variants := board.Variants()
		small, large := board.Start(variants[0]), board.Start(variants[len(variants)-1])
		s := newSearches(3, nil)
		var running atomic.Int64
		endless := func(ctx context.Context) (int, error) {
			running.Add(1)
			<-ctx.Done()
			return 0, ctx.Err()
		}

		_, err := search(t.Context(), s.laneFor(large), Briefly, endless)
		require.ErrorIs(t, err, ErrSlow)
		running.Store(0)

		var waiting sync.WaitGroup
		for range maxQueued {
			waiting.Go(func() {
				_, err := search(t.Context(), s.laneFor(large), Fully, endless)
				assert.ErrorIs(t, err, ErrSlow)
			})
		}
		synctest.Wait()
		assert.Equal(t, int64(2), running.Load(), "one of three cores stays free")

		_, err = search(t.Context(), s.laneFor(large), Briefly, endless)
		assert.Equal(t, game.ErrSearchBusy, err)
		answer, err := search(t.Context(), s.laneFor(small), Briefly, func(context.Context) (int, error) { return 7, nil })
		require.NoError(t, err)
		assert.Equal(t, 7, answer)
		waiting.Wait()
	})
}
