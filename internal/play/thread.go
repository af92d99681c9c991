package play

import (
	"context"
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox/message"
	"tttbot/internal/store"
)

const (
	// threadWait is how long the bot keeps trying to start a thread before the game is played in the channel.
	threadWait = time.Minute
	// threadPause is the wait before another try.
	threadPause = time.Second
)

// startThread starts a thread from the game's message, and moves the game there. Discord
// allows one thread for each message, so a repeated request cannot make a second.
func (s *Service) startThread(ctx context.Context, key job.Key) error {
	g, err := s.Store.Game(ctx, game.ID(key.Subject))
	if errors.Is(err, game.ErrNotFound) || err == nil && g.Thread != game.ThreadWanted {
		return s.Store.Update(ctx, func(tx *store.Tx) error { return s.Jobs.Schedule(tx, job.Job{Key: key}) })
	}
	if err != nil {
		return err
	}
	card, _, err := s.Store.Message(ctx, message.MainOf(g.ID))
	if err != nil || card.ID == 0 { // The next sweep tries again, once the message has been posted.
		return err
	}

	thread, failure := s.Discord.StartThread(ctx, discord.ID(card.Channel), discord.ID(card.ID), g.ThreadName(), g.ThreadIdleTime())
	refused := errors.Is(failure, reply.ErrUnreachable) || errors.Is(failure, reply.ErrRejected)
	retryAt := s.Now().Add(threadPause)
	if limit, limited := errors.AsType[discord.RateLimitError](failure); limited {
		retryAt = limit.Until
	}
	if failure != nil && !refused && retryAt.Sub(g.HeldSince) < threadWait {
		return s.Store.Update(ctx, func(tx *store.Tx) error {
			return s.Jobs.Schedule(tx, job.Job{Key: key, Guild: g.Place.Guild, Due: retryAt})
		})
	}
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		if err := s.settleThread(tx, g.ID, game.ChannelID(thread), threadFault(failure)); err != nil {
			return err
		}
		return s.Jobs.Schedule(tx, job.Job{Key: key})
	})
}

func (s *Service) settleThread(tx *store.Tx, id game.ID, thread game.ChannelID, fault game.ThreadFault) error {
	g, err := tx.Game(id)
	if err != nil || g.Thread != game.ThreadWanted {
		return err
	}
	settings, err := tx.Settings(g.Place.Guild)
	if err != nil {
		return err
	}
	if fault != game.NoThreadFault {
		if _, err := s.save(tx, g, g.StayInChannel(), nil); err != nil {
			return err
		}
		return s.recordThreadFault(tx, settings, g.Place, fault)
	}
	if _, err := s.save(tx, g, g.MoveToThread(thread), nil); err != nil || settings.ThreadFaultIn != g.Place.Channel {
		return err
	}
	_, err = tx.EditSettings(g.Place.Guild, func(settings *game.Settings) error {
		settings.ThreadFault, settings.ThreadFaultIn = game.NoThreadFault, 0
		return nil
	})
	return err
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

// recordThreadFault keeps the reason why a game has no thread, for the server's admins to see.
func (s *Service) recordThreadFault(tx *store.Tx, settings game.Settings, place game.Place, fault game.ThreadFault) error {
	if fault == game.NoThreadFault || fault == settings.ThreadFault && place.Channel == settings.ThreadFaultIn {
		return nil
	}
	_, err := tx.EditSettings(place.Guild, func(settings *game.Settings) error {
		settings.ThreadFault, settings.ThreadFaultIn = fault, place.Channel
		return nil
	})
	return err
}
