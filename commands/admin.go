package commands

import (
	"context"
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/game"
)

func adminCommands() []command {
	enabled := []option{{name: "enabled", kind: switchOption, required: true}}
	player := []option{{name: "player", kind: userOption, required: true}}
	textChannels := []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
	placesToPlay := append([]discordgo.ChannelType{
		discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildStageVoice, discordgo.ChannelTypeGuildForum,
		discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread, discordgo.ChannelTypeGuildNewsThread,
	}, textChannels...)

	return []command{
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
		{name: "language", run: editing(setLanguage), options: []option{{name: "language", kind: textOption, languages: true}}},
		{name: "hints", run: editing(setHints), options: enabled},
		{name: "emoji", run: (*Handler).setEmoji, options: []option{
			{name: "x", kind: textOption, max: 64}, {name: "o", kind: textOption, max: 64},
		}},
		{name: "announce", run: editing(setAnnounce), options: []option{{name: "channel", kind: channelOption, channels: textChannels}}},
		{name: "activity", run: (*Handler).activity},
		{name: "block", run: editing(block), options: player},
		{name: "unblock", run: editing(unblock), options: player},
		{name: "end", run: (*Handler).endGame, options: player},
		{name: "erase", run: (*Handler).askErase, options: player},
		{name: "reset", run: (*Handler).askReset},
		{name: "arena", run: (*Handler).openArena, options: arenaOptions()},
	}
}

func seconds(d time.Duration) int { return int(d / time.Second) }

func (h *Handler) endGame(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.store.RunningGame(ctx, r.Place.Channel, r.person("player").ID)
	if errors.Is(err, game.ErrNoGame) {
		return reply.Reply{}, game.ErrNotPlaying
	}
	if err != nil {
		return reply.Reply{}, err
	}
	if g, err = h.play.Act(ctx, g.ID, r.ID, game.Stop{}, nil); err != nil {
		return reply.Reply{}, err
	}
	return h.besideBoard(r, g, private(r.voice().Stopped())), nil
}

// activity defers, since a month of a large server takes a while to count.
func (h *Handler) activity(_ context.Context, r request) (reply.Reply, error) {
	return h.later(r, reply.Reply{Kind: reply.Defer}, func(ctx context.Context) (reply.Message, error) {
		var counts []game.Activity
		for _, span := range game.ActivitySpans() {
			activity, err := h.store.Activity(ctx, r.Place.Community(), h.now(), span)
			if err != nil {
				return reply.Message{}, err
			}
			counts = append(counts, activity)
		}
		return r.voice().Activity(counts), nil
	}), nil
}
