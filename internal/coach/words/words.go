// Package words says what the coach has found, in one language. Discord and the local games
// share these texts. They are Markdown, in which only bold is used.
package words

import (
	"slices"
	"strings"

	"tttbot/board"
	"tttbot/internal/coach"
	"tttbot/internal/locale"
)

// noBreakSpace keeps a mark and its cell on one line.
const noBreakSpace = "\u00a0"

// maxForks is how many of the forks that a build-up prepares are named.
const maxForks = 3

// Words writes in one language.
type Words struct{ locale.Language }

// Attack names an attack's idea, and says how it starts.
func (w Words) Attack(a coach.Attack) string {
	if !a.Exists() {
		return ""
	}
	args := locale.Args{"Mark": a.By.String(), "Cell": a.Line[0].String(), "Run": List(a.Run), "Cells": w.AnyOf(slices.Collect(a.Threats.All()))}
	switch a.Idea {
	case coach.Threat:
		return w.Fill("idea.threat", args)
	case coach.OpenRun:
		return w.Fill("idea.open_run", args)
	case coach.Fork:
		return w.Fill("idea.fork", args)
	case coach.Chain:
		return w.Count("idea.chain", a.Moves(), args)
	default:
		forks := slices.Collect(a.Forks.All())
		if len(forks) == 0 {
			return w.Count("idea.buildup", a.Moves(), args)
		}
		args["Cells"] = w.AnyOf(forks[:min(len(forks), maxForks)])
		return w.Count("idea.buildup_to_fork", a.Moves(), args)
	}
}

// Line gives an attack's moves, and the shape that they complete.
func (w Words) Line(a coach.Attack) string {
	if !a.Exists() {
		return ""
	}
	return w.Fill("idea.line", locale.Args{"Moves": Moves(a.By, a.Line), "Cells": List(a.Shape)})
}

// Dead says that cells lie only on dead lines. It returns "" for no cells.
func (w Words) Dead(cells board.Set) string {
	if cells == 0 {
		return ""
	}
	return w.Fill("idea.dead", locale.Args{"Cells": w.AnyOf(slices.Collect(cells.All()))})
}

// AnyOf writes a choice of cells, such as "a1, b2 or c3".
func (w Words) AnyOf(cells []board.Cell) string {
	all, last := names(cells), len(cells)-1
	if last < 1 {
		return strings.Join(all, "")
	}
	return w.Fill("hint.either", locale.Args{"Others": strings.Join(all[:last], ", "), "Last": all[last]})
}

// List names the cells of a shape, such as "a1 b2 c3".
func List(cells board.Set) string { return strings.Join(names(slices.Collect(cells.All())), " ") }

// Moves writes both sides' moves in turn, with those of the player who starts in bold.
func Moves(player board.Mark, line []board.Cell) string {
	moves := names(line)
	for n, cell := range moves {
		if n%2 == 0 {
			moves[n] = "**" + player.String() + noBreakSpace + cell + "**"
		} else {
			moves[n] = player.Opponent().String() + noBreakSpace + cell
		}
	}
	return strings.Join(moves, " → ")
}

// Plain turns a text of this package's into one for a terminal or a page.
func Plain(text string) string { return strings.NewReplacer("**", "", noBreakSpace, " ").Replace(text) }

func names(cells []board.Cell) []string {
	all := make([]string, len(cells))
	for n, cell := range cells {
		all[n] = cell.String()
	}
	return all
}

// joined puts a separator between those of parts that are not empty.
func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
