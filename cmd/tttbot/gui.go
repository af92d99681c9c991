package main

import (
	"context"
	"fmt"

	"tttbot/internal/local/gui"
	"tttbot/internal/plumbing/loopback"
)

type guiCmd struct {
	Game gameFlags `embed:""`
	Port uint16    `placeholder:"N" help:"Port on 127.0.0.1 (default: any free one)."`
}

func (c *guiCmd) Run(ctx context.Context, std streams) error {
	game, err := c.Game.newGame(std.out)
	if err != nil {
		return err
	}
	page, err := gui.New(ctx, game)
	if err != nil {
		return err
	}
	server, err := loopback.Listen(ctx, c.Port)
	if err != nil {
		return err
	}
	fmt.Fprintf(std.out, "Open %s in a browser to play. Ctrl-C stops the game.\n", server.URL())
	return server.Serve(ctx, page)
}
