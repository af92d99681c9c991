package view

import (
	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// board puts the status between the cells and the controls, so that a thumb
// aimed at the bottom row cannot land on a control.
func (v Voice) board(g game.Game) reply.Message {
	parts := append([]reply.Component{v.header(g)}, cells(g)...)
	if g.Phase == game.Running {
		return message(append(parts, v.turn(g), v.controls(g))...)
	}
	return message(append(parts, text(heading(v.result(g)), small(v.lastMove(g))), v.afterGame(g))...)
}

func (v Voice) header(g game.Game) reply.Component {
	rules := g.Board.Rules()
	explanation := ""
	if rules.Shape() == board.L {
		explanation = small(v.Text("goal.l_explained"))
	}
	return text(heading(size(rules)+" · "+v.goal(rules)), explanation, v.player(g, board.X), v.player(g, board.O))
}

func (v Voice) player(g game.Game, m board.Mark) string {
	badge := game.BySide[string]{X: "🟩", O: "🔵"}.Of(m)
	line := badge + " **" + m.String() + "** " + mention(g.Player(m))
	if g.AgainstComputer() && m != g.ChallengerMark {
		line += " · " + v.level(g.Level)
	}
	if g.Hinted.Of(m) {
		line += " · 💡 " + v.Text("board.hinted")
	}
	return line
}

// LevelNames are the keys of the levels' names.
var LevelNames = map[solver.Level]locale.Key{
	solver.Easy:    "level.easy",
	solver.Medium:  "level.medium",
	solver.Hard:    "level.hard",
	solver.Perfect: "level.perfect",
}

func (v Voice) level(level solver.Level) string { return v.Text(LevelNames[level]) }

// grid lays out one button for each cell.
func grid(rules board.Rules, face func(board.Cell) reply.Component) []reply.Component {
	rows := make([]reply.Component, rules.Rows())
	for r := range rows {
		buttons := make([]reply.Component, rules.Cols())
		for c := range buttons {
			buttons[c] = face(board.Cell{Row: r, Col: c})
		}
		rows[r] = row(buttons...)
	}
	return rows
}

var markStyles = game.BySide[discordgo.ButtonStyle]{X: discordgo.SuccessButton, O: discordgo.PrimaryButton}

// cells leaves taken cells enabled while the game runs, since Discord dims a disabled button.
func cells(g game.Game) []reply.Component {
	position := g.Board.Position()
	winning := position.WinningCells()
	return grid(position.Rules(), func(c board.Cell) reply.Component {
		cell := button(c.String(), discordgo.SecondaryButton, on(g, Move).at(c))
		if mark := position.Grid().At(c); mark != board.Empty {
			cell.Label, cell.Style = mark.String(), markStyles.Of(mark)
		}
		if winning.Has(c) {
			cell.Style = discordgo.DangerButton
		}
		cell.Disabled = g.Phase != game.Running
		return cell
	})
}

func (v Voice) turn(g game.Game) reply.Component {
	args := locale.Args{"User": mention(g.Mover()), "Mark": g.Board.Position().Turn().String()}
	if g.ComputerToMove() {
		return text(v.Fill("board.thinking", args), small(v.lastMove(g)))
	}
	return text(v.Fill("board.turn", args), small(v.lastMove(g), v.Fill("board.deadline", locale.Args{"When": countdown(g.Deadline)})))
}

func (v Voice) lastMove(g game.Game) string {
	moves := g.Board.Moves()
	if len(moves) == 0 {
		return ""
	}
	last := moves[len(moves)-1]
	return v.Fill("board.last_move", locale.Args{"Mark": g.Board.Position().Grid().At(last).String(), "Cell": last.String()})
}

// controls puts Resign first: furthest from a right thumb, and never wrapped to the bottom.
func (v Voice) controls(g game.Game) reply.Component {
	buttons := []reply.Component{button(v.Text("button.resign"), discordgo.SecondaryButton, on(g, AskResign))}
	if g.Hints {
		buttons = append(buttons, button(v.Text("button.hint"), discordgo.SecondaryButton, on(g, Hint)))
	}
	return row(buttons...)
}

func (v Voice) afterGame(g game.Game) reply.Component {
	return row(button(v.Text("button.review"), discordgo.SecondaryButton, on(g, Review)))
}

var results = map[game.Ending]locale.Key{
	game.Completed: "result.completed",
	game.Blocked:   "result.blocked",
	game.Resigned:  "result.resigned",
	game.TimedOut:  "result.timed_out",
	game.CalledOff: "result.called_off",
}

func (v Voice) result(g game.Game) string {
	var winning []string
	for c := range g.Board.Position().WinningCells().All() {
		winning = append(winning, c.String())
	}
	return v.Fill(results[g.Ending], locale.Args{"Winner": mention(g.Player(g.Winner)), "Cells": join(" ", winning...)})
}

// AskResign asks a player whether they meant it.
func (v Voice) AskResign(g game.Game) reply.Message {
	return message(text(v.Text("resign.ask")), row(button(v.Text("button.confirm_resign"), discordgo.DangerButton, on(g, ConfirmResign))))
}

// Resigned replaces [Voice.AskResign].
func (v Voice) Resigned() reply.Message { return message(text(v.Text("resign.done"))) }
