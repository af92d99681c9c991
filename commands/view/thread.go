package view

import (
	"cmp"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// ThreadLink is what the channel shows of a game that is played in a thread: the way there, and later the result.
func ThreadLink(g game.Game) reply.Message {
	v := In(g.Language)
	lines := []string{v.Fill("thread.players", v.players(g)) + " · " + v.variant(g.Board.Rules())}
	switch {
	case g.InMatch():
		lines = append(lines, v.matchResult(g, cmp.Or(g.MatchResult(), g.LaterResult)))
	case g.Phase == game.Finished:
		lines = append(lines, "**"+v.result(g)+"**")
	}
	if g.Thread == game.ThreadWanted {
		return message(text(append(lines, v.Text("thread.starting"))...))
	}
	return message(text(append(lines, v.Fill("thread.link", locale.Args{"Thread": channels(g.Place.Channel)}))...))
}
