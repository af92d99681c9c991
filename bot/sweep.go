package bot

import (
	"context"
	"time"

	"golang.org/x/time/rate"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
)

const (
	sweepInterval = time.Second
	sweepTimeout  = time.Minute // For one call of [App.Sweep].
)

// sweep starts a shard's due tasks, now and at every tick until ctx ends. While the
// pool is full it waits, so tasks start in the order of their return and none is dropped.
func (b *Bot) sweep(ctx context.Context, shard, shards int) {
	ticker := time.NewTicker(sweepInterval)
	defer ticker.Stop()
	errorLog := rate.Sometimes{Interval: time.Minute}
	for ctx.Err() == nil {
		tasks, err := b.dueTasks(ctx, shard, shards)
		if err != nil && ctx.Err() == nil {
			errorLog.Do(func() { b.log.Error("looking for due games", "shard", shard, "error", err) })
		}
		for _, task := range tasks {
			b.tasks.start(ctx, func(ctx context.Context) { b.deliver(ctx, discord.Origin{}, task(ctx)) })
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}

func (b *Bot) dueTasks(ctx context.Context, shard, shards int) ([]reply.Task, error) {
	defer logPanic(b.log)
	ctx, cancel := context.WithTimeout(ctx, sweepTimeout)
	defer cancel()
	return b.app.Sweep(ctx, shard, shards)
}
