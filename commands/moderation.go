package commands

import (
	"context"
	"errors"
	"time"

	"tttbot/commands/reply"
	"tttbot/internal/game"
)

func moderationFeature() feature {
	return feature{admin: []command{
		{name: "activity", run: (*Handler).activity},
		{name: "block", run: editing(block), options: playerOption()},
		{name: "unblock", run: editing(unblock), options: playerOption()},
		{name: "end", run: (*Handler).endGame, options: playerOption()},
	}}
}

func playerOption() []option { return []option{{name: "player", kind: userOption, required: true}} }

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
	return h.replyAndUpdateBoard(r, g, private(r.voice().Stopped())), nil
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
