// Package analysis holds the state of an analysis board as a pure value. That state is
// short enough to live in a button's id, so nothing about the board is stored.
package analysis

import (
	"slices"

	"tttbot/board"
	"tttbot/internal/notation"
)

// Board is a place in a game, or in a variation on it. No method changes it.
type Board struct {
	game []board.Cell // The moves that the board was opened with.
	// line holds the moves that Back and Forward step through: the game's, or a variation.
	line  notation.Game
	shown int // How many of line's moves are on the board.
}

// Open returns a board that shows the last position of g.
func Open(g notation.Game) Board { return Board{game: g.Moves, line: g, shown: len(g.Moves)} }

// Position returns the position that the board shows.
func (b Board) Position() board.Position { return b.line.After(b.shown) }

// Played returns the moves that led to the position.
func (b Board) Played() notation.Game {
	return notation.Game{Start: b.line.Start, Moves: slices.Clip(b.line.Moves[:b.shown])}
}

// Ahead returns the moves that Forward would play, one at a time.
func (b Board) Ahead() []board.Cell { return slices.Clip(b.line.Moves[b.shown:]) }

// InVariation reports whether the moves on the board have left the game that it was opened with.
func (b Board) InVariation() bool {
	common := min(b.shown, len(b.game))
	return !slices.Equal(b.line.Moves[:common], b.game[:common])
}

// Play returns the board after a move. Unless that is the move ahead, it replaces the moves ahead.
func (b Board) Play(c board.Cell) (Board, error) {
	if _, err := b.Position().Play(c); err != nil {
		return b, err
	}
	if ahead := b.Ahead(); len(ahead) == 0 || ahead[0] != c {
		b.line.Moves = slices.Concat(b.Played().Moves, []board.Cell{c})
	}
	return b.Forward(), nil
}

// Back takes back one move, if there is one.
func (b Board) Back() Board { return b.show(b.shown - 1) }

// Forward plays the next move ahead, if there is one.
func (b Board) Forward() Board { return b.show(b.shown + 1) }

// First takes back every move.
func (b Board) First() Board { return b.show(0) }

// Last plays every move ahead.
func (b Board) Last() Board { return b.show(len(b.line.Moves)) }

// show puts the first n moves on the board. Once that is back inside the game, it drops any variation.
func (b Board) show(n int) Board {
	b.shown = max(0, min(n, len(b.line.Moves)))
	leftGame := len(b.line.Moves) < len(b.game) || !slices.Equal(b.line.Moves[:len(b.game)], b.game)
	if leftGame && !b.InVariation() {
		b.line.Moves = b.game
	}
	return b
}
