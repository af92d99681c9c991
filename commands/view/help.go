package view

import (
	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/locale"
)

// The verbs of the help card.
const (
	NewGame      Verb = "new"
	OpenPuzzle   Verb = "today"
	ListCommands Verb = "commands"
)

// Topic is the path of a command, such as {"ttt", "new"}.
type Topic []string

// HelpCard says how to play, and leads to the rest. It tells a server's admin how to start a season.
func (v Voice) HelpCard(admin bool) reply.Message {
	season := ""
	if admin {
		season = v.Text("help.season")
	}
	return message(text(heading(v.Text("help.title")), v.Text("help.rules")), text(v.Text("help.start")), text(season), row(
		button(v.Text("button.new_game"), discordgo.PrimaryButton, Button{Verb: NewGame}),
		button(v.Text("button.todays_puzzle"), discordgo.SecondaryButton, Button{Verb: OpenPuzzle}),
		button(v.Text("button.all_commands"), discordgo.SecondaryButton, Button{Verb: ListCommands}),
	))
}

// Help lists commands, each with its description.
func (v Voice) Help(topics []Topic) reply.Message {
	lines := []string{heading(v.Text("button.all_commands"))}
	for _, topic := range topics {
		lines = append(lines, "`/"+join(" ", topic...)+"` "+v.Text(locale.Key(join(".", topic...))))
	}
	return message(text(lines...))
}
