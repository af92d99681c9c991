package store

import (
	"context"
	"fmt"

	"tttbot/internal/game"
)

// Seat says that a user is playing a game. A user has at most one seat in a channel.
type Seat struct {
	User game.UserID
	Game game.ID
}

// Seats locks a channel, so that no other transaction starts a game there, and returns its seats.
func (tx *Tx) Seats(channel game.ChannelID) ([]Seat, error) {
	if err := tx.Lock(int64(channel)); err != nil {
		return nil, err
	}
	seats, err := collect(tx.ctx, tx.q, func(s *Seat) []any { return []any{&s.User, &s.Game} },
		"SELECT user_id, game_id FROM seats WHERE channel_id = $1", channel)
	if err != nil {
		return nil, fmt.Errorf("look for running games: %w", err)
	}
	return seats, nil
}

func (tx *Tx) takeSeats(g game.Game) error {
	for _, user := range g.People() {
		taken, err := tx.q.exec(tx.ctx,
			"INSERT INTO seats (channel_id, user_id, game_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", g.Place.Channel, user, g.ID)
		if err != nil {
			return fmt.Errorf("take a seat: %w", err)
		}
		if taken == 0 {
			return game.SeatedError{User: user}
		}
	}
	return nil
}

func (tx *Tx) freeSeats(g game.Game) error {
	return tx.exec("free seats", "DELETE FROM seats WHERE channel_id = $1 AND game_id = $2", g.Place.Channel, g.ID)
}

// CountRunning returns the number of games being played.
func (s *Store) CountRunning(ctx context.Context) (count int, err error) {
	if err := s.reader.queryRow(ctx, "SELECT COUNT(DISTINCT game_id) FROM seats").Scan(&count); err != nil {
		return 0, fmt.Errorf("count running games: %w", err)
	}
	return count, nil
}
