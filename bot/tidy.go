package bot

import (
	"context"
	"time"

	"tttbot/internal/discord"
	"tttbot/internal/plumbing/workers"
)

const (
	firstTidyAfter = 2 * time.Minute
	tidyInterval   = 6 * time.Hour
)

// tidyRegularly calls tidy soon after the start and then a few times a day, until ctx ends.
func (b *Bot) tidyRegularly(ctx context.Context, commandNames []string) {
	for wait := firstTidyAfter; discord.Sleep(ctx, wait) == nil; wait = tidyInterval {
		if err := b.tidy(ctx, commandNames); err != nil && ctx.Err() == nil {
			b.log.Warn("checking the list of servers", "error", err)
		}
	}
}

// tidy tells the App which servers the bot is still in, and looks for commands that show twice there.
func (b *Bot) tidy(ctx context.Context, commandNames []string) error {
	defer workers.LogPanic(b.log)
	servers, err := b.account.Servers(ctx)
	if err != nil {
		return err
	}
	if err := b.app.Tidy(ctx, servers); err != nil {
		return err
	}
	return b.account.CheckDuplicates(ctx, servers, commandNames, false)
}
