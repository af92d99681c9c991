package view

import (
	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/game"
)

// AnalyzeButton opens a finished game on an analysis board of the user's own.
func (v Voice) AnalyzeButton(g game.Game) reply.Component {
	return button(v.Text("button.analyze"), discordgo.SecondaryButton, on(g, Analyze))
}
