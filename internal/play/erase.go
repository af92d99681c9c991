package play

import (
	"context"
	"errors"

	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox/message"
	"tttbot/internal/store"
)

// Forget starts to erase user from every community, and returns the job that finishes it.
// It refuses with [game.ErrStillPlaying] while they have a running game.
func (s *Service) Forget(ctx context.Context, user game.UserID) (job.Key, error) {
	key := job.Key{Kind: job.ForgetUser, Subject: int64(user)}
	return key, s.Store.Update(ctx, func(tx *store.Tx) error {
		if err := tx.Lock(key.Subject); err != nil {
			return err
		}
		open, err := tx.OpenGamesOf(user)
		if err != nil {
			return err
		}
		for _, g := range open {
			if err := s.closeForForgetting(tx, g, user); err != nil {
				return err
			}
		}
		if err := tx.ErasePuzzlesOf(user); err != nil {
			return err
		}
		if err := tx.EraseStandingsOf(user); err != nil {
			return err
		}
		if err := s.forgetInArenas(tx, user); err != nil {
			return err
		}
		return s.Jobs.Schedule(tx, job.Job{Key: key, Due: s.Now(), Cutoff: s.Now()})
	})
}

// closeForForgetting erases a challenge with its card, or withdraws an offer of a rematch.
func (s *Service) closeForForgetting(tx *store.Tx, g game.Game, user game.UserID) error {
	switch g.Phase {
	case game.Running:
		return game.ErrStillPlaying
	case game.Finished:
		anonymous, _ := g.Forget(user)
		_, err := s.save(tx, g, anonymous, showing{})
		return err
	default:
		if err := s.Outbox.Recheck(tx, message.MainOf(g.ID)); err != nil {
			return err
		}
		return tx.EraseGame(g.ID)
	}
}

// forgetSlice leaves the boards in Discord as they are: there could be thousands to edit.
func (s *Service) forgetSlice(tx *store.Tx, j job.Job) error {
	user := game.UserID(j.Subject)
	results, err := tx.SliceOfResults(user, j.Cutoff)
	if err != nil {
		return err
	}
	if len(results) == 0 {
		return s.Jobs.Schedule(tx, job.Job{Key: j.Key})
	}
	for _, result := range results {
		if err := s.forgetInGame(tx, result.Game, user); err != nil {
			return err
		}
		if err := tx.EraseResult(result); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) forgetInGame(tx *store.Tx, id game.ID, user game.UserID) error {
	g, err := tx.Game(id)
	switch {
	case errors.Is(err, game.ErrNotFound), store.IsBadRow(err):
		return tx.EraseGame(id)
	case err != nil:
		return err
	}
	anonymous, wanted := g.Forget(user)
	if !wanted {
		return tx.EraseGame(id)
	}
	if _, err := tx.SaveGame(g, anonymous); err != nil {
		return err
	}
	return s.updatePing(tx, g, anonymous)
}

// ResetRecords starts to erase a community's points and finished games, and returns the job that does it.
func (s *Service) ResetRecords(ctx context.Context, place game.Place) (job.Key, error) {
	j := s.resetJob(place)
	return j.Key, s.Store.Update(ctx, func(tx *store.Tx) error {
		if err := tx.Lock(j.Subject); err != nil {
			return err
		}
		return s.Jobs.Schedule(tx, j)
	})
}

func (s *Service) resetJob(place game.Place) job.Job {
	return job.Job{Key: job.Key{Kind: job.ResetRecords, Subject: int64(place.Community())}, Guild: place.Guild, Due: s.Now()}
}

// resetSlice empties the leaderboard first, and then erases the games that had ended by
// that moment. So a game that ends meanwhile keeps both its record and its points, or neither.
func (s *Service) resetSlice(tx *store.Tx, j job.Job) error {
	community := game.Community(j.Subject)
	if j.Cutoff.IsZero() {
		if done, err := tx.EraseSliceOfStandings(community); err != nil || !done {
			return err
		}
		j.Cutoff = s.Now()
		return s.Jobs.Schedule(tx, j)
	}
	if done, err := tx.EraseSliceOfGames(community, j.Cutoff); err != nil || !done {
		return err
	}
	if done, err := tx.EraseSliceOfArenas(community); err != nil || !done {
		return err
	}
	return s.Jobs.Schedule(tx, job.Job{Key: j.Key})
}
