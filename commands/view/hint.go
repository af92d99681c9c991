package view

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/coach"
	"tttbot/internal/coach/words"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// The verbs of a hint, besides [Hint], which gives one at once, and [ShowAll], which only older hints have.
const (
	AskHint     Verb = "hint?" // Asks first, if the hint would cost points.
	ConfirmHint Verb = "takehint"
	DeclineHint Verb = "nohint"
	ExplainHint Verb = "why"
	ShowValues  Verb = "values"
)

// AskHint asks a player whether a hint is worth their points. "Keep playing" comes
// first, since that is where the second half of a double tap on Hint may land.
func (v Voice) AskHint(g game.Game) reply.Message {
	return classic(v.Text("hint.ask"), row(
		button(v.Text("button.keep_playing"), discordgo.PrimaryButton, on(g, DeclineHint)),
		button(v.Text("button.confirm_hint"), discordgo.DangerButton, on(g, ConfirmHint))))
}

// HintDeclined replaces [Voice.AskHint] if the player would rather keep their points.
func (v Voice) HintDeclined() reply.Message { return classic(v.Text("resign.kept")) }

// Hint names a best move and any danger, briefly enough to leave the board in view on a phone.
// The first cell that it names is the advice. g is the game before the hint was taken.
func (v Voice) Hint(g game.Game, hint coach.Hint) reply.Message {
	var cost string
	if game.HintCostsPoints(g) {
		cost = small(v.Text("hint.cost"))
	}
	explain := button(v.Text("button.show_why"), discordgo.PrimaryButton, on(g, ExplainHint))
	return classic(join("\n", v.hintSummary(g, hint), small(v.whichMove(g.Board)), cost), row(explain, v.showValuesButton(g)))
}

// ExplainedHint is [Voice.Hint] with the moves that justify it, in words and in a picture.
func (v Voice) ExplainedHint(g game.Game, hint coach.Hint, png []byte) reply.Message {
	details := v.words().Hint(hint).Details
	content := join("\n", v.hintSummary(g, hint), details, small(v.whichMove(g.Board)), small(v.Text("hint.picture")))
	return withPicture(classic(content, row(v.showValuesButton(g))), v.Text("hint.picture"), png)
}

// FullHint is [Voice.Hint] with the value of every free cell.
func (v Voice) FullHint(g game.Game, hint coach.Hint) reply.Message {
	values := valuesOf(hint.Moves)
	rows := grid(g.Board.Rules(), func(c board.Cell) reply.Component {
		face, style := g.Board.Position().Grid().At(c).String(), discordgo.SecondaryButton
		if value, free := values[c]; free {
			face, style = valueFace(value)
		}
		return enabledIf(false, button(face, style, on(g, label).at(c)))
	})
	var swap string
	switch {
	case g.OpensBeforeSwap():
		swap = v.Text("hint.legend_opening")
	case g.CanSwap():
		swap = v.Text("hint.legend_swap")
	}
	return classic(join("\n", v.hintSummary(g, hint), small(v.whichMove(g.Board)), small(v.Text("hint.legend")), small(swap)), rows...)
}

func (v Voice) showValuesButton(g game.Game) reply.Component {
	return button(v.Text("button.show_all"), discordgo.SecondaryButton, on(g, ShowValues))
}

func valuesOf(moves []solver.Move) map[board.Cell]solver.Value {
	values := map[board.Cell]solver.Value{}
	for _, move := range moves {
		values[move.Cell] = move.Value
	}
	return values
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

func (v Voice) hintSummary(g game.Game, hint coach.Hint) string {
	said := v.words().Hint(hint)
	if said.Warning != "" {
		said.Warning = "⚠️ " + said.Warning
	}
	switch {
	case g.OpensBeforeSwap():
		said.Advice = v.openingAdvice(hint)
	case g.CanSwap():
		said = v.swapAdvice(g.Board, hint, said)
	}
	return join("\n", "💡 "+said.Advice, said.Warning)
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

func (v Voice) openingAdvice(hint coach.Hint) string {
	cell := locale.Args{"Cell": hint.Cell.String()}
	switch {
	case hint.Value.Verdict == solver.Loss:
		return join("\n", v.Fill("hint.delays", cell), v.Text("hint.every_opening_loses"))
	case hint.Position.Rules().ForcedWin():
		return join("\n", v.Fill("hint.opening_draws", cell), v.Text("hint.avoid_strong_opening"))
	default:
		return v.Fill("hint.opening_draws", cell)
	}
}

// swapAdvice takes the hint for moving as O, and its words. Swapping has the opposite value.
func (v Voice) swapAdvice(played board.Game, asO coach.Hint, said words.Hint) words.Hint {
	switch asO.Value.Verdict {
	case solver.Loss:
		said.Advice = v.Count("hint.swap_wins", asO.Value.Moves(), locale.Args{"Cell": played.Moves()[0].String()})
	case solver.Win:
		said.Advice += "\n" + v.Text("hint.swap_loses")
	default:
		said.Advice += "\n" + v.Text("hint.swap_draws")
	}
	return said
}
