// Package localgame is a game at one screen, between two people or against the
// computer. The console game and the graphical game are two ways to show it.
package localgame

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"tttbot/board"
	"tttbot/board/solver"
)

var errNothingToUndo = errors.New("there is no move to take back")

// Computer is the opponent of someone who plays alone. The zero value never
// moves, and so stands for a game between two people.
type Computer struct {
	Mark   board.Mark
	Level  solver.Level
	Random *rand.Rand
}

// NewComputer returns an opponent whose choices among equal moves differ from game to game.
func NewComputer(mark board.Mark, level solver.Level) Computer {
	return Computer{Mark: mark, Level: level, Random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))}
}

// Game is a position and who plays it. A method that returns an error leaves the
// game as it was, and a method that returns a string gives a sentence for the
// players. Changing a copy of a Game does not change the original.
type Game struct {
	Position board.Position
	Computer Computer

	// history holds the moves since the game was started or loaded. A save file
	// does not record the order of its moves, so only a save of this game keeps them.
	history []move
	// file is where the game was last saved or loaded from, or "".
	file  string
	saved checkpoint
}

type move struct {
	before board.Position
	cell   board.Cell
}

// Over reports whether someone has won or the board is full.
func (g *Game) Over() bool { return g.Position.Outcome() != board.Running }

// ComputersTurn reports whether the game is waiting for the computer's move.
func (g *Game) ComputersTurn() bool { return !g.Over() && g.Position.Turn() == g.Computer.Mark }

// LastMove returns the cell played last. It reports false for a game that has
// had no move since it was started or loaded.
func (g *Game) LastMove() (board.Cell, bool) {
	if len(g.history) == 0 {
		return board.Cell{}, false
	}
	return g.history[len(g.history)-1].cell, true
}

// Play places mark in cell. Its error is one of board's reasons for an illegal move.
func (g *Game) Play(mark board.Mark, cell board.Cell) error {
	if err := g.Position.Check(mark, cell); err != nil {
		return err
	}
	next, err := g.Position.Play(cell)
	if err != nil {
		return err
	}
	// Clip makes append copy, because another copy of the game may share the slice.
	g.history = append(slices.Clip(g.history), move{before: g.Position, cell: cell})
	g.Position = next
	return nil
}

// PlayComputer makes the computer's move if it is its turn. Otherwise it returns "".
func (g *Game) PlayComputer(ctx context.Context) (string, error) {
	if !g.ComputersTurn() {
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

// CanUndo reports whether [Game.Undo] has a move to take back.
func (g *Game) CanUndo() bool { return g.lastMoveByPerson() >= 0 }

// Undo takes back the last move that a person made, and the computer's answer to it.
func (g *Game) Undo() (string, error) {
	first := g.lastMoveByPerson()
	if first < 0 {
		return "", errNothingToUndo
	}
	var cells []board.Cell
	for _, undone := range g.history[first:] {
		cells = append(cells, undone.cell)
	}
	g.Position, g.history = g.history[first].before, g.history[:first]
	return fmt.Sprintf("Took back %s.", joinCells(cells, " and the computer's ")), nil
}

// lastMoveByPerson returns an index into the history, or -1.
func (g *Game) lastMoveByPerson() int {
	for index, played := range slices.Backward(g.history) {
		if played.before.Turn() != g.Computer.Mark {
			return index
		}
	}
	return -1
}
