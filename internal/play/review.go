package play

import (
	"context"
	"slices"
	"time"

	"tttbot/board"
	"tttbot/board/picture"
	"tttbot/board/solver"
	"tttbot/internal/game"
	"tttbot/internal/search"
	"tttbot/internal/store"
)

// Review is what the solver finds in a finished game, and a picture of that game.
type Review struct {
	// Report leaves out mistakes among the moves that a retry started with.
	Report solver.Report
	PNG    []byte
}

// Review analyses a finished game and paints its picture. Both are slow, whatever the board's size.
func (s *Service) Review(ctx context.Context, g game.Game) (Review, error) {
	if g.Phase != game.Finished {
		return Review{}, game.ErrNoneFinished
	}
	return search.Run(ctx, s.Searches.Large, search.Long, func(ctx context.Context) (Review, error) {
		report, err := solver.ReviewGame(ctx, g.Board, swapIn(g))
		if err != nil {
			return Review{}, err
		}
		report.Mistakes = slices.DeleteFunc(report.Mistakes, func(m solver.Mistake) bool { return m.Number <= g.Preset })
		var marked board.Set
		for _, mistake := range report.Mistakes {
			marked |= board.SetOf(mistake.Cell)
		}
		png, err := picture.PNG(g.Board, marked)
		return Review{Report: report, PNG: png}, err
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
