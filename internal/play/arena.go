package play

import (
	"context"
	"errors"
	"time"

	"tttbot/board"
	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox"
	"tttbot/internal/outbox/message"
	"tttbot/internal/store"
)

// OpenArena stores a new arena in the asker's channel, for response to show its card.
// The caller checks that the asker is a manager.
func (s *Service) OpenArena(ctx context.Context, asker Asker, rules board.Rules, duration time.Duration, response *outbox.Response) (a arena.Arena, err error) {
	err = s.Store.Update(ctx, func(tx *store.Tx) error {
		settings, err := tx.Settings(asker.Place.Guild)
		if err != nil {
			return err
		}
		if err := arena.CheckPlace(asker.Place, settings); err != nil {
			return err
		}
		other, err := tx.UnfinishedArena(asker.Place.Channel)
		if err != nil {
			return err
		}
		if other != 0 {
			return arena.OccupiedError{By: other}
		}
		if a, err = arena.New(arena.ID(s.newID()), asker.Place, rules, duration, s.Now()); err != nil {
			return err
		}
		a.Locale = asker.PlaceLocale
		if err := s.storeArena(tx, arena.Arena{}, a); err != nil {
			return err
		}
		return s.Outbox.Update(tx, outbox.Change{Key: message.ArenaCardOf(a.ID), Place: a.Place, Visible: true, Live: true, Response: response})
	})
	return a, err
}

// JoinArena adds the asker to an arena, if the server's settings let them play.
func (s *Service) JoinArena(ctx context.Context, asker Asker, id arena.ID) error {
	if err := s.Admit(ctx, asker); err != nil {
		return err
	}
	settings, err := s.Store.Settings(ctx, asker.Place.Guild)
	if err != nil {
		return err
	}
	return s.changeArena(ctx, id, func(a arena.Arena) (arena.Arena, error) {
		if asker.Place.Channel == a.Place.Channel && arena.CheckPlace(asker.Place, settings) == nil {
			a.Place = asker.Place // The bot may have gained or lost the permission to use threads.
		}
		return a.Join(asker.Person, s.Now())
	})
}

// LeaveArena stops user from being paired again.
func (s *Service) LeaveArena(ctx context.Context, user game.UserID, id arena.ID) error {
	return s.changeArena(ctx, id, func(a arena.Arena) (arena.Arena, error) { return a.Leave(user) })
}

// StopArena ends an arena early. The caller checks that the user is a manager.
func (s *Service) StopArena(ctx context.Context, id arena.ID) error {
	return s.changeArena(ctx, id, func(a arena.Arena) (arena.Arena, error) { return a.Stop(s.Now()) })
}

// forgetInArenas removes user from every arena, or refuses with [game.ErrStillPlaying].
func (s *Service) forgetInArenas(tx *store.Tx, user game.UserID) error {
	ids, err := tx.ArenasNaming(user)
	if err != nil {
		return err
	}
	for _, id := range ids {
		switch err := s.changeArenaIn(tx, id, func(a arena.Arena) (arena.Arena, error) { return a.Forget(user) }); {
		case errors.Is(err, arena.ErrPlaying):
			return game.ErrStillPlaying
		case failed(err):
			return err
		}
	}
	return nil
}

// changeArena stores what edit makes of an arena, and has the card show it.
func (s *Service) changeArena(ctx context.Context, id arena.ID, edit func(arena.Arena) (arena.Arena, error)) error {
	return s.Store.Update(ctx, func(tx *store.Tx) error { return s.changeArenaIn(tx, id, edit) })
}

func (s *Service) changeArenaIn(tx *store.Tx, id arena.ID, edit func(arena.Arena) (arena.Arena, error)) error {
	before, err := tx.Arena(id)
	if err != nil {
		return err
	}
	a, err := edit(before)
	if err != nil {
		return err
	}
	return s.saveArena(tx, before, a)
}

// saveArena leaves a finished arena's card as it is, so that it never names a second winner.
func (s *Service) saveArena(tx *store.Tx, before, a arena.Arena) error {
	if err := s.storeArena(tx, before, a); err != nil || before.Phase == arena.Finished {
		return err
	}
	return s.Outbox.Update(tx, outbox.Change{
		Key: message.ArenaCardOf(a.ID), Place: a.Place, Visible: !a.LooksLike(before), Live: true, Delay: arena.CardDelay, Batched: true,
	})
}

// storeArena stores an arena and sets its timer. before is zero for a new one.
func (s *Service) storeArena(tx *store.Tx, before, a arena.Arena) error {
	if err := tx.SaveArena(before, a); err != nil {
		return err
	}
	return s.Jobs.Schedule(tx, job.Job{Key: job.Key{Kind: job.ArenaTimer, Subject: int64(a.ID)}, Guild: a.Place.Guild, Due: a.Due()})
}
