package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"tttbot/internal/arena"
	"tttbot/internal/jobs/job"
	"tttbot/internal/store"
)

// maxBacklog is the number of requests waiting in a channel at which an arena starts no more
// games. Discord takes about one a second, so no board waits long, and the card gets its turn.
// It also limits how many games one transaction starts.
const maxBacklog = 10

// runArenaTimer starts, pairs, ends or erases an arena. What is due is judged as of sweptAt, since any later time may include downtime.
func (s *Service) runArenaTimer(ctx context.Context, key job.Key, sweptAt time.Time) error {
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		err := s.advanceArena(tx, arena.ID(key.Subject), sweptAt)
		if errors.Is(err, arena.ErrNotFound) {
			return s.Jobs.Schedule(tx, job.Done(key))
		}
		return err
	})
}

func (s *Service) advanceArena(tx *store.Tx, id arena.ID, sweptAt time.Time) error {
	place, err := tx.ArenaChannel(id)
	if err != nil {
		return err
	}
	gate, err := s.gate(tx, place) // This locks the channel, which must come before the arena.
	if err != nil {
		return err
	}
	before, err := tx.Arena(id)
	switch {
	case err != nil, before.Phase == arena.Ending, sweptAt.Before(before.Due()): // Another replica may have been quicker.
		return err
	case before.Phase == arena.Finished:
		return tx.EraseArena(id)
	case !gate.Settings.Allows(before.Place):
		return s.changeArenaIn(tx, id, func(a arena.Arena) (arena.Arena, error) { return a.Stop(sweptAt) })
	case before.Phase == arena.Scheduled:
		others, err := tx.ArenasIn(place)
		if err != nil {
			return err
		}
		busy := slices.ContainsFunc(others, func(other arena.Arena) bool { return other.Phase != arena.Scheduled })
		return s.saveArena(tx, before, before.Start(sweptAt, busy))
	}

	backlog, err := tx.Backlog(place.Channel)
	if err != nil {
		return err
	}
	busy, err := unavailable(tx, gate, before)
	if err != nil {
		return err
	}
	limits := arena.Limits{Unavailable: busy, Pairings: maxBacklog - backlog}
	a, pairings := before.Advance(sweptAt, limits, s.newID)
	if err := s.startPairings(tx, gate, a, pairings); err != nil {
		return err
	}
	return s.saveArena(tx, before, a)
}
