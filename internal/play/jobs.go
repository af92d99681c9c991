package play

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/search"
	"tttbot/internal/store"
)

// RunJob is the [jobs.Work] for every kind of job that does not call Discord.
func (s *Service) RunJob(ctx context.Context, key job.Key, sweptAt time.Time) error {
	switch key.Kind {
	case job.GameTimer:
		return s.runTimer(ctx, game.ID(key.Subject), sweptAt)
	case job.ForgetUser:
		return s.inSlices(ctx, key, s.forgetSlice)
	case job.ResetRecords:
		return s.inSlices(ctx, key, s.resetSlice)
	case job.Announce:
		return s.inSlices(ctx, key, s.announce)
	case job.Season:
		return s.inSlices(ctx, key, s.runSeason)
	case job.RetryPosts:
		return s.inSlices(ctx, key, s.runRetryPosts)
	case job.ArenaTimer:
		return s.runArenaTimer(ctx, key, sweptAt)
	default:
		return fmt.Errorf("no such kind of job: %d", key.Kind)
	}
}

// inSlices calls slice, each time in a transaction of its own, for as long as the job exists and is due.
// So other players get their turn in between, and a restart loses at most one slice.
func (s *Service) inSlices(ctx context.Context, key job.Key, slice func(*store.Tx, job.Job) error) error {
	for due := true; due; {
		err := s.Store.Update(ctx, func(tx *store.Tx) error {
			j, exists, err := tx.Job(key)
			if due = exists && !j.Due.After(s.Now()); err != nil || !due {
				return err
			}
			return slice(tx, j)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// runTimer does what a game needs unasked. Deadlines are judged as of sweptAt, since any later time may include downtime.
func (s *Service) runTimer(ctx context.Context, id game.ID, sweptAt time.Time) error {
	g, err := s.Store.Game(ctx, id)
	switch {
	case err != nil:
	case g.ComputerToMove():
		_, err = s.computerMove(ctx, g, search.Unlimited, nil)
	case g.Obsolete(sweptAt):
		_, err = s.change(ctx, id, nil, func(game.Game) (game.Game, error) { return game.Game{}, nil })
	default:
		err = s.Store.Update(ctx, func(tx *store.Tx) error {
			g, err := s.changeIn(tx, id, nil, func(g game.Game) (game.Game, error) { return g.Tick(sweptAt), nil })
			if err != nil || sweptAt.IsZero() { // Only a sweep can judge what is due.
				return err
			}
			return s.Jobs.Schedule(tx, job.TimerOf(g))
		})
	}
	switch {
	case errors.Is(err, game.ErrNotFound):
		return s.Store.Update(ctx, func(tx *store.Tx) error { return s.Jobs.Schedule(tx, job.TimerOf(game.Game{ID: id})) })
	case errors.Is(err, game.ErrStale):
		return nil
	case store.IsBadRow(err) && g.ID == 0: // Nobody can finish a damaged game, so its players may start another.
		return errors.Join(err, s.Store.Update(ctx, func(tx *store.Tx) error { return tx.FreeSeats(id) }))
	}
	return err
}
