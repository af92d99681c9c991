package view

import (
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

var pings = map[game.PingReason]locale.Key{
	game.ChallengeAccepted: "ping.accepted",
	game.YourMove:          "ping.your_move",
	game.Reminder:          "ping.your_move",
	game.RematchOffered:    "ping.rematch",
}

// Ping calls a player to a game's board.
func Ping(g game.Game, board game.MessageID) reply.Message {
	v := In(g.Language)
	mark := g.MarkOf(g.Ping.User)
	line := v.Fill(pings[g.Ping.Reason], locale.Args{
		"User": v.name(g.Player(mark)), "Opponent": v.name(g.Player(mark.Opponent())), "When": countdown(g.Deadline),
	})
	return message(text(line + " " + link(g.Place, board)))
}

// link leads to a message or, if that is 0, to its channel. Discord shows it as the channel's name.
func link(place game.Place, message game.MessageID) string {
	address := "https://discord.com/channels/@me/"
	if place.Guild != 0 {
		address = "https://discord.com/channels/" + ID(place.Guild) + "/"
	}
	if message == 0 {
		return address + ID(place.Channel)
	}
	return address + ID(place.Channel) + "/" + ID(message)
}
