package play

import (
	"context"

	"tttbot/internal/game"
)

// Stats returns user's records in place, with the head-to-head against asker.
func (s *Service) Stats(ctx context.Context, place game.Place, user, asker game.UserID) (game.Stats, error) {
	return s.store.Stats(ctx, place.Community(), user, asker)
}

// History returns a page of user's finished games, newest first.
func (s *Service) History(ctx context.Context, place game.Place, user game.UserID, page int) (game.Page[game.Game], error) {
	return s.store.History(ctx, place.Community(), user, page)
}

// Leaderboard returns a page of this month's standings, or of those of all time.
func (s *Service) Leaderboard(ctx context.Context, place game.Place, allTime bool, page int) (game.Page[game.Standing], error) {
	period := game.MonthOf(s.now())
	if allTime {
		period = game.AllTime
	}
	return s.store.Leaderboard(ctx, place.Community(), period, page)
}

// Forget erases user from the records of every community.
func (s *Service) Forget(ctx context.Context, user game.UserID) error {
	return s.store.EraseUser(ctx, user)
}

// ResetRecords erases a community's leaderboard and finished games.
func (s *Service) ResetRecords(ctx context.Context, place game.Place) error {
	return s.store.EraseRecords(ctx, place.Community(), s.now())
}
