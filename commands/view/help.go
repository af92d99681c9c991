package view

import (
	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/locale"
)

// Topic is the path of a command, such as {"ttt", "new"}.
type Topic []string

// Help explains the game and lists topics.
func (v Voice) Help(topics []Topic) reply.Message {
	commands := make([]string, len(topics))
	for n, topic := range topics {
		commands[n] = "`/" + join(" ", topic...) + "` " + v.Text(locale.Key(join(".", topic...)))
	}
	largest, _ := board.NewGrid(board.MaxSide, board.MaxSide) // The size is within the limits.
	return message(
		text(heading(v.Text("help.title")), v.Text("help.start"), v.Text("help.puzzle"), v.Text("help.rules")),
		text(commands...),
		text(small(v.Fill("help.orders", locale.Args{"Number": grouped(largest.FillOrders().String())}))),
	)
}

// grouped sets thousands apart with narrow spaces, which every language reads the same way.
func grouped(digits string) string {
	if len(digits) <= 3 {
		return digits
	}
	return grouped(digits[:len(digits)-3]) + "\u202f" + digits[len(digits)-3:]
}
