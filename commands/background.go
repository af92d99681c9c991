package commands

import (
	"context"
	"errors"
	"time"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/store"
)

// This file holds the calls that package bot makes without an interaction to answer.

// replayWindow is how long an interaction's id is remembered. An older signed request is refused for its age.
const replayWindow = 15 * time.Minute

// Sweep starts the work that is due in one shard. Call it every second, and only while the
// shard's players can be heard: a longer gap is given back to their clocks. The work
// runs in the background, so no tasks are returned.
func (h *Handler) Sweep(ctx context.Context, shard, shards int) ([]reply.Task, error) {
	heard, now := store.Shard{Index: shard, Total: shards}, h.now()
	if err := h.play.RecordHeartbeat(ctx, heard); err != nil {
		return nil, err
	}
	return nil, errors.Join(h.outbox.Sweep(ctx, heard), h.play.Jobs.Sweep(ctx, heard, now))
}

// Flush finishes what background work it can before ctx ends, and stops the rest. Call it once, at shutdown.
func (h *Handler) Flush(ctx context.Context) {
	h.outbox.Close(ctx)
	h.play.Jobs.Close()
}

// Claim reports whether no process has seen the interaction before.
func (h *Handler) Claim(ctx context.Context, interactionID string) (bool, error) {
	now := h.now()
	return h.store.ClaimInteraction(ctx, parseID[int64](interactionID), now, now.Add(-replayWindow))
}

// Tidy takes the complete list of the bot's servers, and erases those that removed it long ago.
func (h *Handler) Tidy(ctx context.Context, guildIDs []string) error {
	present := make(map[game.GuildID]bool, len(guildIDs))
	for _, id := range guildIDs {
		present[parseID[game.GuildID](id)] = true
	}
	return h.play.Tidy(ctx, present, func(guild game.GuildID) (bool, error) {
		return h.discord.HasCommandsIn(ctx, discord.ID(guild))
	})
}
