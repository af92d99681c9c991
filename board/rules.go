package board

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Shape is what a player must make to win.
type Shape uint8

// The shapes.
const (
	// Line is a run along a row, a column or any diagonal.
	Line Shape = iota
	// L is three marks in a row or column, and a fourth at a right angle to either end.
	L
)

const ellSize = 4

// The reasons that there is no such variant.
var (
	ErrSize        = errors.New("a board has 3 to 5 rows and 3 to 5 columns")
	ErrLength      = errors.New("the win length runs from 3 to the board's longer side")
	ErrShape       = errors.New("the shape is a line or an L")
	ErrNotAVariant = errors.New("a variant is rows x columns / length, such as 4x5/3 or 4x4/L")
)

// Rules is one of the 30 variants. The zero value is none of them.
type Rules struct {
	rows, cols, length uint8
	shape              Shape
}

// NewRules returns the variant that a player asks for. A length of 0 is the
// default: 3 when the shorter side is 3, otherwise 4.
//
// Asking for the L on 3x3, or with a length of 3, gives three in a row; compare
// [Rules.Shape] with the request to tell the player so.
func NewRules(rows, cols, length int, shape Shape) (Rules, error) {
	if err := checkSize(rows, cols); err != nil {
		return Rules{}, err
	}
	longer := max(rows, cols)
	switch {
	case shape > L:
		return Rules{}, ErrShape
	case length != 0 && (length < MinSide || length > MaxSide), shape == Line && length > longer:
		return Rules{}, fmt.Errorf("length %d on %dx%d: %w", length, rows, cols, ErrLength)
	case shape == L && (longer == MinSide || length == MinSide):
		shape, length = Line, MinSide
	case shape == L:
		length = ellSize
	case length == 0:
		length = min(rows, cols, 4)
	}
	return Rules{rows: uint8(rows), cols: uint8(cols), length: uint8(length), shape: shape}, nil
}

func checkSize(rows, cols int) error {
	if min(rows, cols) < MinSide || max(rows, cols) > MaxSide {
		return fmt.Errorf("%dx%d: %w", rows, cols, ErrSize)
	}
	return nil
}

var variantName = regexp.MustCompile(`^(\d)x(\d)/([1-9l])$`)

// ParseRules reads a variant such as "4x5/3" or "4x4/L", in any letter case and
// ignoring white space.
func ParseRules(text string) (Rules, error) {
	parts := variantName.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(text), "")))
	if parts == nil {
		return Rules{}, fmt.Errorf("%.20q: %w", text, ErrNotAVariant)
	}
	rows, cols := int(parts[1][0]-'0'), int(parts[2][0]-'0')
	if parts[3] != "l" {
		return NewRules(rows, cols, int(parts[3][0]-'0'), Line)
	}
	if rows == MinSide && cols == MinSide {
		return Rules{}, errors.New("3x3/L: the L needs a board with a side of 4 or 5")
	}
	return NewRules(rows, cols, 0, L)
}

// Variants lists all 30 variants, by size.
func Variants() []Rules {
	var all []Rules
	for rows := uint8(MinSide); rows <= MaxSide; rows++ {
		for cols := uint8(MinSide); cols <= MaxSide; cols++ {
			for length := uint8(MinSide); length <= max(rows, cols); length++ {
				all = append(all, Rules{rows: rows, cols: cols, length: length})
			}
			if max(rows, cols) > MinSide {
				all = append(all, Rules{rows: rows, cols: cols, length: ellSize, shape: L})
			}
		}
	}
	return all
}

// Rows returns the board's height.
func (r Rules) Rows() int { return int(r.rows) }

// Cols returns the board's width.
func (r Rules) Cols() int { return int(r.cols) }

// Length returns the number of marks in a winning shape, which is 4 for the L.
func (r Rules) Length() int { return int(r.length) }

// Shape returns what a player must make to win.
func (r Rules) Shape() Shape { return r.shape }

// Cells returns every cell of the board.
func (r Rules) Cells() Set { return rectangle(r.Rows(), r.Cols()) }

// WinningShapes lists every set of cells that wins.
func (r Rules) WinningShapes() []Set { return slices.Clone(winningShapes()[r]) }

// ForcedWin reports whether X wins with best play. Every other variant is a draw.
func (r Rules) ForcedWin() bool {
	area := r.Rows() * r.Cols()
	if r.shape == L {
		return area > 3*4
	}
	return r.length == MinSide && area > 3*3
}

// String returns the variant's name, as [ParseRules] reads it.
func (r Rules) String() string {
	if r.shape == L {
		return fmt.Sprintf("%dx%d/L", r.rows, r.cols)
	}
	return fmt.Sprintf("%dx%d/%d", r.rows, r.cols, r.length)
}

// WinningCells returns the cells of every winning shape that m has made on g.
func (r Rules) WinningCells(g Grid, m Mark) Set {
	var cells Set
	marks := g.Cells(m)
	for _, shape := range winningShapes()[r] {
		if marks.covers(shape) {
			cells |= shape
		}
	}
	return cells
}

// WinningHint returns the first empty cell of g, row by row, where m wins at once.
func (r Rules) WinningHint(g Grid, m Mark) (Cell, bool) {
	var wins Set
	for _, shape := range winningShapes()[r] {
		if missing := shape &^ g.Cells(m); missing.Len() == 1 {
			wins |= missing & g.Cells(Empty)
		}
	}
	if wins == 0 {
		return Cell{}, false
	}
	return wins.first(), true
}

// Unwinnable reports whether every winning shape on g holds both marks.
func (r Rules) Unwinnable(g Grid) bool {
	return !slices.ContainsFunc(winningShapes()[r], func(shape Set) bool {
		return shape&g.x == 0 || shape&g.o == 0
	})
}
