package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/internal/discord"
)

// register replaces the global commands, and returns their names. It keeps trying
// through an outage or a rate limit. A refusal does not stop the bot: running games,
// and commands that were registered earlier, still work.
func (b *Bot) register(ctx context.Context) (names []string) {
	commands := b.app.Commands(b.account.UserInstall())
	for _, c := range commands {
		names = append(names, c.Name)
	}
	for pauses := discord.Backoff(minRetryPause, maxRetryPause); ; {
		err := b.account.putCommands(ctx, commands)
		switch {
		case err == nil:
			b.log.Info("commands registered", "names", names)
			return names
		case ctx.Err() != nil:
			return names
		case discord.Refused(err):
			b.log.Error("Discord refused the commands, so they may be missing or out of date", "error", err)
			return names
		}
		pause, _ := pauses.Next()
		if limit, ok := errors.AsType[discord.RateLimitError](err); ok {
			pause = max(pause, time.Until(limit.Until))
		}
		b.log.Warn("the commands are not registered yet; trying again", "error", err, "wait", pause.Round(time.Second).String())
		if discord.Sleep(ctx, pause) != nil {
			return names
		}
	}
}

// putCommands replaces the global commands. An application that has an Activity also has
// an Entry Point command, which Discord refuses to remove this way, so that one is kept.
func (a *Account) putCommands(ctx context.Context, commands []*discordgo.ApplicationCommand) error {
	err := a.client.Put(ctx, a.commandsPath(), commands)
	if discord.Code(err) != discord.CodeEntryPointMissing {
		return err
	}

	var registered []json.RawMessage // Raw, so that the Entry Point is sent back whole.
	if err := a.client.Get(ctx, a.commandsPath()+"?with_localizations=true", &registered); err != nil {
		return fmt.Errorf("look for the Entry Point command: %w", err)
	}
	var all []any
	for _, c := range commands {
		all = append(all, c)
	}
	for _, raw := range registered {
		var c struct {
			Type discordgo.ApplicationCommandType `json:"type"`
		}
		if json.Unmarshal(raw, &c) == nil && c.Type == discord.EntryPointCommand {
			all = append(all, raw)
		}
	}
	return a.client.Put(ctx, a.commandsPath(), all)
}
