package bot

import (
	"context"
	"time"

	"golang.org/x/time/rate"

	"tttbot/commands/reply"
	"tttbot/internal/plumbing/workers"
)

const (
	sweepInterval = time.Second
	sweepTimeout  = time.Minute // For one call of [App.Sweep].
)

// sweep calls [App.Sweep] for a shard, now and at every tick until ctx ends.
func (b *Bot) sweep(ctx context.Context, shard, shards int) {
	b.closeOnline.Do(func() { close(b.online) })
	ticker := time.NewTicker(sweepInterval)
	defer ticker.Stop()
	errorLog := rate.Sometimes{Interval: time.Minute}
	for ctx.Err() == nil {
		tasks, err := b.dueTasks(ctx, shard, shards)
		if err != nil && ctx.Err() == nil {
			errorLog.Do(func() { b.log.Error("looking for due games", "shard", shard, "error", err) })
		}
		b.startTasks(ctx, tasks)
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}

func (b *Bot) dueTasks(ctx context.Context, shard, shards int) ([]reply.Task, error) {
	defer workers.LogPanic(b.log)
	ctx, cancel := context.WithTimeout(ctx, sweepTimeout)
	defer cancel()
	return b.app.Sweep(ctx, shard, shards)
}
