package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
)

// Started closes once the commands have been registered or refused, and the bot is ready.
//
// Deprecated: Use [Bot.Ready]. The bot serves players without waiting for the registration.
func (b *Bot) Started() <-chan struct{} { return b.started }

// signalStarted closes the channel of Started once the bot is ready, unless ctx ends first.
func (b *Bot) signalStarted(ctx context.Context) {
	for !b.Ready() {
		if discord.Sleep(ctx, 100*time.Millisecond) != nil {
			return
		}
	}
	close(b.started)
}

// CheckCommands fails if Discord does not know all the named commands.
//
// Deprecated: It compares only names. Use [Account.RegisteredCommands].
func (a *Account) CheckCommands(ctx context.Context, names []string) error {
	registered, err := a.RegisteredCommands(ctx)
	if err != nil {
		return err
	}
	missing := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return slices.ContainsFunc(registered, func(c *discordgo.ApplicationCommand) bool { return c.Name == name })
	})
	if len(missing) == 0 {
		return nil
	}
	return fmt.Errorf("not registered: %s; start the bot, which registers them, and stop any other program that uses this token",
		strings.Join(missing, ", "))
}

// maxTasks may be under way at once.
const maxTasks = 4096

// startTasks is for an App whose Sweep returns tasks, which tttbot's own no longer does.
// While the pool is full it waits, so tasks start in order and none is dropped unless ctx ends.
func (b *Bot) startTasks(ctx context.Context, tasks []reply.Task) {
	for _, task := range tasks {
		if b.tasks.slots.TryAcquire(1) || b.tasks.slots.Acquire(ctx, 1) == nil {
			go b.tasks.run(func(ctx context.Context) { b.deliver(ctx, discord.Origin{}, task(ctx)) })
		}
	}
}
