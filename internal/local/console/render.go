package console

import (
	"strings"

	"tttbot/board"
)

// The ANSI escapes that colour a cell.
const (
	green    = "\x1b[1;32m"
	blue     = "\x1b[1;94m"
	inverted = "\x1b[7m"
	plain    = "\x1b[0m"
)

func (c *console) renderBoard() string {
	rules := c.game.Position.Rules()
	rows := make([]string, rules.Rows())
	for row := range rows {
		cells := make([]string, rules.Cols())
		for col := range cells {
			cells[col] = c.renderCell(board.Cell{Row: row, Col: col})
		}
		rows[row] = strings.Join(cells, "|") + "\n"
	}
	return strings.Join(rows, strings.Repeat("---|", rules.Cols()-1)+"---\n")
}

func (c *console) renderCell(cell board.Cell) string {
	mark := c.game.Position.Grid().At(cell)
	if mark == board.Empty {
		return "   "
	}
	text := " " + mark.String() + " "
	if !c.colour {
		return text
	}
	style := green
	if mark == board.O {
		style = blue
	}
	if c.game.Position.WinningCells().Has(cell) {
		style += inverted
	}
	return style + text + plain
}
