package main

import (
	"context"
	"io"
	"os"

	"tttbot/internal/local/console"
)

type playCmd struct {
	Game gameFlags `embed:""`
}

func (c *playCmd) Run(ctx context.Context, std streams) error {
	game, err := c.Game.newGame(std.out)
	if err != nil {
		return err
	}
	return console.Play(ctx, game, std.in, std.out, showsColour(std.out))
}

// showsColour reports whether out is a terminal whose user has not turned colour off.
func showsColour(out io.Writer) bool {
	return isTerminal(out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}
