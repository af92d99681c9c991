package commands

import (
	"context"

	"tttbot/commands/reply"
	"tttbot/commands/view"
)

func helpFeature() feature {
	return feature{commands: []command{{name: "help", run: (*Handler).help}}}
}

// help lists each of the players' commands. Managers also get one line for all of theirs.
func (h *Handler) help(_ context.Context, r request) (reply.Reply, error) {
	var topics []view.Topic
	for _, family := range h.table {
		switch {
		case !family.managers:
			for _, command := range family.commands {
				topics = append(topics, view.Topic{family.name, command.name})
			}
		case r.Manager:
			topics = append(topics, view.Topic{family.name})
		}
	}
	return private(r.voice().Help(topics)), nil
}
