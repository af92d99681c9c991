package commands

import (
	"context"
	"errors"
	"time"

	"tttbot/commands/reply"
	"tttbot/internal/game"
)

func adminCommands() []command {
	listOptions := func(kind optionKind) []option {
		return []option{{name: "add", kind: kind}, {name: "remove", kind: kind}, {name: "clear", kind: switchOption}}
	}
	enabled := []option{{name: "enabled", kind: switchOption, required: true}}

	return []command{
		{name: "show", run: (*Handler).showSettings},
		{name: "channels", options: listOptions(channelOption), run: editing(func(s *game.Settings, o options) (err error) {
			s.Channels, err = listEdit[game.ChannelID](o).Apply(s.Channels)
			return err
		})},
		{name: "roles", options: listOptions(roleOption), run: editing(func(s *game.Settings, o options) (err error) {
			s.Roles, err = listEdit[game.RoleID](o).Apply(s.Roles)
			return err
		})},
		{
			name:    "cooldown",
			options: []option{{name: "seconds", kind: numberOption, required: true, max: seconds(game.MaxCooldown)}},
			run:     setting(func(s *game.Settings, o options) { s.Cooldown = o.seconds("seconds") }),
		},
		{name: "one-game", options: enabled, run: setting(func(s *game.Settings, o options) { s.OneAtATime = o.on("enabled") })},
		{
			name:    "clock",
			options: []option{{name: "seconds", kind: numberOption, min: seconds(game.MinClock), max: seconds(game.DailyClock)}},
			run:     setting(func(s *game.Settings, o options) { s.Clock = o.seconds("seconds") }),
		},
		{
			name:    "language",
			options: []option{{name: "language", kind: textOption, languages: true}},
			run:     setting(func(s *game.Settings, o options) { s.Language = o.text("language") }),
		},
		{name: "hints", options: enabled, run: setting(func(s *game.Settings, o options) { s.NoHints = !o.on("enabled") })},
		{name: "emoji", run: (*Handler).setEmoji, options: []option{
			{name: "x", kind: textOption, max: 64},
			{name: "o", kind: textOption, max: 64},
		}},
		{name: "end", run: (*Handler).endGame, options: []option{{name: "player", kind: userOption, required: true}}},
		{name: "reset", run: (*Handler).askReset},
	}
}

func seconds(d time.Duration) int { return int(d / time.Second) }

func listEdit[T game.ChannelID | game.RoleID](o options) game.ListEdit[T] {
	return game.ListEdit[T]{Clear: o.on("clear"), Remove: parseID[T](o.text("remove")), Add: parseID[T](o.text("add"))}
}

// editing runs a command that edits the settings, and shows the result.
func editing(edit func(*game.Settings, options) error) commandHandler {
	return func(h *Handler, ctx context.Context, r request) (reply.Reply, error) {
		message, err := h.editSettings(ctx, r, func(s *game.Settings) error { return edit(s, r.options) })
		return private(message), err
	}
}

// setting is editing for an edit that cannot be refused.
func setting(set func(*game.Settings, options)) commandHandler {
	return editing(func(s *game.Settings, o options) error {
		set(s, o)
		return nil
	})
}

func (h *Handler) editSettings(ctx context.Context, r request, edit func(*game.Settings) error) (reply.Message, error) {
	settings, err := h.play.EditSettings(ctx, r.place.Guild, edit)
	return r.voice().Settings(settings, h.play.DefaultClock()), err
}

func (h *Handler) showSettings(ctx context.Context, r request) (reply.Reply, error) {
	settings, err := h.play.Settings(ctx, r.place.Guild)
	return private(r.voice().Settings(settings, h.play.DefaultClock())), err
}

// setEmoji stores emoji only after Discord has accepted them on a button.
func (h *Handler) setEmoji(_ context.Context, r request) (reply.Reply, error) {
	emoji, err := game.ParseEmoji(r.options.text("x"), r.options.text("o"))
	if err != nil {
		return reply.Reply{}, err
	}
	preview := h.later(r, private(r.voice().EmojiPreview(emoji)), func(ctx context.Context) (reply.Message, error) {
		return h.editSettings(ctx, r, func(s *game.Settings) error {
			s.Emoji = emoji
			return nil
		})
	})
	store := preview.Then
	preview.Then = func(ctx context.Context, sent reply.Delivery) []reply.Reply {
		if errors.Is(sent.Err, reply.ErrRejected) {
			return []reply.Reply{h.refuse(r, game.ErrBadEmoji)}
		}
		return store(ctx, sent)
	}
	return preview, nil
}

func (h *Handler) endGame(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.play.RunningGame(ctx, r.place.Channel, parseID[game.UserID](r.options.text("player")))
	if errors.Is(err, game.ErrNoGame) {
		return reply.Reply{}, game.ErrNotPlaying
	}
	if err != nil {
		return reply.Reply{}, err
	}
	if g, err = h.play.Act(ctx, g, r.User, game.Stop{}); err != nil {
		return reply.Reply{}, err
	}
	return andThen(private(r.voice().Stopped()), h.showElsewhere(r, g)), nil
}

func (h *Handler) askReset(_ context.Context, r request) (reply.Reply, error) {
	return private(r.voice().AskReset()), nil
}

func (h *Handler) confirmReset(r request) (reply.Reply, error) {
	if !r.Manager {
		return reply.Reply{}, game.ErrNotManager
	}
	return h.later(r, update(r.voice().Working()), func(ctx context.Context) (reply.Message, error) {
		return r.voice().Reset(), h.play.ResetRecords(ctx, r.place)
	}), nil
}
