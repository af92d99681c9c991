package view

import (
	"cmp"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// Settings shows a server's settings to an admin.
func (v Voice) Settings(s game.Settings, defaultClock time.Duration) reply.Message {
	cooldown, language := v.Text("settings.off"), v.Text("settings.servers_own")
	if s.Cooldown != 0 {
		cooldown = v.duration(s.Cooldown)
	}
	if s.Language != "" {
		language = locale.For(s.Language).Text("language")
	}
	setting := func(name locale.Key, value string) string { return "**" + v.Text(name) + "** · " + value }
	return message(text(
		heading(v.Text("settings.title")),
		setting("settings.channels", cmp.Or(channels(s.Channels), v.Text("settings.all_channels"))),
		setting("settings.roles", cmp.Or(roles(s.Roles), v.Text("settings.everyone"))),
		setting("settings.cooldown", cooldown),
		setting("settings.one_game", v.onOrOff(s.OneAtATime)),
		setting("settings.clock", v.duration(cmp.Or(s.Clock, defaultClock))),
		setting("settings.language", language),
		setting("settings.hints", v.onOrOff(!s.NoHints)),
		setting("settings.marks", string(cmp.Or(s.Emoji.X, "X")+" "+cmp.Or(s.Emoji.O, "O"))),
		small(v.Text("settings.note")),
	))
}

func (v Voice) onOrOff(on bool) string {
	if on {
		return v.Text("settings.on")
	}
	return v.Text("settings.off")
}

// EmojiPreview puts emoji on buttons, as a board would, for Discord to accept or reject.
func (v Voice) EmojiPreview(emoji game.BySide[game.Emoji]) reply.Message {
	var buttons []reply.Component
	for _, mark := range []board.Mark{board.X, board.O} {
		cell := marked(button("", discordgo.SecondaryButton, Button{Verb: label, Arg: int(mark)}), mark, emoji)
		cell.Disabled = true
		buttons = append(buttons, cell)
	}
	return message(text(v.Text("working")), row(buttons...))
}

func channels(ids []game.ChannelID) string { return mentions("<#", ids) }

func roles(ids []game.RoleID) string { return mentions("<@&", ids) }

func mentions[T ~int64](prefix string, ids []T) string {
	all := make([]string, len(ids))
	for n, id := range ids {
		all[n] = prefix + ID(id) + ">"
	}
	return join(" ", all...)
}
