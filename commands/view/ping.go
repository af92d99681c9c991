package view

import (
	"slices"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// Pinging returns m, allowed to notify user.
func Pinging(m reply.Message, user game.UserID) reply.Message {
	m.Pings.Users = append(slices.Clip(m.Pings.Users), ID(user))
	return m
}

// Accepted calls back a challenger who may have looked away.
func Accepted(g game.Game) reply.Message {
	line := In(g.Language).Fill("ping.accepted", locale.Args{"Challenger": mention(g.Challenger), "Opponent": mention(g.Opponent)})
	return Pinging(message(text(line)), g.Challenger)
}

// YourMove calls the player to move in a daily game.
func YourMove(g game.Game) reply.Message {
	line := In(g.Language).Fill("ping.your_move", locale.Args{"User": mention(g.Mover()), "When": countdown(g.Deadline)})
	return Pinging(message(text(line)), g.Mover())
}
