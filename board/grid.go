package board

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
)

// The reasons that a cell cannot take a mark.
var (
	ErrOffBoard = errors.New("that cell is off the board")
	ErrTaken    = errors.New("that cell is taken")
	ErrNoMark   = errors.New("only X or O can be placed")
)

// ErrNotAGrid means that a text does not describe a board.
var ErrNotAGrid = errors.New("a board is equal rows of X, O and . with / between them, such as X../.O./..X")

// Grid is any arrangement of marks, whether or not play could reach it.
type Grid struct {
	rows, cols uint8
	x, o       Set
}

// NewGrid returns an empty grid.
func NewGrid(rows, cols int) (Grid, error) {
	if err := checkSize(rows, cols); err != nil {
		return Grid{}, err
	}
	return Grid{rows: uint8(rows), cols: uint8(cols)}, nil
}

// ParseGrid reads rows such as "X../.O./...", in any letter case.
func ParseGrid(text string) (Grid, error) {
	rows := strings.Split(strings.ToUpper(strings.TrimSpace(text)), "/")
	for n, row := range rows {
		if strings.Trim(row, ".XO") != "" || len(row) != len(rows[0]) {
			return Grid{}, fmt.Errorf("row %d, %.20q: %w", n+1, row, ErrNotAGrid)
		}
	}
	g, err := NewGrid(len(rows), len(rows[0]))
	if err != nil {
		return Grid{}, err
	}
	for c := range g.Cells(Empty).All() {
		g = g.with(c, Mark(strings.IndexByte(".XO", rows[c.Row][c.Col])))
	}
	return g, nil
}

// String writes the grid as [ParseGrid] reads it.
func (g Grid) String() string {
	rows := make([]string, g.rows)
	for c := range g.area().All() {
		rows[c.Row] += g.At(c).String()
	}
	return strings.Join(rows, "/")
}

// Rows returns the grid's height.
func (g Grid) Rows() int { return int(g.rows) }

// Cols returns the grid's width.
func (g Grid) Cols() int { return int(g.cols) }

func (g Grid) area() Set { return rectangle(g.Rows(), g.Cols()) }

// At returns the mark in c. A cell off the board is Empty.
func (g Grid) At(c Cell) Mark {
	switch {
	case g.x.Has(c):
		return X
	case g.o.Has(c):
		return O
	default:
		return Empty
	}
}

// Cells returns the cells that hold m; for Empty, the free ones.
func (g Grid) Cells(m Mark) Set {
	switch m {
	case X:
		return g.x
	case O:
		return g.o
	default:
		return g.area() &^ (g.x | g.o)
	}
}

// CanPlay reports whether c is on the board and empty.
func (g Grid) CanPlay(c Cell) bool { return g.Cells(Empty).Has(c) }

// Place returns the grid with m in c.
func (g Grid) Place(c Cell, m Mark) (Grid, error) {
	switch {
	case m != X && m != O:
		return g, ErrNoMark
	case !g.area().Has(c):
		return g, ErrOffBoard
	case !g.CanPlay(c):
		return g, ErrTaken
	}
	return g.with(c, m), nil
}

func (g Grid) with(c Cell, m Mark) Grid {
	switch m {
	case X:
		g.x |= SetOf(c)
	case O:
		g.o |= SetOf(c)
	case Empty:
		g.x, g.o = g.x&^SetOf(c), g.o&^SetOf(c)
	}
	return g
}

// Full reports whether no cell is empty.
func (g Grid) Full() bool { return g.Cells(Empty) == 0 }

// HasRowRun reports whether m has at least length marks side by side in row.
func (g Grid) HasRowRun(m Mark, row, length int) bool {
	return len(runs(g.Cells(m)&run(Cell{Row: row}, across, MaxSide), across, length)) > 0
}

// HasColumnRun reports whether m has at least length marks one above another in col.
func (g Grid) HasColumnRun(m Mark, col, length int) bool {
	return len(runs(g.Cells(m)&run(Cell{Col: col}, down, MaxSide), down, length)) > 0
}

// HasDiagonalRun reports whether m has a run of at least length on any \ diagonal.
func (g Grid) HasDiagonalRun(m Mark, length int) bool {
	return len(runs(g.Cells(m), downRight, length)) > 0
}

// HasAntidiagonalRun reports whether m has a run of at least length on any / diagonal.
func (g Grid) HasAntidiagonalRun(m Mark, length int) bool {
	return len(runs(g.Cells(m), downLeft, length)) > 0
}

// HasL reports whether m has an L, in any rotation or mirror image.
func (g Grid) HasL(m Mark) bool { return len(ells(g.Cells(m))) > 0 }

// FillOrders returns the number of orders in which the empty cells can be filled.
func (g Grid) FillOrders() *big.Int {
	return new(big.Int).MulRange(1, int64(g.Cells(Empty).Len()))
}
