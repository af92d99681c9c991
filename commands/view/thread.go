package view

import (
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// ThreadLink is what the channel shows of a game that is played in a thread: the way there, and later the result.
func ThreadLink(g game.Game) reply.Message {
	v := In(g.Language)
	lines := []string{v.Fill("thread.players", v.players(g)) + " · " + v.variant(g.Board.Rules())}
	if g.Phase == game.Finished {
		result := v.result(g)
		if g.InMatch() {
			result = v.Fill("thread.first_game", locale.Args{"Result": result})
		}
		lines = append(lines, "**"+result+"**")
	}
	if g.Thread == game.ThreadWanted {
		return message(text(append(lines, v.Text("thread.starting"))...))
	}
	return message(text(append(lines, v.Fill("thread.link", locale.Args{"Thread": channels(g.Place.Channel)}))...))
}
