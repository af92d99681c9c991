package bot_test

import (
	"context"
	"log/slog"
	"path/filepath"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/bot"
	"tttbot/commands"
	"tttbot/commands/reply"
	"tttbot/internal/fakediscord"
	"tttbot/internal/monitor"
	"tttbot/storage"
)

// extended is another program's App: tttbot's handler, with one more command.
type extended struct{ *commands.Handler }

func (e extended) Commands(userInstall bool) []*discordgo.ApplicationCommand {
	return append(e.Handler.Commands(userInstall), &discordgo.ApplicationCommand{Name: "ping", Description: "Answers pong"})
}

func (e extended) Handle(ctx context.Context, i *discordgo.Interaction) reply.Reply {
	if i.Type == discordgo.InteractionApplicationCommand && i.ApplicationCommandData().Name == "ping" {
		return reply.Reply{Kind: reply.Answer, Message: reply.Message{Content: "pong"}}
	}
	return e.Handler.Handle(ctx, i)
}

func TestAProgramThatEmbedsTheHandlerHasItsOwnHandleCalled(t *testing.T) {
	ctx := t.Context()
	fake, err := fakediscord.Start()
	require.NoError(t, err)
	t.Cleanup(fake.Close)
	store, err := storage.Open(ctx, filepath.Join(t.TempDir(), "games.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, store.Close()) })
	account, err := bot.Lookup(ctx, bot.Access{Token: fakediscord.Token, API: fake.URL() + "/api"})
	require.NoError(t, err)
	log := slog.New(slog.DiscardHandler)
	handler, err := commands.New(ctx, commands.Config{Store: store, Discord: account.Client(), BotUserID: account.UserID, Log: log})
	require.NoError(t, err)
	stopped := make(chan error)
	go func() {
		stopped <- bot.New(account, extended{handler}, log, monitor.NewMetrics(nil)).RunGateway(ctx, bot.Shards{})
	}()
	t.Cleanup(func() { assert.NoError(t, <-stopped) })
	require.NoError(t, fake.WaitReady(ctx))

	channel := fake.AddChannel(fakediscord.Channel{Guild: fake.AddGuild(fakediscord.Guild{})})
	thread := fake.AddChannel(fakediscord.Channel{Guild: channel.Guild, Kind: fakediscord.Thread, ParentID: channel.ID})
	admin := fake.AddUser(fakediscord.User{Permissions: fakediscord.ManageServer})
	run := func(in fakediscord.Channel, command string) fakediscord.Message {
		answer, err := fake.Client(admin, in).Slash(command).Final(ctx)
		require.NoError(t, err)
		return answer
	}
	assert.Equal(t, "pong", run(channel, "/ping").Text())

	// The handler still learns a thread's parent, which discordgo's form of an interaction lacks.
	assert.Contains(t, run(channel, "/ttt-admin channels add:<#"+channel.ID+">").Text(), channel.ID)
	assert.Contains(t, run(thread, "/ttt new").Text(), "looking for an opponent")
}
