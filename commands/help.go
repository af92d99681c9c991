package commands

import (
	"context"

	"tttbot/commands/reply"
	"tttbot/commands/view"
)

func helpFeature() feature {
	return feature{
		commands: []command{{name: "help", run: (*Handler).help}},
		buttons: []button{
			{view.NewGame, anyone, running("ttt new")},
			{view.OpenPuzzle, anyone, running("ttt puzzle")},
			{view.ListCommands, anyone, (*Handler).listCommands},
		},
	}
}

// running returns the handler of a button that runs a command with no options.
func running(command string) buttonHandler {
	return func(h *Handler, ctx context.Context, c click) (reply.Reply, error) {
		typed := c.request
		typed.name, typed.message = command, 0
		return h.runCommand(ctx, typed)
	}
}

func (h *Handler) help(_ context.Context, r request) (reply.Reply, error) {
	return private(r.voice().HelpCard(r.Manager)), nil
}

// listCommands lists each of the players' commands. Managers also get one line for all of theirs.
func (h *Handler) listCommands(_ context.Context, c click) (reply.Reply, error) {
	var topics []view.Topic
	for _, family := range h.table {
		switch {
		case !family.managers:
			for _, command := range family.commands {
				topics = append(topics, view.Topic{family.name, command.name})
			}
		case c.Manager:
			topics = append(topics, view.Topic{family.name})
		}
	}
	return private(c.voice().Help(topics)), nil
}
