package search

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
)

func TestLargeSearchesAreBoundedAndNeverHoldUpSmallOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		variants := board.Variants()
		small, large := board.Start(variants[0]), board.Start(variants[len(variants)-1])
		s := NewQueues(3, nil)
		var running atomic.Int64
		endless := func(ctx context.Context) (int, error) {
			running.Add(1)
			<-ctx.Done()
			return 0, ctx.Err()
		}

		_, err := Run(t.Context(), s.For(large), Quick, endless)
		require.ErrorIs(t, err, ErrSlow)
		running.Store(0)

		var waiting sync.WaitGroup
		for range MaxWaiting {
			waiting.Go(func() {
				_, err := Run(t.Context(), s.For(large), Long, endless)
				assert.ErrorIs(t, err, ErrSlow)
			})
		}
		synctest.Wait()
		assert.Equal(t, int64(2), running.Load(), "one of three cores stays free")

		_, err = Run(t.Context(), s.For(large), Quick, endless)
		assert.Equal(t, ErrBusy, err)
		answer, err := Run(t.Context(), s.For(small), Quick, func(context.Context) (int, error) { return 7, nil })
		require.NoError(t, err)
		assert.Equal(t, 7, answer)
		waiting.Wait()
	})
}
