// Package search limits how much of the machine the solver may use at once.
package search

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/semaphore"

	"tttbot/board"
)

// Limit is how long a caller waits for a search.
type Limit time.Duration

const (
	// Quick leaves time to respond to an interaction. Nearly every search needs less.
	Quick = Limit(200 * time.Millisecond)
	// Long is for a result that is added to a response later.
	Long = Limit(45 * time.Second)
	// Unlimited waits as long as it takes, and is not refused by a full queue. It is for
	// work that must be done, such as the computer's move.
	Unlimited = Limit(0)
)

var (
	// ErrBusy means that the bot has too many searches to do this one now.
	ErrBusy = errors.New("too many searches are waiting")
	// ErrSlow means that a search did not finish within its limit. It is a kind of [ErrBusy].
	ErrSlow = fmt.Errorf("the search took too long: %w", ErrBusy)
)

const (
	// MaxWaiting is how many searches may run or wait in one queue.
	MaxWaiting = 64
	// smallSearch is the most empty cells that never take more than a few milliseconds.
	smallSearch = 16
)

// Queues keeps small searches apart from large ones, so that they never wait behind them.
type Queues struct{ Small, Large Queue }

// Queue runs searches in order, a few at a time.
type Queue struct {
	places, cores *semaphore.Weighted
	searched      func(time.Duration)
}

// NewQueues returns queues for a machine with the given number of cores. If searched
// is not nil, it is told how long each search ran.
func NewQueues(cores int, searched func(time.Duration)) Queues {
	queue := func(cores int) Queue {
		return Queue{semaphore.NewWeighted(MaxWaiting), semaphore.NewWeighted(int64(cores)), searched}
	}
	return Queues{Small: queue(cores), Large: queue(max(1, cores-1))} // One core stays free for clicks.
}

// For returns the queue in which to search p.
func (q Queues) For(p board.Position) Queue {
	if p.Grid().Cells(board.Empty).Len() <= smallSearch {
		return q.Small
	}
	return q.Large
}

// Run calls solve when its turn in the queue comes.
func Run[T any](ctx context.Context, queue Queue, limit Limit, solve func(context.Context) (T, error)) (T, error) {
	var none T
	if limit != Unlimited {
		if !queue.places.TryAcquire(1) {
			return none, ErrBusy
		}
		defer queue.places.Release(1)

		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, time.Duration(limit), ErrSlow)
		defer cancel()
	}
	if queue.cores.Acquire(ctx, 1) != nil {
		return none, context.Cause(ctx)
	}
	defer queue.cores.Release(1)

	began := time.Now()
	result, err := solve(ctx)
	if queue.searched != nil {
		queue.searched(time.Since(began))
	}
	if err != nil && ctx.Err() != nil {
		return none, context.Cause(ctx)
	}
	return result, err
}
