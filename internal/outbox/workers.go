package outbox

import (
	"context"
	"log/slog"
	"runtime/debug"
	"sync"
)

// workers runs at most one goroutine for each key.
type workers[K comparable] struct {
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

func newWorkers[K comparable](ctx context.Context, log *slog.Logger) *workers[K] {
	return &workers[K]{ctx: ctx, log: log, busy: map[K]*worker{}}
}

// start runs work for key. If that key's work is running already, it runs again afterwards.
func (w *workers[K]) start(key K, work func(context.Context)) { w.launch(key, work, true) }

// startIfIdle runs work for key, unless that key's work is running already.
func (w *workers[K]) startIfIdle(key K, work func(context.Context)) { w.launch(key, work, false) }

func (w *workers[K]) launch(key K, work func(context.Context), again bool) {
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

func (w *workers[K]) runOnce(work func(context.Context)) {
	defer logPanic(w.log)
	work(w.ctx)
}

// logPanic, when deferred, stops a panic and logs it.
func logPanic(log *slog.Logger) {
	if value := recover(); value != nil {
		log.Error("recovered from a panic", "panic", value, "stack", string(debug.Stack()))
	}
}

// finishRun reports whether key's work must run again, and otherwise frees the key.
func (w *workers[K]) finishRun(key K) (again bool) {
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

// wait returns once key's work is not running, or ctx has ended.
func (w *workers[K]) wait(ctx context.Context, key K) {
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

// close takes no more work, and waits for what is running.
func (w *workers[K]) close() {
	w.mu.Lock()
	w.closed = true
	w.mu.Unlock()
	w.running.Wait()
}
