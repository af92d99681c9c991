package commands

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/emoji"
	"tttbot/internal/game"
)

func settingsFeature() feature {
	enabled := []option{{name: "enabled", kind: switchOption, required: true}}
	textChannels := []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
	placesToPlay := append([]discordgo.ChannelType{
		discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildStageVoice, discordgo.ChannelTypeGuildForum,
		discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread, discordgo.ChannelTypeGuildNewsThread,
	}, textChannels...)

	return feature{admin: []command{
		{name: "show", run: (*Handler).showSettings},
		{name: "channels", run: editing(editChannels), options: []option{
			{name: "add", kind: channelOption, channels: placesToPlay},
			{name: "remove", kind: channelOption}, // Any kind, since an earlier version let admins add any.
			{name: "clear", kind: switchOption},
		}},
		{name: "roles", run: editing(editRoles), options: []option{
			{name: "add", kind: roleOption}, {name: "remove", kind: roleOption}, {name: "clear", kind: switchOption},
		}},
		{name: "threads", run: editing(setThreads), options: enabled},
		{name: "cooldown", run: editing(setCooldown), options: []option{
			{name: "seconds", kind: numberOption, required: true, max: seconds(game.MaxCooldown)},
		}},
		{name: "one-game", run: editing(setOneGame), options: enabled},
		{name: "clock", run: editing(setClock), options: []option{
			{name: "seconds", kind: numberOption, min: seconds(game.MinClock), max: seconds(game.DailyClock)},
		}},
		{name: "defaults", run: editing(setDefaults), options: newGameOptionsNamed("rows", "cols", "length", "shape", "pace")},
		{name: "language", run: editing(setLanguage), options: []option{{name: "language", kind: textOption, languages: true}}},
		{name: "hints", run: editing(setHints), options: enabled},
		{name: "emoji", run: (*Handler).setEmoji, options: []option{
			{name: "x", kind: textOption, max: 64}, {name: "o", kind: textOption, max: 64},
		}},
	}}
}

// settingsEdit changes a server's settings as a command asks, or says why not.
type settingsEdit func(*game.Settings, request) error

// editing returns the handler of a command that edits the settings and then shows them.
func editing(edit settingsEdit) commandHandler {
	return func(h *Handler, ctx context.Context, r request) (reply.Reply, error) {
		message, err := h.editSettings(ctx, r, edit)
		return private(message), err
	}
}

func (h *Handler) editSettings(ctx context.Context, r request, edit settingsEdit) (reply.Message, error) {
	settings, err := h.play.EditSettings(ctx, r.Place.Guild, func(s *game.Settings) error { return edit(s, r) })
	if err != nil {
		return reply.Message{}, err
	}
	return h.settingsMessage(ctx, r, settings)
}

func (h *Handler) settingsMessage(ctx context.Context, r request, settings game.Settings) (reply.Message, error) {
	blocked, err := h.store.People(ctx, r.Place.Community(), view.ListedBlocked(settings))
	if err != nil {
		return reply.Message{}, err
	}
	overview, err := h.seasonOverview(ctx, r.Place.Guild)
	return r.voice().Settings(settings, blocked, overview, h.play.MoveTimeout, r.Place), err
}

func (h *Handler) showSettings(ctx context.Context, r request) (reply.Reply, error) {
	settings, err := h.store.Settings(ctx, r.Place.Guild)
	if err != nil {
		return reply.Reply{}, err
	}
	m, err := h.settingsMessage(ctx, r, settings)
	return private(m), err
}

func listEdit[T game.ChannelID | game.RoleID](o options) game.ListEdit[T] {
	return game.ListEdit[T]{Clear: o.on("clear"), Remove: parseID[T](o.text("remove")), Add: parseID[T](o.text("add"))}
}

func editChannels(s *game.Settings, r request) (err error) {
	s.Channels, err = listEdit[game.ChannelID](r.options).Apply(s.Channels, game.MaxAllowed)
	return err
}

func editRoles(s *game.Settings, r request) (err error) {
	s.Roles, err = listEdit[game.RoleID](r.options).Apply(s.Roles, game.MaxAllowed)
	return err
}

func setThreads(s *game.Settings, r request) error {
	s.Threads, s.ThreadFault, s.ThreadFaultIn = r.options.on("enabled"), game.NoThreadFault, 0
	return nil
}

func setCooldown(s *game.Settings, r request) error {
	s.Cooldown = r.options.seconds("seconds")
	return nil
}

func setOneGame(s *game.Settings, r request) error {
	s.OneAtATime = r.options.on("enabled")
	return nil
}

func setClock(s *game.Settings, r request) error {
	s.Clock = r.options.seconds("seconds")
	return nil
}

// setDefaults leaves alone the board or the pace if it is not named. Naming neither resets both.
func setDefaults(s *game.Settings, r request) (err error) {
	if len(r.options) == 0 {
		s.Board, s.Pace = board.Rules{}, 0
	}
	if r.options.has("pace") {
		s.Pace = r.options.seconds("pace")
	}
	if r.options.namesBoard() {
		s.Board, err = r.options.board()
	}
	return err
}

func setLanguage(s *game.Settings, r request) error {
	s.Language = r.options.text("language")
	return nil
}

func setHints(s *game.Settings, r request) error {
	s.NoHints = !r.options.on("enabled")
	return nil
}

// editEmoji leaves alone a mark that is not named. A mark's own letter removes its emoji, and naming neither removes both.
func editEmoji(s *game.Settings, r request) error {
	if len(r.options) == 0 {
		s.Emoji = game.BySide[emoji.Emoji]{}
	}
	for _, mark := range []board.Mark{board.X, board.O} {
		option, given := r.options.find(strings.ToLower(mark.String()))
		if !given {
			continue
		}
		chosen, err := emoji.Parse(option.Text)
		if err != nil && !strings.EqualFold(strings.TrimSpace(option.Text), mark.String()) {
			return err
		}
		s.Emoji = s.Emoji.With(mark, chosen)
	}
	return game.CheckEmoji(s.Emoji)
}

// setEmoji first shows the emoji on buttons, and stores them only if Discord accepts that.
func (h *Handler) setEmoji(ctx context.Context, r request) (reply.Reply, error) {
	settings, err := h.store.Settings(ctx, r.Place.Guild)
	if err == nil {
		err = editEmoji(&settings, r)
	}
	if err != nil {
		return reply.Reply{}, err
	}
	return h.respond(r, twoSteps{
		first: private(r.voice().EmojiPreview(settings.Emoji)), ifRejected: emoji.ErrInvalid,
		then: func(ctx context.Context) (reply.Reply, error) {
			stored, err := h.editSettings(ctx, r, editEmoji)
			return revise(stored), err
		},
	}), nil
}
