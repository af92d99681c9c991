// Package picture renders a game as a PNG. It has no words, so it serves every language.
package picture

import (
	"tttbot/board"
	"tttbot/internal/diagram"
)

// PNG renders the board after g's last move, with coordinates and each move's number.
// X is a green cross and O a blue ring; the winning cells are filled with the winner's colour.
// Each move in mistakes gets a red frame and a question mark.
func PNG(g board.Game, mistakes board.Set) ([]byte, error) {
	end := g.Position()
	return diagram.Diagram{Grid: end.Grid(), Played: g.Moves(), Winning: end.WinningCells(), Bad: mistakes & board.SetOf(g.Moves()...)}.PNG()
}
