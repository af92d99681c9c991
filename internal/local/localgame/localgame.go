// Package localgame is a game at one screen, between two people or against the
// computer. The console game and the graphical game are two ways to show it.
package localgame

import (
	"context"
	"fmt"
	"math/rand/v2"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/local/savefile"
)

// Computer is the opponent of someone who plays alone. The zero value never moves.
type Computer struct {
	Mark   board.Mark
	Level  solver.Level
	Random *rand.Rand
}

// Game is a position and who plays it. Each change returns a sentence that
// reports it, or an error that leaves the game as it was.
type Game struct {
	Position board.Position
	Computer Computer
}

// Over reports whether someone has won or the board is full.
func (g *Game) Over() bool { return g.Position.Outcome() != board.Running }

// Play places mark in cell. Its error is one of board's reasons for an illegal move.
func (g *Game) Play(mark board.Mark, cell board.Cell) error {
	err := g.Position.Check(mark, cell)
	if err == nil {
		g.Position, err = g.Position.Play(cell)
	}
	return err
}

// Reply makes the computer's move if one is owed. If none is, it returns "".
func (g *Game) Reply(ctx context.Context) (string, error) {
	if g.Over() || g.Position.Turn() != g.Computer.Mark {
		return "", nil
	}
	cell, err := solver.Choose(ctx, g.Position, g.Computer.Level, g.Computer.Random)
	if err == nil {
		err = g.Play(g.Computer.Mark, cell)
	}
	if err != nil {
		return "", fmt.Errorf("find the computer's move: %w", err)
	}
	return fmt.Sprintf("The computer plays %s.", cell), nil
}

// Save writes the position to a file.
func (g *Game) Save(path string) (string, error) {
	if err := savefile.Save(path, g.Position); err != nil {
		return "", err
	}
	return fmt.Sprintf("Saved to %s.", path), nil
}

// Load takes the position, and so the variant, from a file. The computer keeps its side.
func (g *Game) Load(path string) (string, error) {
	position, err := savefile.Load(path)
	if err != nil {
		return "", err
	}
	g.Position = position
	return fmt.Sprintf("Loaded %s.", path), nil
}
