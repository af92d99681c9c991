package notation

import (
	"errors"

	"tttbot/board"
)

// Cause is what is wrong with a text, for callers that say so in the user's language.
type Cause uint8

// The causes.
const (
	// TooLong is a text of more than [MaxLength] characters.
	TooLong Cause = iota + 1

	// NoVariant is a text that is empty, or does not start with a whole variant.
	NoVariant
	// BadSize is a variant with a side outside 3 to 5.
	BadSize
	// BadLength is a win length outside 3 to the longer side.
	BadLength
	// NoRoomForL is the L on 3x3.
	NoRoomForL

	// BadBoard is a board with rows of different widths, or with a cell that is not X, O or a dot.
	BadBoard
	// BoardSizeDiffers is a board that does not have the variant's rows and columns.
	BoardSizeDiffers
	// BadMarkCount is a board on which X has neither as many marks as O nor one more.
	BadMarkCount
	// BothWon is a board with a winning shape for each side.
	BothWon
	// PlayedAfterWin is a board on which play went on after a win.
	PlayedAfterWin

	// NotACell is a move that is not a cell's name.
	NotACell
	// OffBoard is a move outside the board.
	OffBoard
	// Taken is a move on a cell that holds a mark.
	Taken
	// MoveAfterEnd is a move in a game that is over.
	MoveAfterEnd
)

// Error is why a text was refused. Its message is in English.
type Error struct {
	Cause Cause
	// Move counts the text's moves from 1, for the causes that are about a move.
	Move int
	err  error
}

func (e *Error) Error() string { return e.err.Error() }
func (e *Error) Unwrap() error { return e.err }

// variantCause names an error of [board.ParseRules].
func variantCause(err error) Cause {
	switch {
	case errors.Is(err, board.ErrNotAVariant):
		return NoVariant
	case errors.Is(err, board.ErrSize):
		return BadSize
	case errors.Is(err, board.ErrLength):
		return BadLength
	default:
		return NoRoomForL
	}
}

// positionCause names the reason that [board.NewPosition] refused a grid.
func positionCause(rules board.Rules, g board.Grid) Cause {
	switch lead := g.Cells(board.X).Len() - g.Cells(board.O).Len(); {
	case g.Rows() != rules.Rows() || g.Cols() != rules.Cols():
		return BoardSizeDiffers
	case lead != 0 && lead != 1:
		return BadMarkCount
	case rules.WinningCells(g, board.X) != 0 && rules.WinningCells(g, board.O) != 0:
		return BothWon
	default:
		return PlayedAfterWin
	}
}

// moveCause names an error of [board.ParseCell] or [board.Position.Play].
func moveCause(err error) Cause {
	switch {
	case errors.Is(err, board.ErrOffBoard):
		return OffBoard
	case errors.Is(err, board.ErrTaken):
		return Taken
	case errors.Is(err, board.ErrGameOver):
		return MoveAfterEnd
	default:
		return NotACell
	}
}
