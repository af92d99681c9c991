package bot

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// UserInstall reports whether users may add the application to their own accounts.
// It is the argument with which a [Bot] calls [App.Commands].
func (a *Account) UserInstall() bool { return a.application.userInstall() }

// RegisteredCommands returns the global commands that Discord has now, with their translations.
func (a *Account) RegisteredCommands(ctx context.Context) ([]*discordgo.ApplicationCommand, error) {
	var registered []*discordgo.ApplicationCommand
	if err := a.client.Get(ctx, a.commandsPath()+"?with_localizations=true", &registered); err != nil {
		return nil, fmt.Errorf("list the commands: %w", err)
	}
	return registered, nil
}
