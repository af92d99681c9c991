package view

import (
	"strconv"
	"strings"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// TypedSwap is what a player types in place of a cell, to swap.
const TypedSwap = "swap"

// BoardInWords describes a running or finished game row by row, for a screen reader.
func (v Voice) BoardInWords(g game.Game) reply.Message {
	rules := g.Board.Rules()
	lines := []string{
		heading(v.variant(rules)), v.lExplained(rules), v.swapNote(g),
		"X: " + v.name(g.Player(board.X)), "O: " + v.name(g.Player(board.O)),
	}
	for r := range rules.Rows() {
		lines = append(lines, v.rowInWords(g.Board.Position(), r))
	}
	if g.CanSwap() {
		lines = append(lines, v.Text("words.swap"))
	}
	if g.Phase == game.Running {
		return message(text(lines...), v.turn(g))
	}
	return message(text(lines...), v.verdict(g))
}

func (v Voice) rowInWords(p board.Position, r int) string {
	described := make([]string, p.Rules().Cols())
	for c := range described {
		cell, content := board.Cell{Row: r, Col: c}, v.Text("words.empty")
		if mark := p.Grid().At(cell); mark != board.Empty {
			content = mark.String()
		}
		described[c] = cell.String() + " " + content
	}
	return v.Fill("words.row", locale.Args{"Number": strconv.Itoa(r + 1), "Cells": join(", ", described...)})
}

// MeansSwap reports whether a typed move is the swap, in English or as its button is labelled.
func (v Voice) MeansSwap(typed string) bool {
	typed = strings.TrimSpace(typed)
	return strings.EqualFold(typed, TypedSwap) || strings.EqualFold(typed, v.Text("button.swap"))
}

// NoSuchCell refuses a typed move that names no cell of the board, and gives the range.
func (v Voice) NoSuchCell(rules board.Rules) reply.Message {
	last := board.Cell{Row: rules.Rows() - 1, Col: rules.Cols() - 1}.String()
	return message(text(v.Fill("words.no_such_cell", locale.Args{"Column": last[:1], "Row": last[1:]})))
}

// CellTaken refuses a typed move to a cell that holds a mark, and names the free ones.
func (v Voice) CellTaken(p board.Position) reply.Message {
	return message(text(v.Fill("words.taken", locale.Args{"Cells": cellList(p.Grid().Cells(board.Empty))})))
}
