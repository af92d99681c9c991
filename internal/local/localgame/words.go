package localgame

import (
	"fmt"
	"strings"

	"tttbot/board"
)

// Goal names the board and what wins on it.
func (g *Game) Goal() string {
	rules := g.Position.Rules()
	goal := fmt.Sprintf("%d in a row wins", rules.Length())
	if rules.Shape() == board.L {
		goal = "an L wins: three in a row or column, and one at a right angle to either end"
	}
	return fmt.Sprintf("On this %dx%d board, %s.", rules.Rows(), rules.Cols(), goal)
}

// Status gives the result, or says whose turn it is.
func (g *Game) Status() string {
	switch outcome := g.Position.Outcome(); outcome {
	case board.Running:
		return fmt.Sprintf("Player %s's turn", g.Position.Turn())
	case board.Draw:
		return "It's a draw!"
	default:
		return fmt.Sprintf("Player %s wins!", outcome.Winner())
	}
}

// Sides says who plays which mark against the computer. Between two people it is "".
func (g *Game) Sides() string {
	if g.Computer.Mark == board.Empty {
		return ""
	}
	return fmt.Sprintf("You are %s, and the computer is %s.", g.Computer.Mark.Opponent(), g.Computer.Mark)
}

// Sentence turns an error into a sentence for the players, with a capital letter and a full stop.
func Sentence(err error) string {
	text := err.Error()
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func joinCells(cells []board.Cell, separator string) string {
	names := make([]string, len(cells))
	for index, cell := range cells {
		names[index] = cell.String()
	}
	return strings.Join(names, separator)
}
