package commands

import (
	"context"
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
)

const (
	// threadWait is how long the bot keeps trying to start a thread before the game is played in the channel.
	threadWait = time.Minute
	// threadPause is the wait before another try.
	threadPause = time.Second
)

// startThread is the job that starts a thread from a game's message. Discord allows
// one thread for each message, so a repeated request cannot make a second.
func (h *Handler) startThread(ctx context.Context, id game.ID) error {
	g, err := h.store.Game(ctx, id)
	if errors.Is(err, game.ErrNotFound) || err == nil && g.Thread != game.ThreadWanted {
		return h.play.SettleThread(ctx, id, 0, game.ThreadRefused) // The game waits for no thread, so this only ends the job.
	}
	if err != nil {
		return err
	}
	card, _, err := h.store.Message(ctx, message.MainOf(id))
	if err != nil || card.ID == 0 { // The next sweep tries again, once the message has been posted.
		return err
	}

	thread, failure := h.discord.StartThread(ctx, discord.ID(card.Channel), discord.ID(card.ID), view.ThreadName(g), g.ThreadIdleTime())
	retryAt := h.now().Add(threadPause)
	if limit, limited := errors.AsType[discord.RateLimitError](failure); limited {
		retryAt = limit.Until
	}
	if failure != nil && !refusedByDiscord(reply.Delivery{Err: failure}) && retryAt.Sub(g.HeldSince) < threadWait {
		return h.play.PostponeThread(ctx, g, retryAt)
	}
	return h.play.SettleThread(ctx, id, game.ChannelID(thread), threadFault(failure))
}

func threadFault(failure error) game.ThreadFault {
	if failure == nil {
		return game.NoThreadFault
	}
	switch discord.Code(failure) {
	case discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions:
		return game.ThreadsForbidden
	case discordgo.ErrCodeCannotExecuteActionOnThisChannelType:
		return game.ThreadsImpossible
	case discordgo.ErrCodeMaximumNumberOfActiveThreadsReached:
		return game.TooManyThreads
	default:
		return game.ThreadRefused
	}
}
