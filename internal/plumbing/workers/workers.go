// Package workers runs background work, at most one goroutine at a time for each key.
package workers

import (
	"context"
	"log/slog"
	"runtime/debug"
	"sync"
)

// Group is safe for concurrent use.
type Group[K comparable] struct {
	ctx     context.Context
	log     *slog.Logger
	running sync.WaitGroup

	mu     sync.Mutex
	busy   map[K]*worker
	closed bool
}

type worker struct {
	again bool // Run once more, since the work was asked for after this run began.
	done  chan struct{}
}

// New returns a Group whose work runs under ctx. A panic in the work is logged.
func New[K comparable](ctx context.Context, log *slog.Logger) *Group[K] {
	return &Group[K]{ctx: ctx, log: log, busy: map[K]*worker{}}
}

// Start runs work for key. If that key's work is running already, it runs again afterwards.
func (w *Group[K]) Start(key K, work func(context.Context)) { w.launch(key, work, true) }

// StartIfIdle runs work for key, unless that key's work is running already.
func (w *Group[K]) StartIfIdle(key K, work func(context.Context)) { w.launch(key, work, false) }

func (w *Group[K]) launch(key K, work func(context.Context), again bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if running := w.busy[key]; running != nil {
		running.again = running.again || again
		return
	}
	if w.closed {
		return
	}
	w.busy[key] = &worker{done: make(chan struct{})}
	w.running.Go(func() {
		for more := true; more; more = w.finishRun(key) {
			w.runOnce(work)
		}
	})
}

func (w *Group[K]) runOnce(work func(context.Context)) {
	defer LogPanic(w.log)
	work(w.ctx)
}

// LogPanic stops a panic and logs it. It must be deferred.
func LogPanic(log *slog.Logger) {
	if value := recover(); value != nil {
		log.Error("recovered from a panic", "panic", value, "stack", string(debug.Stack()))
	}
}

// finishRun reports whether key's work must run again, and otherwise frees the key.
func (w *Group[K]) finishRun(key K) (again bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	finished := w.busy[key]
	if finished.again && !w.closed {
		finished.again = false
		return true
	}
	close(finished.done)
	delete(w.busy, key)
	return false
}

// Wait returns once key's work is not running, or ctx has ended.
func (w *Group[K]) Wait(ctx context.Context, key K) {
	w.mu.Lock()
	running := w.busy[key]
	w.mu.Unlock()
	if running != nil {
		select {
		case <-running.done:
		case <-ctx.Done():
		}
	}
}

// Close takes no more work, and waits for what is running.
func (w *Group[K]) Close() {
	w.mu.Lock()
	w.closed = true
	w.mu.Unlock()
	w.running.Wait()
}
