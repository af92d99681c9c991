package view

import (
	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// controls has the same buttons and labels all through a game, so that the row never wraps anew and
// moves the cells. Resign comes first, furthest from a right thumb.
func (v Voice) controls(g game.Game) reply.Component {
	buttons := []reply.Component{button(v.Text("button.resign"), discordgo.SecondaryButton, on(g, AskResign))}
	switch {
	case g.AgainstComputer():
		buttons = append(buttons, enabledIf(g.CanUndo(), button(v.Text("button.undo"), discordgo.SecondaryButton, on(g, Undo))))
	case g.Arena == 0:
		canOffer := g.BothMoved() && g.Offer == board.Empty
		buttons = append(buttons, enabledIf(canOffer, button(v.Text("button.offer_draw"), discordgo.SecondaryButton, on(g, Draw))))
	}
	if g.Hints {
		buttons = append(buttons, button(v.Text("button.hint"), discordgo.SecondaryButton, on(g, AskHint)))
	}
	return row(buttons...)
}

// openChoice returns the button of a choice that is open only for now: the swap, or an offered draw.
func (v Voice) openChoice(g game.Game) (choice reply.Component, open bool) {
	switch {
	case g.CanSwap() && !g.ComputerToMove():
		return button(v.Text("button.swap"), discordgo.PrimaryButton, on(g, Swap)), true
	case g.Offer != board.Empty:
		accept := v.Text("button.accept") + " (" + g.Offer.Opponent().String() + ")"
		return button(accept, discordgo.PrimaryButton, on(g, Draw).with(1)), true // Its id must differ from that of Offer draw.
	default:
		return reply.Component{}, false
	}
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
	if g.Arena != 0 {
		buttons = append(buttons, v.standingsButton(g.Arena), v.leaveButton(g.Arena))
	}
	if level := g.NextLevel(); level != 0 {
		buttons = append(buttons, button(v.Fill("button.next_level", locale.Args{"Level": v.level(level)}), discordgo.SuccessButton, on(g, NextLevel)))
	}
	return row(buttons...)
}
