package view

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// Hint names a best move and says why.
func (v Voice) Hint(g game.Game, hint solver.Hint) reply.Message {
	return message(text(v.advice(hint), small(v.hintCost(g))), row(button(v.Text("button.show_all"), discordgo.SecondaryButton, on(g, ShowAll))))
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
		cell := button(face, style, on(g, label).at(c))
		cell.Disabled = true
		return cell
	})
	return message(append(append([]reply.Component{text(v.advice(hint))}, rows...), text(small(v.Text("hint.legend"))))...)
}

func (v Voice) hintCost(g game.Game) string {
	if !g.HintsCostPoints() {
		return ""
	}
	return v.Text("hint.cost")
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

func (v Voice) advice(hint solver.Hint) string {
	cell, moves := locale.Args{"Cell": hint.Cell.String()}, hint.Value.Moves()
	var reason, outlook string
	switch hint.Reason {
	case solver.WinsNow:
		reason = v.Fill("hint.wins_now", cell)
	case solver.Blocks:
		reason = v.Fill("hint.blocks", cell)
	case solver.Forks:
		reason = v.Fill("hint.forks", cell)
	case solver.WinsLater:
		reason = v.Count("hint.wins_later", moves, cell)
	case solver.OnlyDraw:
		reason = v.Fill("hint.only_draw", cell)
	case solver.Draws:
		reason = v.Fill("hint.draws", cell)
	case solver.Delays:
		reason = v.Fill("hint.delays", cell)
	}
	switch {
	case hint.Value.Verdict == solver.Loss:
		outlook = v.Count("hint.lost", moves, nil)
	case hint.Value.Verdict == solver.Win && hint.Reason == solver.Blocks:
		outlook = v.Count("hint.also_wins", moves, nil)
	}
	return join("\n", "💡 "+reason, outlook)
}
