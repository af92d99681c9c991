package board

import (
	"sync"
)

// The directions of a run, each as the step from one cell to the next.
var (
	across    = Cell{Row: 0, Col: 1}
	down      = Cell{Row: 1, Col: 0}
	downRight = Cell{Row: 1, Col: 1}
	downLeft  = Cell{Row: 1, Col: -1}
)

// winningShapes lists every set of cells that wins, for each variant.
var winningShapes = sync.OnceValue(func() map[Rules][]Set {
	shapes := map[Rules][]Set{}
	for _, r := range Variants() {
		if r.shape == L {
			shapes[r] = ells(r.Cells())
			continue
		}
		for _, step := range []Cell{across, down, downRight, downLeft} {
			shapes[r] = append(shapes[r], runs(r.Cells(), step, r.Length())...)
		}
	}
	return shapes
})

func rectangle(rows, cols int) Set {
	var cells Set
	for row := range rows {
		cells |= (1<<cols - 1) << (row * MaxSide)
	}
	return cells
}

func (c Cell) moved(step Cell, times int) Cell {
	return Cell{Row: c.Row + step.Row*times, Col: c.Col + step.Col*times}
}

// run returns length cells in a straight line, less those that lie off the largest board.
func run(from, step Cell, length int) Set {
	var cells Set
	for n := range min(length, MaxSide) {
		cells |= SetOf(from.moved(step, n))
	}
	return cells
}

// runs lists the runs of one length and direction that lie wholly within area.
func runs(area Set, step Cell, length int) []Set {
	var found []Set
	for from := range area.All() {
		if shape := run(from, step, length) & area; length > 0 && shape.Len() == length {
			found = append(found, shape)
		}
	}
	return found
}

// ells lists the L shapes that lie wholly within area.
func ells(area Set) []Set {
	var found []Set
	for corner := range area.All() {
		for _, stem := range []Cell{across, down, {Col: -1}, {Row: -1}} {
			sideways := Cell{Row: stem.Col, Col: stem.Row}
			for _, turn := range []int{1, -1} {
				shape := (run(corner, stem, 3) | SetOf(corner.moved(sideways, turn))) & area
				if shape.Len() == ellSize {
					found = append(found, shape)
				}
			}
		}
	}
	return found
}
