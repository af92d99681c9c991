package main

import (
	"context"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"tttbot/internal/config"
	"tttbot/internal/demo"
	"tttbot/internal/fakediscord"
	"tttbot/internal/plumbing/loopback"
)

type demoCmd struct {
	Port uint16 `placeholder:"N" help:"Port on 127.0.0.1 (default: any free one)."`
}

func (c *demoCmd) Run(ctx context.Context, std streams) error {
	discord, err := fakediscord.Start()
	if err != nil {
		return err
	}
	defer discord.Close()
	return c.runOn(ctx, discord, std)
}

// runOn runs the real bot against discord, and the page beside it, until ctx ends.
func (c *demoCmd) runOn(ctx context.Context, discord *fakediscord.Server, std streams) error {
	folder, err := os.MkdirTemp("", "tttbot-demo-")
	if err != nil {
		return fmt.Errorf("make a folder for the demo's database: %w", err)
	}
	defer os.RemoveAll(folder)

	// Not config.Load: a real token or database in the environment must stay untouched.
	cfg := config.Default()
	cfg.Token, cfg.Database, cfg.LogLevel = fakediscord.Token, filepath.Join(folder, "demo.db"), slog.LevelWarn
	if cfg.DiscordAPI, err = url.Parse(discord.URL() + "/api"); err != nil {
		return err
	}

	page := demo.New(discord, []demo.Suggestion{
		{Label: "Start a game", Detail: "Choose a board and a person", Command: "/ttt new"},
		{Label: "Challenge {other}", Detail: "Then switch to {other} and accept", Command: "/ttt new opponent:@{other}"},
		{Label: "Play the computer", Detail: "5×5, four in a row", Command: "/ttt new rows:5 cols:5 opponent:@{bot} side:X"},
		{Label: "Try the L", Detail: "4×4, where an L shape wins", Command: "/ttt new rows:4 cols:4 shape:L opponent:@{bot} side:X"},
		{Label: "Solve a puzzle", Detail: "Find the move that wins", Command: "/ttt puzzle"},
		{
			Label: "Run a season", Detail: "A puzzle now, an arena shortly",
			Command: "/ttt-admin season channel:#games ping:@players champion:@champion arena:{soon}",
		},
		{Label: "Turn on threads", Detail: "Each game gets a thread of its own", Command: "/ttt-admin threads enabled:True"},
		{Label: "Hold an arena", Detail: "5 minutes; join it as several users", Command: "/ttt-admin arena minutes:5"},
	})
	server, err := loopback.Listen(ctx, c.Port)
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return serve(ctx, cfg, std.err) })
	group.Go(func() error {
		if discord.WaitReady(ctx) != nil {
			return server.Close() // Interrupted, or else the bot's own error says why.
		}
		fmt.Fprintf(std.out, "Open %s in a browser to try the bot. Ctrl-C stops the demo.\n", server.URL())
		return server.Serve(ctx, page)
	})
	return group.Wait()
}
