package main

import (
	"context"
	"fmt"

	"tttbot/board"
	"tttbot/board/solver"
)

type solveCmd struct {
	Variant string `arg:"" help:"Rows x columns / length, such as 3x3/3 or 4x4/L."`
	Board   string `arg:"" help:"Rows of X, O and . with / between them, such as X../.O./..X"`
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
	rules, err := board.ParseRules(c.Variant)
	if err != nil {
		return board.Position{}, err
	}
	grid, err := board.ParseGrid(c.Board)
	if err != nil {
		return board.Position{}, err
	}
	p, err := board.NewPosition(rules, grid)
	switch {
	case err != nil:
		return p, err
	case p.Outcome() == board.Draw:
		return p, fmt.Errorf("%w: the board is full, and it is a draw", board.ErrGameOver)
	case p.Outcome() != board.Running:
		return p, fmt.Errorf("%w: %s has already won", board.ErrGameOver, p.Outcome().Winner())
	}
	return p, nil
}
