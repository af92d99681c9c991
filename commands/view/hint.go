package view

import (
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// Hint names a best move and says why. The first cell that it names is the advice.
func (v Voice) Hint(g game.Game, hint solver.Hint) reply.Message {
	return message(v.hintText(g, hint), row(button(v.Text("button.show_all"), discordgo.SecondaryButton, on(g, ShowAll))))
}

// FullHint is [Voice.Hint] with the value of every free cell.
func (v Voice) FullHint(g game.Game, hint solver.Hint) reply.Message {
	values := map[board.Cell]solver.Value{}
	for _, move := range hint.Moves {
		values[move.Cell] = move.Value
	}
	rows := grid(g.Board.Rules(), func(c board.Cell) reply.Component {
		face, style := g.Board.Position().Grid().At(c).String(), discordgo.SecondaryButton
		if value, free := values[c]; free {
			face, style = valueFace(value)
		}
		return enabledIf(false, button(face, style, on(g, label).at(c)))
	})
	legend := []string{small(v.Text("hint.legend"))}
	switch {
	case g.OpensBeforeSwap():
		legend = append(legend, small(v.Text("hint.legend_opening")))
	case g.CanSwap():
		legend = append(legend, small(v.Text("hint.legend_swap")))
	}
	return message(append(append([]reply.Component{v.hintText(g, hint)}, rows...), text(legend...))...)
}

func valueFace(value solver.Value) (string, discordgo.ButtonStyle) {
	switch value.Verdict {
	case solver.Win:
		return "+" + strconv.Itoa(value.Moves()), discordgo.SuccessButton
	case solver.Loss:
		return "−" + strconv.Itoa(value.Moves()), discordgo.DangerButton
	default:
		return "=", discordgo.SecondaryButton
	}
}

func (v Voice) hintText(g game.Game, hint solver.Hint) reply.Component {
	var lines []string
	switch {
	case g.OpensBeforeSwap():
		lines = v.openingAdvice(g.Board.Rules(), hint)
	case g.CanSwap():
		lines = v.swapAdvice(g.Board, hint)
	default:
		lines = v.moveAdvice(g.Board, hint)
	}
	lines[0] = "💡 " + lines[0]
	lines = append(lines, small(v.whichMove(g.Board)))
	if g.ForPoints() {
		lines = append(lines, small(v.Text("hint.cost")))
	}
	return text(lines...)
}

// whichMove names the move before as the board does, so that a player can tell an old hint from a current one.
func (v Voice) whichMove(played board.Game) string {
	if played.Len() == 0 {
		return v.Text("hint.for_first_move")
	}
	last := played.Moves()[played.Len()-1]
	return v.Fill("hint.for_move", locale.Args{
		"Number": strconv.Itoa(played.Len() + 1), "Mark": played.Position().Grid().At(last).String(), "Cell": last.String(),
	})
}

func (v Voice) openingAdvice(rules board.Rules, hint solver.Hint) []string {
	cell := locale.Args{"Cell": hint.Cell.String()}
	switch {
	case hint.Value.Verdict == solver.Loss:
		return []string{v.Fill("hint.delays", cell), v.Text("hint.every_opening_loses")}
	case rules.ForcedWin():
		return []string{v.Fill("hint.opening_draws", cell), v.Text("hint.avoid_strong_opening")}
	default:
		return []string{v.Fill("hint.opening_draws", cell)}
	}
}

// swapAdvice takes the hint for moving as O. Swapping has the opposite value.
func (v Voice) swapAdvice(played board.Game, asO solver.Hint) []string {
	switch asO.Value.Verdict {
	case solver.Loss:
		return []string{v.Count("hint.swap_wins", asO.Value.Moves(), locale.Args{"Cell": played.Moves()[0].String()})}
	case solver.Win:
		return append(v.moveAdvice(played, asO), v.Text("hint.swap_loses"))
	default:
		return append(v.moveAdvice(played, asO), v.Text("hint.swap_draws"))
	}
}

func (v Voice) moveAdvice(played board.Game, hint solver.Hint) []string {
	lines, moves := []string{v.reason(hint)}, hint.Value.Moves()
	if hint.Reason == solver.Blocks {
		lines = append(lines, v.Fill("hint.stops", locale.Args{"Cells": cellList(hint.Stops)}))
		if hint.Value.Verdict == solver.Win {
			lines = append(lines, v.Count("hint.also_wins", moves, nil))
		}
	}
	switch {
	case hint.Value.Verdict == solver.Loss:
		lines = append(lines, v.Count("hint.lost", moves, nil))
	case hint.Value.Verdict == solver.Win && moves == 2:
		lines = append(lines, v.Fill("hint.threats", locale.Args{"Cells": v.anyOf(slices.Collect(hint.Threats.All()))}))
	case hint.Value.Verdict == solver.Win && moves > 2:
		lines = append(lines, v.Fill("hint.main_line", locale.Args{"Moves": mainLine(played.Position().Turn(), hint.Line)}))
	}
	return lines
}

func (v Voice) reason(hint solver.Hint) string {
	cell := locale.Args{"Cell": hint.Cell.String()}
	switch hint.Reason {
	case solver.WinsNow:
		return v.Fill("hint.wins_now", cell)
	case solver.Blocks:
		return v.Fill("hint.blocks", cell)
	case solver.Forks:
		return v.Fill("hint.forks", cell)
	case solver.WinsLater:
		return v.Count("hint.wins_later", hint.Value.Moves(), cell)
	case solver.OnlyDraw:
		return v.Fill("hint.only_draw", cell)
	case solver.Draws:
		return v.Fill("hint.draws", cell)
	default:
		return v.Fill("hint.delays", cell)
	}
}

// mainLine writes both sides' moves in turn, with the player's own in bold.
func mainLine(player board.Mark, line []board.Cell) string {
	moves := cellNames(line)
	for n, cell := range moves {
		if n%2 == 0 {
			moves[n] = "**" + player.String() + " " + cell + "**"
		} else {
			moves[n] = player.Opponent().String() + " " + cell
		}
	}
	return join(" → ", moves...)
}
