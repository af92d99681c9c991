package view

import (
	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

var pings = map[game.PingReason]locale.Key{
	game.ChallengeAccepted: "ping.accepted",
	game.YourMove:          "ping.your_move",
	game.Reminder:          "ping.your_move",
	game.RematchOffered:    "ping.rematch",
	game.Challenged:        "ping.challenged",
	game.Started:           "ping.started",
}

// Ping calls a player to a game's board. It is a plain message, since a phone's notification shows nothing of a V2 one.
func Ping(g game.Game, board game.MessageID) reply.Message {
	v := In(g.Language)
	key, mark := pings[g.Ping.Reason], g.MarkOf(g.Pinged()[0])
	if len(g.Pinged()) > 1 {
		key = "ping.started_both"
	}
	line := v.Fill(key, locale.Args{
		"User": v.mentionOf(g.Player(mark)), "Opponent": v.name(g.Player(mark.Opponent())), "When": countdown(g.Deadline),
		"Other": v.mentionOf(g.Player(mark.Opponent())),
	})
	open := reply.Component{Type: discordgo.ButtonComponent, Style: discordgo.LinkButton, Label: v.Text("ping.open"), URL: link(g.Place, board)}
	return reply.Message{Content: line, Components: []reply.Component{row(open)}}
}

// MadePrivate replaces a card or a board that Discord showed only to the user who asked for it.
func (v Voice) MadePrivate() reply.Message { return message(text(v.Text("access.made_private"))) }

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
