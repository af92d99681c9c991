package localgame

import (
	"context"
	"fmt"

	"tttbot/board"
	"tttbot/board/solver"
)

// Hint is a best move for the player whose turn it is.
type Hint struct {
	Cell board.Cell
	// Explanation follows the cell's name in a sentence, as "wins now." does.
	Explanation string
}

// Hint finds a best move. A finished game gets [board.ErrGameOver].
func (g *Game) Hint(ctx context.Context) (Hint, error) {
	if g.Over() {
		return Hint{}, board.ErrGameOver
	}
	hint, err := solver.Advise(ctx, g.Position)
	if err != nil {
		return Hint{}, fmt.Errorf("find a hint: %w", err)
	}
	return Hint{Cell: hint.Cell, Explanation: reason(hint) + "."}, nil
}

func reason(hint solver.Hint) string {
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
