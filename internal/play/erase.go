package play

import (
	"context"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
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
			if g.Phase == game.Running {
				return game.ErrStillPlaying
			}
			if _, err := s.save(tx, g, g.Forget(user), nil); err != nil {
				return err
			}
		}
		if err := tx.ErasePuzzlesOf(user); err != nil {
			return err
		}
		if err := s.forgetHonours(tx, user); err != nil {
			return err
		}
		if err := s.forgetInArenas(tx, user); err != nil {
			return err
		}
		if err := tx.EraseUser(user); err != nil {
			return err
		}
		return s.Jobs.Schedule(tx, job.Job{Key: key, Due: s.Now(), Cutoff: s.Now()})
	})
}

func (s *Service) forgetSlice(tx *store.Tx, j job.Job) error {
	user := game.UserID(j.Subject)
	results, err := tx.SliceOfResults(user, j.Cutoff)
	if err != nil {
		return err
	}
	if len(results) == 0 {
		return s.Jobs.Schedule(tx, job.Done(j.Key))
	}
	return s.eraseResults(tx, results, func(g game.Game) game.Game { return g.Forget(user) })
}

// eraseResults removes results, and keeps only the remainder of each one's game.
func (s *Service) eraseResults(tx *store.Tx, results []store.Result, remainder func(game.Game) game.Game) error {
	for _, result := range results {
		if err := s.eraseFrom(tx, result.Game, remainder); err != nil {
			return err
		}
		if err := tx.EraseResult(result); err != nil {
			return err
		}
	}
	return nil
}

// eraseFrom stores what is left of a finished game, which may be nothing. Nothing is left of a damaged one.
func (s *Service) eraseFrom(tx *store.Tx, id game.ID, remainder func(game.Game) game.Game) error {
	g, err := tx.Game(id)
	if failed(err) {
		return err
	}
	if err != nil {
		return tx.EraseGame(id)
	}
	_, err = s.save(tx, g, remainder(g), nil)
	return err
}

// ErasePoints takes user off one community's leaderboards and its list of champions.
func (s *Service) ErasePoints(ctx context.Context, community game.Community, user game.UserID) error {
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		if err := tx.ErasePoints(community, user); err != nil {
			return err
		}
		return s.eraseHonours(tx, game.GuildID(community), user)
	})
}

// ResetRecords starts to erase a community's points and finished games, and returns the job that does it.
func (s *Service) ResetRecords(ctx context.Context, place game.Place) (job.Key, error) {
	key := s.resetJob(place).Key
	return key, s.Store.Update(ctx, func(tx *store.Tx) error {
		if err := tx.Lock(key.Subject); err != nil {
			return err
		}
		return s.Jobs.Schedule(tx, s.resetJob(place))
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
		if err := tx.EraseCounters(community); err != nil {
			return err
		}
		if err := s.eraseHonours(tx, j.Guild, 0); err != nil {
			return err
		}
		j.Cutoff = s.Now()
		return s.withdrawRematchOffers(tx, j)
	}
	results, err := tx.SliceOfResultsIn(community, j.Cutoff)
	if err != nil {
		return err
	}
	if len(results) > 0 {
		return s.eraseResults(tx, results, func(game.Game) game.Game { return game.Game{} })
	}
	if done, err := tx.EraseSliceOfArenas(community); err != nil || !done {
		return err
	}
	return s.Jobs.Schedule(tx, job.Done(j.Key))
}

// withdrawRematchOffers takes the offers off a server's finished boards. It schedules
// the rest of the reset late enough for those boards to be edited while their games exist.
func (s *Service) withdrawRematchOffers(tx *store.Tx, reset job.Job) error {
	const editTime = 2 * time.Second
	offers, err := tx.OffersIn(reset.Guild)
	for _, g := range offers {
		if err == nil && g.Phase == game.Finished {
			reset.Due = s.Now().Add(editTime)
			_, err = s.save(tx, g, g.WithoutRematchOffer(), nil)
		}
	}
	if err != nil {
		return err
	}
	return s.Jobs.Schedule(tx, reset)
}
