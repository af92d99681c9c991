package console

import (
	"context"
	"fmt"

	"tttbot/board/solver"
)

func (c *console) hint(ctx context.Context) error {
	hint, err := solver.Advise(ctx, c.game.Position)
	if err != nil {
		return fmt.Errorf("find a hint: %w", err)
	}
	c.say(fmt.Sprintf("Hint: %s (%d %d) %s.", hint.Cell, hint.Cell.Row, hint.Cell.Col, explain(hint)))
	return nil
}

func explain(hint solver.Hint) string {
	const lost = ", but the game is lost against best play"
	winsLater := fmt.Sprintf("wins in %d moves", hint.Value.Moves())
	switch hint.Reason {
	case solver.WinsNow:
		return "wins now"
	case solver.Blocks:
		return "blocks" + map[solver.Verdict]string{solver.Win: ", and " + winsLater, solver.Draw: ", and holds the draw", solver.Loss: lost}[hint.Value.Verdict]
	case solver.Forks:
		return "makes two threats, and " + winsLater
	case solver.WinsLater:
		return winsLater
	case solver.OnlyDraw:
		return "is the only move that holds the draw"
	case solver.Draws:
		return "holds the draw"
	default:
		return "holds out longest" + lost
	}
}
