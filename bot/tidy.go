package bot

import (
	"context"

	"tttbot/internal/discord"
)

// tidyRegularly calls tidy soon after the start and then a few times a day, until ctx ends.
func (b *Bot) tidyRegularly(ctx context.Context, commandNames []string) {
	for wait := b.timing.firstTidy; discord.Sleep(ctx, wait) == nil; wait = b.timing.tidy {
		if err := b.tidy(ctx, commandNames); err != nil && ctx.Err() == nil {
			b.log.Warn("checking the list of servers", "error", err)
		}
	}
}

// tidy tells the App which servers the bot is still in, and looks for commands that show twice there.
func (b *Bot) tidy(ctx context.Context, commandNames []string) error {
	defer logPanic(b.log)
	servers, err := b.account.Servers(ctx)
	if err != nil {
		return err
	}
	if err := b.app.Tidy(ctx, servers); err != nil {
		return err
	}
	return b.account.CheckDuplicates(ctx, servers, commandNames, false)
}
