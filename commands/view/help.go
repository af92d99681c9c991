package view

import (
	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/locale"
)

// Topic is one command in the help.
type Topic struct {
	Command     string
	Description locale.Key
}

// Help explains the game and lists topics.
func (v Voice) Help(topics []Topic) reply.Message {
	commands := make([]string, len(topics))
	for n, topic := range topics {
		commands[n] = "`" + topic.Command + "` " + v.Text(topic.Description)
	}
	largest, _ := board.NewGrid(board.MaxSide, board.MaxSide) // The size is within the limits.
	return message(
		text(heading(v.Text("help.title")), v.Text("help.rules"), v.Text("help.computer")),
		text(commands...),
		text(small(v.Fill("help.orders", locale.Args{"Number": largest.FillOrders().String()}))),
	)
}
