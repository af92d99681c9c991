package commands

import (
	"context"
	"time"

	"tttbot/commands/reply"
	"tttbot/internal/game"
)

func moderationFeature() feature {
	return feature{admin: []command{
		{name: "activity", run: (*Handler).activity},
		{name: "block", run: (*Handler).block, options: playerOption()},
		{name: "unblock", run: editing(unblock), options: playerOption()},
		{name: "end", run: (*Handler).endGame, options: playerOption()},
	}}
}

func playerOption() []option { return []option{{name: "player", kind: userOption, required: true}} }

func seconds(d time.Duration) int { return int(d / time.Second) }

func (h *Handler) endGame(ctx context.Context, r request) (reply.Reply, error) {
	g, err := h.play.End(ctx, r.Asker, r.person("player").ID)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.replyAndUpdateBoard(r, g, private(r.voice().Ended(g))), nil
}

// block responds with the settings, and with what became of the player's games.
func (h *Handler) block(ctx context.Context, r request) (reply.Reply, error) {
	player := r.person("player")
	if player.ID == h.self.ID {
		return reply.Reply{}, game.ErrBlockingBot
	}
	games, err := h.play.GamesIn(ctx, r.Place.Guild, player.ID)
	if err != nil {
		return reply.Reply{}, err
	}
	settings, err := h.play.Block(ctx, r.Place.Guild, player)
	if err != nil {
		return reply.Reply{}, err
	}
	m, err := h.settingsMessage(ctx, r, settings)
	m.Components = append(m.Components, r.voice().BlockedNote(player, games))
	return private(m), err
}

func unblock(s *game.Settings, r request) (err error) {
	s.Blocked, err = game.ListEdit[game.UserID]{Remove: r.person("player").ID}.Apply(s.Blocked, game.MaxBlocked)
	return err
}

// activity defers, since a month of a large server takes a while to count.
func (h *Handler) activity(_ context.Context, r request) (reply.Reply, error) {
	return h.respond(r, twoSteps{first: thinking(), then: func(ctx context.Context) (reply.Reply, error) {
		var counts []game.Activity
		for _, span := range game.ActivitySpans() {
			activity, err := h.store.Activity(ctx, r.Place.Community(), h.now(), span)
			if err != nil {
				return reply.Reply{}, err
			}
			counts = append(counts, activity)
		}
		return revise(r.voice().Activity(counts)), nil
	}}), nil
}
