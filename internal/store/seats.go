package store

import (
	"context"
	"fmt"

	"tttbot/internal/game"
)

// Seats locks a channel, so that no other transaction starts a game there, and returns its seats.
func (tx *Tx) Seats(channel game.ChannelID) ([]game.Seat, error) {
	if err := tx.Lock(int64(channel)); err != nil {
		return nil, err
	}
	seats, err := collect(tx.ctx, tx.q, func(s *game.Seat) []any { return []any{&s.User, &s.Game, (*flag)(&s.Daily)} },
		"SELECT user_id, game_id, daily FROM seats WHERE channel_id = $1", channel)
	if err != nil {
		return nil, fmt.Errorf("look for running games: %w", err)
	}
	return seats, nil
}

// TakeSeats stores seats in a channel, or returns a [game.SeatedError] if one is taken.
func (tx *Tx) TakeSeats(channel game.ChannelID, seats []game.Seat) error {
	for _, seat := range seats {
		taken, err := tx.q.Exec(tx.ctx, "INSERT INTO seats (channel_id, user_id, daily, game_id) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
			channel, seat.User, flag(seat.Daily), seat.Game)
		if err != nil {
			return fmt.Errorf("take a seat: %w", err)
		}
		if taken == 0 {
			return game.SeatedError{User: seat.User}
		}
	}
	return nil
}

// FreeSeats removes a game's seats.
func (tx *Tx) FreeSeats(id game.ID) error {
	return tx.exec("free seats", "DELETE FROM seats WHERE game_id = $1", id)
}

// CountRunning returns the number of games being played.
func (s *Store) CountRunning(ctx context.Context) (count int, err error) {
	if err := s.reader.QueryRow(ctx, "SELECT COUNT(DISTINCT game_id) FROM seats").Scan(&count); err != nil {
		return 0, fmt.Errorf("count running games: %w", err)
	}
	return count, nil
}
