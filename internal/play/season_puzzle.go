package play

import (
	"context"
	"errors"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/outbox"
	"tttbot/internal/outbox/message"
	"tttbot/internal/puzzle"
	"tttbot/internal/season"
	"tttbot/internal/store"
)

// solversDelay is how long solvers are collected for one edit of a puzzle's card.
const solversDelay = 3 * time.Second

// postPuzzle has a day's card posted. It also clears away the cards before yesterday's, and the solves before last month's.
func (s *Service) postPuzzle(tx *store.Tx, place game.Place, day puzzle.Day, wait time.Duration) error {
	if err := tx.ErasePostsBefore(place.Guild, message.PuzzleCard, int(day-1)); err != nil {
		return err
	}
	if err := tx.EraseSolvesBefore(place.Guild, puzzle.DayOf(game.MonthOf(day.Start()).Add(-1).Start())); err != nil {
		return err
	}
	return s.Outbox.Update(tx, outbox.Change{
		Key: message.PuzzleCardOf(place.Channel, int(day)), Place: postingIn(place.Guild, place.Channel), Visible: true, Delay: wait,
	})
}

// updatePuzzleCard has a day's card show its solvers as they are now, if it has a card.
func (s *Service) updatePuzzleCard(tx *store.Tx, place game.Place, day puzzle.Day) error {
	key := message.PuzzleCardOf(place.Channel, int(day))
	if _, found, err := tx.Message(key); err != nil || !found {
		return err
	}
	return s.Outbox.Update(tx, outbox.Change{Key: key, Place: postingIn(place.Guild, place.Channel), Visible: true, Delay: solversDelay, Batched: true})
}

// OpenFromCard records that the asker has clicked Solve on a season's card. If they have
// already solved today's puzzle somewhere else, it now counts in this server too.
func (s *Service) OpenFromCard(ctx context.Context, asker Asker, day puzzle.Day) error {
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		a, err := tx.Attempt(asker.ID, day)
		switch {
		case err == nil && a.Status == puzzle.Solved:
			return s.creditSolver(tx, asker, a)
		case err != nil && !isMissing(err):
			return err
		}
		return s.noteActivity(tx, asker.Place.Guild)
	})
}

// creditSolver counts a solved daily puzzle in the asker's server, if that has a daily puzzle and lets them play.
// It counts only on its own day, since the analysis board gives it away afterwards.
func (s *Service) creditSolver(tx *store.Tx, asker Asker, a puzzle.Attempt) error {
	guild := asker.Place.Guild
	if err := s.noteActivity(tx, guild); err != nil {
		return err
	}
	current, err := tx.Season(guild)
	if failed(err) {
		return err
	}
	if !current.DailyPuzzle || a.Day != s.Today() {
		return nil
	}
	settings, settingsErr := tx.Settings(guild)
	results, resultsErr := tx.DailyResults(asker.ID)
	if err := errors.Join(settingsErr, resultsErr); err != nil {
		return err
	}
	settings.Channels = nil // A puzzle is private, so it may be solved in any channel.
	if admitted := (game.Gate{Settings: settings}).Admit(asker.Member, asker.Place) == nil; !admitted {
		return nil
	}
	added, err := tx.AddSolve(season.Solve{
		Guild: guild, Day: a.Day, Solver: asker.Person, Tries: a.Tries, Streak: puzzle.RecordOf(results, s.Today()).Streak.Current, SolvedAt: s.Now(),
	})
	if err != nil || !added {
		return err
	}
	return s.updatePuzzleCard(tx, current.Place, a.Day)
}
