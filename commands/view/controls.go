package view

import (
	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// controls puts Resign first, furthest from a right thumb. Swap comes last, so that the
// second half of a double tap on it does no harm.
func (v Voice) controls(g game.Game) reply.Component {
	leave := v.Text("button.resign")
	if !g.BothMoved() {
		leave = v.Text("button.abort")
	}
	buttons := []reply.Component{button(leave, discordgo.SecondaryButton, on(g, AskResign))}
	switch {
	case g.AgainstComputer():
		buttons = append(buttons, enabledIf(g.CanUndo(), button(v.Text("button.undo"), discordgo.SecondaryButton, on(g, Undo))))
	case g.Arena != 0:
	case g.CanSwap() && g.Hints: // No draw can be offered yet, and a fourth button would wrap on a phone and move the grid.
	case g.Offer != board.Empty:
		accept := v.Fill("button.accept_draw", locale.Args{"Mark": g.Offer.Opponent().String()})
		buttons = append(buttons, button(accept, discordgo.PrimaryButton, on(g, Draw)))
	default:
		buttons = append(buttons, enabledIf(g.BothMoved(), button(v.Text("button.offer_draw"), discordgo.SecondaryButton, on(g, Draw))))
	}
	if g.Hints {
		buttons = append(buttons, button(v.Text("button.hint"), discordgo.SecondaryButton, on(g, AskHint)))
	}
	if g.CanSwap() && !g.ComputerToMove() {
		buttons = append(buttons, button(v.Text("button.swap"), discordgo.PrimaryButton, on(g, Swap)))
	}
	return row(buttons...)
}

func enabledIf(enabled bool, b reply.Component) reply.Component {
	b.Disabled = !enabled
	return b
}

func (v Voice) afterGame(g game.Game) reply.Component {
	var buttons []reply.Component
	if g.CanRematch() {
		buttons = append(buttons, button(v.Text("button.rematch"), discordgo.PrimaryButton, on(g, Rematch)))
	}
	buttons = append(buttons, button(v.Text("button.review"), discordgo.SecondaryButton, on(g, Review)))
	if level := g.NextLevel(); level != 0 {
		buttons = append(buttons, button(v.Fill("button.next_level", locale.Args{"Level": v.level(level)}), discordgo.SuccessButton, on(g, NextLevel)))
	}
	return row(buttons...)
}
