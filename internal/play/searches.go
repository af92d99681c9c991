package play

import (
	"context"
	"fmt"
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
	Fully = Patience(45 * time.Second)
)

// ErrSlow means that a search outlasted the caller's patience. To a user who has waited fully, the bot is busy.
var ErrSlow = fmt.Errorf("the search is taking a while: %w", game.ErrSearchBusy)

const (
	// maxQueued is how many searches may run or wait in one lane.
	maxQueued = 64
	// smallSearch is the most empty cells that never take more than a few milliseconds.
	smallSearch = 16
)

// searches bounds the solver's use of the machine. Small searches have a lane of
// their own, so that they never queue behind large ones.
type searches struct{ small, large lane }

type lane struct {
	queue, cores *semaphore.Weighted
	searched     func(time.Duration)
}

func newSearches(cores int64, searched func(time.Duration)) searches {
	return searches{
		small: lane{semaphore.NewWeighted(maxQueued), semaphore.NewWeighted(cores), searched},
		large: lane{semaphore.NewWeighted(maxQueued), semaphore.NewWeighted(max(1, cores-1)), searched}, // One core stays free for clicks.
	}
}

func (s searches) laneFor(p board.Position) lane {
	if p.Grid().Cells(board.Empty).Len() <= smallSearch {
		return s.small
	}
	return s.large
}

// search runs solve when its turn in lane comes.
func search[T any](ctx context.Context, lane lane, patience Patience, solve func(context.Context) (T, error)) (T, error) {
	var none T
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
	if lane.searched != nil {
		lane.searched(time.Since(began))
	}
	if err != nil && ctx.Err() != nil {
		return none, context.Cause(ctx)
	}
	return result, err
}
