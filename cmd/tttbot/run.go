package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"

	"golang.org/x/sync/errgroup"

	"tttbot/bot"
	"tttbot/commands"
	"tttbot/commands/reply"
	"tttbot/internal/config"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/monitor"
	"tttbot/internal/play"
	"tttbot/storage"
)

type runCmd struct {
	Config string `placeholder:"FILE" help:"Read settings from this YAML file."`
}

func (c runCmd) Run(ctx context.Context, std streams) error {
	cfg, err := config.Load(c.Config, os.Environ())
	if err != nil {
		return setupError{err}
	}
	mayAsk := !cfg.TokenIsSet() && isTerminal(std.in) && isTerminal(std.err)
	if err := cfg.CheckToken(); err == nil {
		if err := serve(ctx, cfg, std.err); !mayAsk || !errors.Is(err, discord.ErrTokenRejected) {
			return err
		}
		fmt.Fprintln(std.err, "Discord no longer accepts the saved token.")
	} else if !mayAsk {
		return setupError{err}
	}
	if cfg, err = askForToken(ctx, cfg, std); err != nil {
		return err
	}
	return serve(ctx, cfg, std.err)
}

// serve runs the bot. It returns nil once ctx has ended and the work under way is done.
func serve(ctx context.Context, cfg config.Config, logs io.Writer) error {
	log := newLogger(cfg, logs)
	err := openAndRun(ctx, cfg, log)
	interrupted := ctx.Err() != nil && (errors.Is(err, ctx.Err()) || errors.Is(err, context.Cause(ctx)))
	if err != nil && !interrupted {
		return err
	}
	log.Info("stopped")
	return nil
}

// openAndRun checks the database and the token side by side, before anything logs in.
func openAndRun(ctx context.Context, cfg config.Config, log *slog.Logger) (err error) {
	var account *bot.Account
	var lookup errgroup.Group
	lookupCtx, abandonLookup := context.WithCancel(ctx)
	defer abandonLookup()
	lookup.Go(func() (err error) {
		account, err = bot.Lookup(lookupCtx, discordAccess(cfg))
		return err
	})

	store, err := openStore(ctx, cfg, log)
	if err != nil {
		abandonLookup()
		_ = lookup.Wait()
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	if err := lookup.Wait(); err != nil {
		return err
	}
	if err := announce(ctx, log, account, store); err != nil {
		return err
	}

	metrics := monitor.NewMetrics(store.CountRunning)
	// The handler's background work outlives the signal to stop, until the bot has flushed it.
	background, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	handler, err := commands.New(background, commands.Config{
		Store: store, Discord: account.Client(), BotUserID: account.UserID, Log: log, Searched: metrics.Searched,
		Options: play.Options{
			MoveTimeout: cfg.MoveTimeout, ChallengeTimeout: cfg.ChallengeTimeout,
			Finished: func(ending game.Ending) { metrics.GameFinished(ending.String()) },
		},
	})
	if err != nil {
		return err
	}
	return runServers(ctx, cfg, log, bot.New(account, app{handler}, log, metrics), store, metrics)
}

// app gives the handler each interaction as it was decoded, and so spares it the conversion to discordgo's form and back.
type app struct{ *commands.Handler }

func (a app) HandleDecoded(ctx context.Context, i *discord.Interaction) reply.Reply {
	return a.Respond(ctx, i)
}

// openStore opens the database, and says where a backup was put if it had to be upgraded.
func openStore(ctx context.Context, cfg config.Config, log *slog.Logger) (*storage.Store, error) {
	store, err := storage.Open(ctx, cfg.Database)
	if err == nil && store.UpgradeBackup() != "" {
		log.Info("upgraded the database", "backup", store.UpgradeBackup())
	}
	return store, err
}

func discordAccess(cfg config.Config) bot.Access {
	return bot.Access{Token: cfg.Token, API: cfg.DiscordAPI.String()}
}

func announce(ctx context.Context, log *slog.Logger, account *bot.Account, store *storage.Store) error {
	running, err := store.CountRunning(ctx)
	if err != nil {
		return store.Explain(err)
	}
	log.Info("starting", "version", version(), "bot", account.Name,
		"database", store.Location(), "new_database", store.Created(), "games_resumed", running)
	log.Info("add the bot to a server", "invite", account.InviteLink())
	if account.UserInstall() {
		log.Info("add the bot to your account, to play in any DM", "link", account.UserInstallLink())
	}
	for _, err := range []error{account.CheckInvite(), account.CheckAddApp()} {
		if err != nil {
			log.Warn(err.Error())
		}
	}
	return nil
}
