package storage

import (
	"context"
	"fmt"

	"tttbot/internal/game"
)

// wholeChannel is the seat that a game takes where only one may run at a time.
const wholeChannel game.UserID = 0

func takeSeats(ctx context.Context, tx querier, g game.Game) error {
	seats := g.People()
	if g.OneAtATime {
		// A game from before the setting holds only its players' seats.
		_, inUse, err := occupancy(ctx, tx, g.Place.Channel, wholeChannel)
		if err != nil {
			return err
		}
		if inUse {
			return game.ErrChannelBusy
		}
		seats = append([]game.UserID{wholeChannel}, seats...)
	}
	for _, user := range seats {
		taken, err := tx.exec(ctx,
			"INSERT INTO seats (channel_id, user_id, game_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
			g.Place.Channel, user, g.ID)
		switch {
		case err != nil:
			return err
		case taken == 0 && user == wholeChannel:
			return game.ErrChannelBusy
		case taken == 0:
			return game.SeatedError{User: user}
		}
	}
	return nil
}

func freeSeats(ctx context.Context, tx querier, g game.Game) error {
	_, err := tx.exec(ctx, "DELETE FROM seats WHERE channel_id = $1 AND game_id = $2", g.Place.Channel, g.ID)
	return err
}

// Occupancy reports whether user has a running game in channel, and whether anyone has.
func (s *Store) Occupancy(ctx context.Context, channel game.ChannelID, user game.UserID) (seated, inUse bool, err error) {
	return occupancy(ctx, s.reader, channel, user)
}

func occupancy(ctx context.Context, q querier, channel game.ChannelID, user game.UserID) (seated, inUse bool, err error) {
	err = q.queryRow(ctx, `SELECT
		EXISTS (SELECT 1 FROM seats WHERE channel_id = $1 AND user_id = $2),
		EXISTS (SELECT 1 FROM seats WHERE channel_id = $1)`, channel, user).Scan(&seated, &inUse)
	if err != nil {
		return false, false, fmt.Errorf("look for running games: %w", err)
	}
	return seated, inUse, nil
}

// CountRunning returns the number of games being played.
func (s *Store) CountRunning(ctx context.Context) (count int, err error) {
	if err := s.reader.queryRow(ctx, "SELECT COUNT(DISTINCT game_id) FROM seats").Scan(&count); err != nil {
		return 0, fmt.Errorf("count running games: %w", err)
	}
	return count, nil
}
