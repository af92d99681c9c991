package view

import (
	"cmp"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// ThreadName names a game's thread after its players. Discord shows it as plain text, and
// its limit of 100 characters holds two names of 32.
func ThreadName(g game.Game) string {
	name := func(p game.Person) string { return cmp.Or(displayName(p.Name), "?") }
	return name(g.Challenger) + " – " + name(g.Opponent) + " · " + g.Board.Rules().String()
}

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
