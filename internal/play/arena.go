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
	"tttbot/internal/season"
	"tttbot/internal/store"
)

// ArenaRequest is a single event, as a manager asks for it.
type ArenaRequest struct {
	Rules    board.Rules
	Duration time.Duration
	// Start is the time as it was typed, in the server's zone, or empty for now.
	Start string
}

// OpenArena stores a new arena in the asker's channel, for response to show its card.
// The caller checks that the asker is a manager.
func (s *Service) OpenArena(ctx context.Context, asker Asker, request ArenaRequest, response *outbox.Response) (a arena.Arena, err error) {
	err = s.Store.Update(ctx, func(tx *store.Tx) error {
		settings, err := tx.Settings(asker.Place.Guild)
		if err != nil {
			return err
		}
		if err := arena.CheckPlace(asker.Place, settings); err != nil {
			return err
		}
		if a, err = s.newArena(tx, asker, request); err != nil {
			return err
		}
		others, err := tx.ArenasIn(asker.Place)
		if err != nil {
			return err
		}
		for _, other := range others {
			if a.Overlaps(other, s.Now()) {
				return arena.OccupiedError{By: other.ID, Ending: other.Phase == arena.Ending}
			}
		}
		return s.addArena(tx, a, outbox.Change{Response: response})
	})
	return a, err
}

func (s *Service) newArena(tx *store.Tx, asker Asker, request ArenaRequest) (arena.Arena, error) {
	a, err := arena.New(arena.ID(s.newID()), asker.Place, request.Rules, request.Duration, s.Now())
	a.Locale = asker.PlaceLocale
	if err != nil || request.Start == "" {
		return a, err
	}
	current, err := tx.Season(asker.Place.Guild)
	if failed(err) {
		return a, err
	}
	start, err := season.ParseStart(request.Start, s.Now(), current.Zone)
	return a.ScheduledFor(start), err
}

// addArena stores a new arena. card says how its card is first shown.
func (s *Service) addArena(tx *store.Tx, a arena.Arena, card outbox.Change) error {
	if err := s.storeArena(tx, arena.Arena{}, a); err != nil {
		return err
	}
	card.Key, card.Place, card.Visible, card.Live = message.ArenaCardOf(a.ID), a.Place, true, a.Phase != arena.Scheduled
	return s.Outbox.Update(tx, card)
}

// JoinArena adds the asker to an arena, if the server's settings let them play, and returns the arena.
func (s *Service) JoinArena(ctx context.Context, asker Asker, id arena.ID) (joined arena.Arena, err error) {
	if err := s.Admit(ctx, asker); err != nil {
		return arena.Arena{}, err
	}
	settings, err := s.Store.Settings(ctx, asker.Place.Guild)
	if err != nil {
		return arena.Arena{}, err
	}
	err = s.Store.Update(ctx, func(tx *store.Tx) error {
		if err := s.noteActivity(tx, asker.Place.Guild); err != nil {
			return err
		}
		return s.changeArenaIn(tx, id, func(a arena.Arena) (_ arena.Arena, err error) {
			if asker.Place.Channel == a.Place.Channel && arena.CheckPlace(asker.Place, settings) == nil {
				a.Place = asker.Place // The bot may have gained or lost the permission to use threads.
			}
			joined, err = a.Join(asker.Person, s.Now())
			return joined, err
		})
	})
	return joined, err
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

// saveArena stores a change to an arena, with the posts that follow from it. It leaves a
// finished arena's card as it is, so that it never names a second winner.
func (s *Service) saveArena(tx *store.Tx, before, a arena.Arena) error {
	if err := s.storeArena(tx, before, a); err != nil || before.Phase == arena.Finished {
		return err
	}
	err := s.Outbox.Update(tx, outbox.Change{
		Key: message.ArenaCardOf(a.ID), Place: a.Place, Visible: !a.LooksLike(before), Delay: arena.CardDelay, Batched: true,
		Live: len(a.Players) > 0,
	})
	switch {
	case err != nil:
		return err
	case before.Phase == arena.Scheduled && a.Phase == arena.Open:
		return s.pingAtStart(tx, a)
	case a.Phase == arena.Finished:
		return s.crownWinners(tx, a)
	default:
		return nil
	}
}

// storeArena stores an arena and sets its timer. before is zero for a new one.
func (s *Service) storeArena(tx *store.Tx, before, a arena.Arena) error {
	if err := tx.SaveArena(before, a); err != nil {
		return err
	}
	return s.Jobs.Schedule(tx, job.Job{Key: job.Key{Kind: job.ArenaTimer, Subject: int64(a.ID)}, Guild: a.Place.Guild, Due: a.Due()})
}
