package view

import (
	"slices"

	"tttbot/board"
	"tttbot/internal/locale"
)

func cellNames(cells []board.Cell) []string {
	names := make([]string, len(cells))
	for n, cell := range cells {
		names[n] = cell.String()
	}
	return names
}

// anyOf writes a choice of one or more cells, such as "a1, b2 or c3".
func (v Voice) anyOf(cells []board.Cell) string {
	names, last := cellNames(cells), len(cells)-1
	if last < 1 {
		return join("", names...)
	}
	return v.Fill("hint.either", locale.Args{"Others": join(", ", names[:last]...), "Last": names[last]})
}

// cellList names the cells of a shape, such as "a1 b2 c3".
func cellList(cells board.Set) string { return join(" ", cellNames(slices.Collect(cells.All()))...) }
