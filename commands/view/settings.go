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
	"tttbot/internal/season"
)

// maxListedBlocked is how many blocked members the settings name.
const maxListedBlocked = 10

// ListedBlocked returns the blocked members whom [Voice.Settings] has room to name. They are the latest.
func ListedBlocked(s game.Settings) []game.UserID {
	return s.Blocked[max(len(s.Blocked)-maxListedBlocked, 0):]
}

// Settings shows a server's settings to an admin who is in the given place. blocked are the [ListedBlocked] with their names.
func (v Voice) Settings(s game.Settings, blocked []game.Person, overview season.Overview, defaultClock time.Duration, here game.Place) reply.Message {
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
		setting("settings.blocked", v.blocked(blocked, len(s.Blocked))),
		setting("settings.threads", v.onOrOff(s.Threads)),
		v.threadFault(s, here),
		setting("settings.cooldown", cooldown),
		setting("settings.one_game", v.onOrOff(s.OneAtATime)),
		setting("settings.clock", v.duration(cmp.Or(s.Clock, defaultClock))),
		setting("settings.defaults", v.defaults(s, defaultClock)),
		setting("settings.language", language),
		setting("settings.hints", v.onOrOff(!s.NoHints)),
		setting("settings.marks", string(cmp.Or(s.Emoji.X, "X")+" "+cmp.Or(s.Emoji.O, "O"))),
		setting("settings.announce", announce),
		v.seasonSetting(overview),
		small(v.Text("settings.note")),
	))
}

func (v Voice) blocked(listed []game.Person, total int) string {
	var names []string
	for _, person := range listed {
		names = append(names, v.name(person))
	}
	if total > len(listed) {
		names = append(names, v.Count("list.more", total-len(listed), nil))
	}
	return cmp.Or(join(", ", names...), v.Text("settings.nobody"))
}

// BlockedNote tells an admin what blocking player has done, given the games and challenges that player had.
func (v Voice) BlockedNote(player game.Person, games []game.Game) reply.Component {
	const maxNamed = 5
	var playingIn []game.ChannelID
	var challenges, running string
	for _, g := range games {
		if g.Phase == game.Running {
			playingIn = append(playingIn, g.Place.Channel)
			running = v.Fill("block.games", locale.Args{"Channels": channels(playingIn[:min(len(playingIn), maxNamed)]...)})
		} else {
			challenges = v.Text("block.challenges")
		}
	}
	return text(v.Fill("block.done", locale.Args{"User": v.name(player)}), challenges, cmp.Or(running, v.Text("block.no_game")))
}

// Ended tells an admin that they ended a game or a challenge.
func (v Voice) Ended(g game.Game) reply.Message {
	if g.Phase == game.Closed {
		return v.note("end.challenge")
	}
	return v.Stopped()
}

// defaults describes what a challenge offers if it names no board and no pace.
func (v Voice) defaults(s game.Settings, defaultClock time.Duration) string {
	return v.variant(cmp.Or(s.Board, board.Variants()[0])) + " · " + v.duration(cmp.Or(s.Pace, s.Clock, defaultClock))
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
