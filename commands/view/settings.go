package view

import (
	"cmp"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/emoji"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// maxListedBlocked is how many blocked members the settings name. They are the latest.
const maxListedBlocked = 40

// Settings shows a server's settings to an admin who is in the given place.
func (v Voice) Settings(s game.Settings, defaultClock time.Duration, here game.Place) reply.Message {
	cooldown, language, announce := v.Text("settings.off"), v.Text("settings.servers_own"), v.Text("settings.off")
	if s.Cooldown != 0 {
		cooldown = v.duration(s.Cooldown)
	}
	if s.Language != "" {
		language = locale.For(s.Language).Text("language")
	}
	if s.AnnounceIn != 0 {
		announce = channels(s.AnnounceIn)
	}
	setting := func(name locale.Key, value string) string { return "**" + v.Text(name) + "** · " + value }
	return message(text(
		heading(v.Text("settings.title")),
		setting("settings.channels", cmp.Or(channels(s.Channels...), v.Text("settings.all_channels"))),
		setting("settings.roles", cmp.Or(roles(s.Roles), v.Text("settings.everyone"))),
		setting("settings.blocked", v.blocked(s.Blocked)),
		setting("settings.threads", v.onOrOff(s.Threads)),
		v.threadFault(s, here),
		setting("settings.cooldown", cooldown),
		setting("settings.one_game", v.onOrOff(s.OneAtATime)),
		setting("settings.clock", v.duration(cmp.Or(s.Clock, defaultClock))),
		setting("settings.language", language),
		setting("settings.hints", v.onOrOff(!s.NoHints)),
		setting("settings.marks", string(cmp.Or(s.Emoji.X, "X")+" "+cmp.Or(s.Emoji.O, "O"))),
		setting("settings.announce", announce),
		small(v.Text("settings.note")),
	))
}

func (v Voice) blocked(users []game.UserID) string {
	if unlisted := len(users) - maxListedBlocked; unlisted > 0 {
		return mentions("<@", users[unlisted:]) + " " + v.Count("list.more", unlisted, nil)
	}
	return cmp.Or(mentions("<@", users), v.Text("settings.nobody"))
}

var threadFaults = map[game.ThreadFault]locale.Key{
	game.ThreadsForbidden:  "thread.forbidden",
	game.ThreadsImpossible: "thread.impossible",
	game.TooManyThreads:    "thread.too_many",
	game.ThreadRefused:     "thread.refused",
}

// threadFault says why a game here would have no thread or, failing that, why the last one elsewhere had none.
func (v Voice) threadFault(s game.Settings, here game.Place) string {
	fault, where := s.ThreadFault, s.ThreadFaultIn
	if faultHere := s.ThreadFaultAt(here); faultHere != game.NoThreadFault && s.Allows(here) {
		fault, where = faultHere, here.Channel
	}
	if fault == game.NoThreadFault {
		return ""
	}
	return "⚠️ " + v.Fill(threadFaults[fault], locale.Args{"Channel": channels(where)})
}

func (v Voice) onOrOff(on bool) string {
	if on {
		return v.Text("settings.on")
	}
	return v.Text("settings.off")
}

// EmojiPreview puts emoji on buttons, as a board would, for Discord to accept or reject.
func (v Voice) EmojiPreview(faces game.BySide[emoji.Emoji]) reply.Message {
	var buttons []reply.Component
	for _, mark := range []board.Mark{board.X, board.O} {
		cell := marked(button("", discordgo.SecondaryButton, Button{Verb: label, Arg: int(mark)}), mark, faces)
		buttons = append(buttons, enabledIf(false, cell))
	}
	return message(text(v.Text("working")), row(buttons...))
}

func channels(ids ...game.ChannelID) string { return mentions("<#", ids) }

func roles(ids []game.RoleID) string { return mentions("<@&", ids) }

func mentions[T ~int64](prefix string, ids []T) string {
	all := make([]string, len(ids))
	for n, id := range ids {
		all[n] = prefix + ID(id) + ">"
	}
	return join(" ", all...)
}
