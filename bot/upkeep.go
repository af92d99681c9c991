package bot

import (
	"context"
	"time"

	"golang.org/x/time/rate"
)

// upkeep registers the commands and then, for as long as the bot runs, tells the
// App which servers it is still in.
func (b *Bot) upkeep(ctx context.Context) {
	defer contain(b.log)
	names := b.register(ctx)
	for !b.Ready() {
		if sleep(ctx, b.timing.minPause/10) != nil {
			return
		}
	}
	close(b.started)
	for wait := b.timing.firstTidy; sleep(ctx, wait) == nil; wait = b.timing.tidy {
		if err := b.tidy(ctx, names); err != nil && ctx.Err() == nil {
			b.log.Warn("looking after the servers", "error", err)
		}
	}
}

// register replaces the global commands, and returns their names. It keeps trying
// through an outage. A refusal does not stop the bot: running games, and commands
// that were registered earlier, still work.
func (b *Bot) register(ctx context.Context) (names []string) {
	commands := b.app.Commands(b.account.application.userInstall())
	for _, c := range commands {
		names = append(names, c.Name)
	}
	for pauses := backoff(b.timing.minPause, b.timing.maxPause); ; {
		err := b.rest.put(ctx, b.account.commandsPath(), commands)
		switch {
		case err == nil:
			b.log.Info("commands registered", "names", names)
			return names
		case ctx.Err() != nil:
			return names
		case refused(err):
			b.log.Error("Discord refused the commands, so they may be missing or out of date", "error", err)
			return names
		}
		b.log.Warn("the commands are not registered yet; trying again", "error", err)
		if pause, _ := pauses.Next(); sleep(ctx, pause) != nil {
			return names
		}
	}
}

func (b *Bot) tidy(ctx context.Context, commandNames []string) error {
	defer contain(b.log)
	servers, err := b.account.Servers(ctx)
	if err != nil {
		return err
	}
	if err := b.app.Tidy(ctx, servers); err != nil {
		return err
	}
	return b.account.CheckDuplicates(ctx, servers, commandNames, false)
}

// sweep starts a shard's due tasks, now and at every tick until ctx ends.
func (b *Bot) sweep(ctx context.Context, shard, shards int) {
	ticker := time.NewTicker(b.timing.sweep)
	defer ticker.Stop()
	complain := rate.Sometimes{Interval: time.Minute}
	for ctx.Err() == nil {
		if err := b.sweepOnce(ctx, shard, shards); err != nil && ctx.Err() == nil {
			complain.Do(func() { b.log.Error("looking for due games", "shard", shard, "error", err) })
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}

func (b *Bot) sweepOnce(ctx context.Context, shard, shards int) error {
	defer contain(b.log)
	ctx, cancel := context.WithTimeout(ctx, b.timing.stall)
	defer cancel()
	tasks, err := b.app.Sweep(ctx, shard, shards)
	for _, task := range tasks {
		b.tasks.start(func(ctx context.Context) { b.deliver(ctx, origin{}, task(ctx)) })
	}
	return err
}
