package play

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/internal/store"
	"tttbot/internal/testkit/storagetest"
)

// Starting a game locks the channel and then the pair's counter. The other order would deadlock with it.
func TestAMatchGameThatEndsLocksItsChannelBeforeItsPairsCounter(t *testing.T) {
	tb := newTable(t, storagetest.Postgres(t))
	g := tb.start(ann, bob, hall, game.Choices{Games: 2})
	g, err := tb.Act(t.Context(), g.ID, ann, game.Move{Cell: board.Cell{Row: 0, Col: 0}}, nil)
	require.NoError(t, err)
	g, err = tb.Act(t.Context(), g.ID, bob, game.Move{Cell: board.Cell{Row: 1, Col: 1}}, nil)
	require.NoError(t, err)

	var resigning sync.WaitGroup
	defer resigning.Wait()
	require.NoError(t, tb.Store.Update(t.Context(), func(holder *store.Tx) error {
		require.NoError(t, holder.Lock(int64(hall.Channel)))
		resigning.Go(func() {
			_, err := tb.Act(t.Context(), g.ID, bob, game.Resign{}, nil)
			assert.NoError(t, err)
		})
		tb.awaitWaitingTransaction()

		ctx, cancel := context.WithTimeout(t.Context(), 3*time.Second)
		defer cancel()
		return tb.Store.Update(ctx, func(tx *store.Tx) error {
			_, err := tx.Uses(pairCounter(g, tb.now))
			return err
		})
	}))
}

// awaitWaitingTransaction returns once one of the table's transactions waits for a lock in PostgreSQL.
func (tb *table) awaitWaitingTransaction() {
	require.Eventually(tb.t, func() (waiting bool) {
		err := tb.Store.Database().Reader().QueryRow(tb.ctx, `SELECT EXISTS (SELECT FROM pg_stat_activity
			WHERE application_name = current_setting('application_name') AND wait_event = 'advisory')`).Scan(&waiting)
		return err == nil && waiting
	}, time.Minute, 5*time.Millisecond)
}
