package play

import (
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/game"
	"tttbot/internal/testkit/storagetest"
	"tttbot/storage"
)

func TestWorkersThatRaceForTheComputersReplyMakeOneMove(t *testing.T) {
	storagetest.Sources(t, func(t *testing.T, source string) {
		store, err := storage.Open(t.Context(), source)
		require.NoError(t, err)
		defer store.Close()
		options := Options{MoveTimeout: time.Hour}
		challenge, err := New(store, options).Challenge(t.Context(), game.Member{User: 1}, board.Variants()[0],
			game.Terms{Place: game.Place{Channel: 3}, Opponent: 2, Level: solver.Easy, ChallengerMark: board.O})
		require.NoError(t, err)

		boards := make([]board.Game, 8)
		var workers sync.WaitGroup
		for n := range boards {
			workers.Go(func() {
				g, err := New(store, options).ComputerMove(t.Context(), challenge.Game, Fully)
				assert.NoError(t, err)
				boards[n] = g.Board
			})
		}
		workers.Wait()

		stored, err := store.Game(t.Context(), challenge.Game.ID)
		require.NoError(t, err)
		assert.Equal(t, 1, stored.Board.Len())
		for _, shown := range boards {
			assert.Equal(t, stored.Board, shown)
		}
	})
}
