package play

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/semaphore"

	"tttbot/board"
	"tttbot/internal/game"
)

// Patience is how long a caller will wait for a search.
type Patience time.Duration

const (
	// Briefly leaves time to answer an interaction. Nearly every search needs less.
	Briefly = Patience(200 * time.Millisecond)
	// Fully is for work whose result edits a message later.
	Fully = Patience(2 * time.Minute)
)

// ErrSlow means that a search outlasted the caller's patience.
var ErrSlow = errors.New("the search is taking a while")

const (
	// maxQueued is how many searches may run or wait in one lane.
	maxQueued = 64
	// smallSearch is the most empty cells that never take more than a few milliseconds.
	smallSearch = 16
)

// searches bounds the solver's use of the machine. Small searches have a lane of
// their own, so that they never queue behind large ones.
type searches struct {
	small, large lane
	searched     func(time.Duration)
}

type lane struct{ queue, cores *semaphore.Weighted }

func newSearches(cores int64, searched func(time.Duration)) *searches {
	return &searches{
		small:    lane{semaphore.NewWeighted(maxQueued), semaphore.NewWeighted(cores)},
		large:    lane{semaphore.NewWeighted(maxQueued), semaphore.NewWeighted(max(1, cores-1))}, // One core stays free for clicks.
		searched: searched,
	}
}

// search runs solve, whose hardest position is hardest, when its turn comes.
func search[T any](ctx context.Context, s *searches, hardest board.Position, patience Patience, solve func(context.Context) (T, error)) (T, error) {
	var none T
	lane := s.large
	if hardest.Grid().Cells(board.Empty).Len() <= smallSearch {
		lane = s.small
	}
	if !lane.queue.TryAcquire(1) {
		return none, game.ErrSearchBusy
	}
	defer lane.queue.Release(1)

	ctx, cancel := context.WithTimeoutCause(ctx, time.Duration(patience), ErrSlow)
	defer cancel()
	if lane.cores.Acquire(ctx, 1) != nil {
		return none, context.Cause(ctx)
	}
	defer lane.cores.Release(1)

	began := time.Now()
	result, err := solve(ctx)
	if s.searched != nil {
		s.searched(time.Since(began))
	}
	if err != nil && ctx.Err() != nil {
		return none, context.Cause(ctx)
	}
	return result, err
}
