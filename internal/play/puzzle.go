package play

import (
	"context"
	"errors"

	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/internal/puzzle"
	"tttbot/internal/search"
	"tttbot/internal/store"
)

// Today returns the date whose puzzle everyone gets now.
func (s *Service) Today() puzzle.Day { return puzzle.DayOf(s.Now()) }

// OpenDaily returns user's attempt at the puzzle of a day, and starts one if they have none.
// A puzzle that they missed on its own day opens as practice, so it cannot mend a streak.
func (s *Service) OpenDaily(ctx context.Context, user game.UserID, day puzzle.Day) (puzzle.Attempt, error) {
	a, err := s.Store.Attempt(ctx, user, day)
	switch today := s.Today(); {
	case !isMissing(err):
		return a, err
	case day > today:
		return puzzle.Attempt{}, puzzle.ErrNotFound
	case day < today:
		return s.openAttempt(ctx, user, puzzle.Practice, func(previous puzzle.Attempt) (puzzle.Attempt, error) {
			return puzzle.OpenMissed(previous, day), nil
		})
	default:
		return s.openAttempt(ctx, user, day, func(previous puzzle.Attempt) (puzzle.Attempt, error) {
			if previous.Day == day { // Another request has just started it.
				return previous, nil
			}
			return puzzle.StartDaily(day), nil
		})
	}
}

// OpenPractice returns user's unfinished practice puzzle if it matches the request, and otherwise starts one that does.
func (s *Service) OpenPractice(ctx context.Context, user game.UserID, request puzzle.Request) (puzzle.Attempt, error) {
	skills, err := s.Store.Skills(ctx, user)
	if err != nil {
		return puzzle.Attempt{}, err
	}
	return s.openAttempt(ctx, user, puzzle.Practice, func(previous puzzle.Attempt) (puzzle.Attempt, error) {
		return puzzle.OpenPractice(previous, request, skills, random)
	})
}

// isMissing reports whether an attempt was never stored, or is damaged. Either way, the user can start afresh.
func isMissing(err error) bool { return errors.Is(err, puzzle.ErrNotFound) || store.IsBadRow(err) }

// openAttempt stores what open makes of user's attempt for a day, which is zero if it is missing.
func (s *Service) openAttempt(ctx context.Context, user game.UserID, day puzzle.Day, open attemptEdit) (a puzzle.Attempt, err error) {
	err = s.Store.Update(ctx, func(tx *store.Tx) error {
		previous, err := tx.Attempt(user, day)
		if err != nil && !isMissing(err) {
			return err
		}
		if a, err = open(previous); err != nil {
			return err
		}
		return tx.SaveAttempt(user, a)
	})
	return a, err
}

type attemptEdit func(puzzle.Attempt) (puzzle.Attempt, error)

// changeAttempt stores what edit makes of an attempt that the asker already has, with all that follows from it.
func (s *Service) changeAttempt(ctx context.Context, asker Asker, day puzzle.Day, edit attemptEdit) (a puzzle.Attempt, err error) {
	err = s.Store.Update(ctx, func(tx *store.Tx) error {
		before, err := tx.Attempt(asker.ID, day)
		if err != nil {
			return err
		}
		if a, err = edit(before); err != nil {
			return err
		}
		if err := tx.SaveAttempt(asker.ID, a); err != nil {
			return err
		}
		if before.Status != puzzle.Solved && a.CanShare() {
			if err := s.creditSolver(tx, asker, a); err != nil {
				return err
			}
		}
		return changeSkill(tx, asker.ID, a.Puzzle.Theme(), func(skill puzzle.Skill) puzzle.Skill { return skill.After(before, a) })
	})
	return a, err
}

// PuzzleClick is a move in a puzzle, or giving it up.
type PuzzleClick struct {
	Step   int // The attempt's step when the button was shown.
	Cell   board.Cell
	GiveUp bool
}

// ClickPuzzle judges a click in the asker's attempt a, and stores the result. A repeated or
// outdated click changes nothing, and returns the attempt as it is now.
func (s *Service) ClickPuzzle(ctx context.Context, asker Asker, a puzzle.Attempt, click PuzzleClick, limit search.Limit) (puzzle.Attempt, error) {
	change, err := search.Run(ctx, s.Searches.For(a.Position()), limit, func(ctx context.Context) (puzzle.Change, error) {
		if click.GiveUp {
			return a.GiveUp(ctx, click.Step)
		}
		return a.Try(ctx, click.Step, click.Cell)
	})
	var changed puzzle.Attempt
	if err == nil {
		changed, err = s.changeAttempt(ctx, asker, a.Day, func(now puzzle.Attempt) (puzzle.Attempt, error) { return now.Apply(change) })
	}
	if errors.Is(err, puzzle.ErrStale) || errors.Is(err, puzzle.ErrFinished) {
		return s.Store.Attempt(ctx, asker.ID, a.Day)
	}
	return changed, err
}

// SharePuzzle returns the attempt whose result the asker may now post.
func (s *Service) SharePuzzle(ctx context.Context, asker Asker, day puzzle.Day) (puzzle.Attempt, error) {
	return s.changeAttempt(ctx, asker, day, func(a puzzle.Attempt) (puzzle.Attempt, error) { return a.Share(s.Now()) })
}

// PuzzleRecord sums up user's puzzles, wherever they played them.
func (s *Service) PuzzleRecord(ctx context.Context, user game.UserID) (puzzle.Record, error) {
	results, err := s.Store.DailyResults(ctx, user)
	if err != nil {
		return puzzle.Record{}, err
	}
	record := puzzle.RecordOf(results, s.Today())
	record.Skills, err = s.Store.Skills(ctx, user)
	return record, err
}
