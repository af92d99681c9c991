package play

import (
	"context"
	"errors"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/store"
)

// SettleThread ends a game's wait for its thread, and the job that was to start it. The game
// moves to the thread or, after a fault, stays in its channel.
func (s *Service) SettleThread(ctx context.Context, id game.ID, thread game.ChannelID, fault game.ThreadFault) error {
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		if err := s.settleThread(tx, id, thread, fault); err != nil && !errors.Is(err, game.ErrNotFound) {
			return err
		}
		return s.Jobs.Schedule(tx, threadJob(game.Game{ID: id}, time.Time{}))
	})
}

// PostponeThread has the job that starts a game's thread run again later.
func (s *Service) PostponeThread(ctx context.Context, g game.Game, until time.Time) error {
	return s.Store.Update(ctx, func(tx *store.Tx) error { return s.Jobs.Schedule(tx, threadJob(g, until)) })
}

func threadJob(g game.Game, due time.Time) job.Job {
	return job.Job{Key: job.Key{Kind: job.StartThread, Subject: int64(g.ID)}, Guild: g.Place.Guild, Due: due}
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
