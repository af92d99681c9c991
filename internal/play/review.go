package play

import (
	"context"
	"time"

	"tttbot/board/solver"
	"tttbot/internal/coach"
	"tttbot/internal/game"
	"tttbot/internal/puzzle"
	"tttbot/internal/search"
	"tttbot/internal/store"
)

// Review opens the review of a finished game at the first mistake that by made in it,
// and counts their mistakes towards the idea that they miss most.
func (s *Service) Review(ctx context.Context, g game.Game, by game.UserID) (coach.Page, error) {
	player := g.MarkOf(by)
	page, err := s.review(ctx, g, search.Long, func(r coach.Review) int { return r.FirstBy(player) })
	if err != nil {
		return coach.Page{}, err
	}
	var missed []puzzle.Theme
	for _, lesson := range page.Lessons {
		if lesson.Player == player {
			missed = append(missed, puzzle.ThemeOf(lesson))
		}
	}
	if len(missed) == 0 {
		return page, nil
	}
	return page, s.CountMisses(ctx, by, g.EndedAt, missed)
}

// ReviewPage opens the review of a finished game at one of its mistakes, counted from 0.
func (s *Service) ReviewPage(ctx context.Context, g game.Game, index int, limit search.Limit) (coach.Page, error) {
	return s.review(ctx, g, limit, func(coach.Review) int { return index })
}

// review searches from the game's first move and draws a picture, which is large work whatever the board's size.
func (s *Service) review(ctx context.Context, g game.Game, limit search.Limit, pick func(coach.Review) int) (coach.Page, error) {
	if g.Phase != game.Finished {
		return coach.Page{}, game.ErrNoneFinished
	}
	return search.Run(ctx, s.Searches.Large, limit, func(ctx context.Context) (coach.Page, error) {
		review, err := coach.ReviewGame(ctx, g.Board, swapIn(g), g.Preset)
		if err != nil {
			return coach.Page{}, err
		}
		return review.Open(pick(review))
	})
}

func swapIn(g game.Game) solver.Swap {
	switch {
	case g.Swapped:
		return solver.SwapTaken
	case g.Chosen.Swap:
		return solver.SwapOffered
	default:
		return solver.NoSwap
	}
}

// shareGap is how long a user waits before they can share the same review in the same channel again.
const shareGap = time.Minute

// ClaimShare lets the asker post a game's review, so that a double tap posts it once, even across
// replicas. It returns the zero time if they may post now, and otherwise the time at which they may.
func (s *Service) ClaimShare(ctx context.Context, asker Asker, id game.ID) (allowedAt time.Time, err error) {
	err = s.Store.Update(ctx, func(tx *store.Tx) error {
		counter := store.CounterOf("share review", int64(asker.ID), int64(asker.Place.Channel), int64(id))
		shares, first, err := tx.Count(counter, s.Now(), shareGap)
		allowedAt = time.Time{}
		if shares > 1 {
			allowedAt = first.Add(shareGap)
		}
		return err
	})
	return allowedAt, err
}
