package localgame

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tttbot/board"
	"tttbot/board/solver"
)

// Hint is a best move for the player whose turn it is.
type Hint struct {
	Cell board.Cell
	// Reason follows the cell's name in a sentence, as "wins now" does.
	Reason string
	// Details names what the move blocks or threatens, and how a win goes on.
	// It is whole sentences, or "" if there is nothing to add.
	Details string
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
	return Hint{Cell: hint.Cell, Reason: reason(hint), Details: details(hint, g.Position.Turn().Opponent())}, nil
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

func details(hint solver.Hint, opponent board.Mark) string {
	var sentences []string
	if hint.Stops.Len() > 0 {
		sentences = append(sentences, fmt.Sprintf("It stops %s's %s.", opponent, joinCells(slices.Collect(hint.Stops.All()), "-")))
	}
	switch threats := slices.Collect(hint.Threats.All()); {
	case hint.Value.Verdict != solver.Win: // Threats do not count if the opponent wins first.
	case len(threats) > 1: // They already show how the move wins.
		last := len(threats) - 1
		sentences = append(sentences, fmt.Sprintf("It threatens %s and %s.", joinCells(threats[:last], ", "), threats[last]))
	case len(hint.Line) > 1:
		sentences = append(sentences, fmt.Sprintf("Best play: %s.", joinCells(hint.Line, " ")))
	}
	return strings.Join(sentences, " ")
}

func joinCells(cells []board.Cell, separator string) string {
	names := make([]string, len(cells))
	for index, cell := range cells {
		names[index] = cell.String()
	}
	return strings.Join(names, separator)
}
