package board

import (
	"errors"
	"fmt"
	"slices"
)

// The reasons that a move is illegal, besides [ErrOffBoard] and [ErrTaken].
var (
	ErrGameOver    = errors.New("the game is over")
	ErrNotYourTurn = errors.New("it is the other player's turn")
)

// ErrImpossible means that no game can reach an arrangement of marks.
var ErrImpossible = errors.New("impossible position")

// Outcome is how a game stands.
type Outcome uint8

// The outcomes.
const (
	Running Outcome = iota
	XWins
	OWins
	Draw
)

// Winner returns the mark that has won, or Empty.
func (o Outcome) Winner() Mark {
	switch o {
	case XWins:
		return X
	case OWins:
		return O
	default:
		return Empty
	}
}

// Position is a grid that play can reach under its rules.
type Position struct {
	rules   Rules
	grid    Grid
	outcome Outcome
}

// Start returns the empty board, with X to move.
func Start(r Rules) Position {
	return Position{rules: r, grid: Grid{rows: r.rows, cols: r.cols}}
}

// NewPosition checks that play under r can reach g. If not, the error wraps
// [ErrImpossible] and says why.
func NewPosition(r Rules, g Grid) (Position, error) {
	if g.rows != r.rows || g.cols != r.cols {
		return Position{}, fmt.Errorf("%w: the board is %dx%d, but the variant is %s", ErrImpossible, g.rows, g.cols, r)
	}
	if lead := g.x.Len() - g.o.Len(); lead != 0 && lead != 1 {
		return Position{}, fmt.Errorf("%w: X has %d marks and O has %d, but X must have as many as O or one more",
			ErrImpossible, g.x.Len(), g.o.Len())
	}
	if r.WinningCells(g, X) != 0 && r.WinningCells(g, O) != 0 {
		return Position{}, fmt.Errorf("%w: both X and O have won", ErrImpossible)
	}
	p := r.judge(g)
	if winner := p.outcome.Winner(); winner != Empty && !p.wonByLastMove() {
		return Position{}, fmt.Errorf("%w: play went on after %s won", ErrImpossible, winner)
	}
	return p, nil
}

// judge works out the outcome of g, without checking that play can reach it.
func (r Rules) judge(g Grid) Position {
	p := Position{rules: r, grid: g}
	switch {
	case r.WinningCells(g, X) != 0:
		p.outcome = XWins
	case r.WinningCells(g, O) != 0:
		p.outcome = OWins
	case g.Full():
		p.outcome = Draw
	}
	return p
}

// wonByLastMove reports whether the winner moved last, and one cell completed all their shapes.
func (p Position) wonByLastMove() bool {
	winner := p.outcome.Winner()
	for c := range p.WinningCells().All() {
		if p.rules.WinningCells(p.grid.with(c, Empty), winner) == 0 {
			return p.Turn() != winner
		}
	}
	return false
}

// Rules returns the variant being played.
func (p Position) Rules() Rules { return p.rules }

// Grid returns the marks.
func (p Position) Grid() Grid { return p.grid }

// Turn returns who moves next, or who would if the game were running.
func (p Position) Turn() Mark {
	if p.grid.x.Len() > p.grid.o.Len() {
		return O
	}
	return X
}

// Outcome returns how the game stands. Only a full board is a [Draw]; see [Position.Unwinnable].
func (p Position) Outcome() Outcome { return p.outcome }

// WinningCells returns the cells of the winner's shapes, if there is a winner.
func (p Position) WinningCells() Set {
	if winner := p.outcome.Winner(); winner != Empty {
		return p.rules.WinningCells(p.grid, winner)
	}
	return 0
}

// Unwinnable reports whether every winning shape holds both marks, so that nobody can win.
// Unlike [Position.CanWin], it does not count the moves that are left.
func (p Position) Unwinnable() bool { return p.rules.Unwinnable(p.grid) }

// CanWin reports whether m has won, or would win in some legal continuation,
// however badly the opponent has to play for that.
func (p Position) CanWin(m Mark) bool {
	if p.outcome != Running || m.Opponent() == Empty {
		return m != Empty && p.outcome.Winner() == m
	}
	shapes := winningShapes()[p.rules]
	mine, theirs, free := p.grid.Cells(m), p.grid.Cells(m.Opponent()), p.grid.Cells(Empty)
	// It is enough to try m filling one shape and nothing else: any other
	// move by m would only make the opponent move once more.
	return slices.ContainsFunc(shapes, func(shape Set) bool {
		replies := (shape &^ mine).Len()
		if p.Turn() == m {
			replies--
		}
		return shape&theirs == 0 && canAvoidWinning(shapes, theirs, free&^shape, replies)
	})
}

// canAvoidWinning reports whether so many of the free cells can be added to marks without completing a shape.
func canAvoidWinning(shapes []Set, marks, free Set, moves int) bool {
	if slices.ContainsFunc(shapes, marks.covers) {
		return false
	}
	if moves == 0 {
		return true
	}
	for free.Len() >= moves {
		next := SetOf(free.first())
		free &^= next
		if canAvoidWinning(shapes, marks|next, free, moves-1) {
			return true
		}
	}
	return false
}

// Check returns why m may not play c, or nil if the move is legal.
func (p Position) Check(m Mark, c Cell) error {
	if p.outcome == Running && m != p.Turn() {
		return ErrNotYourTurn
	}
	_, err := p.Play(c)
	return err
}

// Play returns the position after the player to move takes c.
func (p Position) Play(c Cell) (Position, error) {
	if p.outcome != Running {
		return p, ErrGameOver
	}
	g, err := p.grid.Place(c, p.Turn())
	if err != nil {
		return p, err
	}
	return p.rules.judge(g), nil
}
