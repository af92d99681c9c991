package main

import (
	"context"
	"fmt"
	"strings"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/notation"
)

type solveCmd struct {
	Position []string `arg:"" help:"A variant (4x4/L), a game (3x3/3 b2 b1) or a board (3x3/3 .O./.X./...), as one argument or several."`
}

func (c solveCmd) Run(ctx context.Context, std streams) error {
	position, err := c.position()
	if err != nil {
		return err
	}
	moves, err := solver.Solve(ctx, position)
	if err != nil {
		return err
	}
	for _, m := range moves {
		if _, err := fmt.Fprintln(std.out, m.Cell, m.Value); err != nil {
			return err
		}
	}
	return nil
}

// position reads the arguments, and refuses a board that has no move to value.
func (c solveCmd) position() (board.Position, error) {
	g, err := notation.Parse(strings.Join(c.Position, " "))
	if err != nil {
		return board.Position{}, err
	}
	p := g.Position()
	switch {
	case p.Outcome() == board.Draw:
		return p, fmt.Errorf("%w: the board is full, and it is a draw", board.ErrGameOver)
	case p.Outcome() != board.Running:
		return p, fmt.Errorf("%w: %s has already won", board.ErrGameOver, p.Outcome().Winner())
	}
	return p, nil
}
