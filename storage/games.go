package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"tttbot/internal/game"
)

var selectGames = "SELECT " + list("games.%[1]s", allColumns(&game.Game{})) + " FROM games "

// Game returns one game, or [game.ErrNotFound].
func (s *Store) Game(ctx context.Context, id game.ID) (game.Game, error) {
	return s.oneGame(ctx, game.ErrNotFound, "WHERE id = $1", id)
}

// RunningGame returns the game that user is playing in channel, or [game.ErrNoGame].
func (s *Store) RunningGame(ctx context.Context, channel game.ChannelID, user game.UserID) (game.Game, error) {
	return s.oneGame(ctx, game.ErrNoGame,
		"JOIN seats ON seats.game_id = games.id WHERE seats.channel_id = $1 AND seats.user_id = $2", channel, user)
}

// LastGame returns the game that user finished last in place, or [game.ErrNoneFinished].
func (s *Store) LastGame(ctx context.Context, place game.Place, user game.UserID) (game.Game, error) {
	return s.oneGame(ctx, game.ErrNoneFinished, `
		JOIN results ON results.game_id = games.id
		WHERE results.user_id = $1 AND results.community = $2 AND games.channel_id = $3
		ORDER BY results.ended_at DESC LIMIT 1`, user, place.Community(), place.Channel)
}

// Challenges returns all of user's pending challenges.
func (s *Store) Challenges(ctx context.Context, user game.UserID) ([]game.Game, error) {
	return s.games(ctx, "WHERE phase = 1 AND challenger_id = $1", user)
}

// LastChallenge returns when user last made a challenge in guild, or zero if not since the given time.
func (s *Store) LastChallenge(ctx context.Context, guild game.GuildID, user game.UserID, since time.Time) (last time.Time, err error) {
	err = s.reader.queryRow(ctx, `
		SELECT COALESCE(MAX(created_at), 0) FROM games
		WHERE challenger_id = $1 AND created_at > $2 AND guild_id = $3 AND series_games = 0`,
		user, instant(since), guild).Scan((*instant)(&last))
	if err != nil {
		return time.Time{}, fmt.Errorf("find the last challenge: %w", err)
	}
	return last, nil
}

func (s *Store) oneGame(ctx context.Context, missing error, clause string, args ...any) (game.Game, error) {
	var g game.Game
	err := s.reader.queryRow(ctx, selectGames+clause, args...).Scan(fields(allColumns(&g))...)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return game.Game{}, missing
	case err != nil:
		return game.Game{}, fmt.Errorf("load game: %w", err)
	}
	return g, nil
}

func (s *Store) games(ctx context.Context, clause string, args ...any) ([]game.Game, error) {
	games, err := collect(ctx, s.reader, func(g *game.Game) []any { return fields(allColumns(g)) }, selectGames+clause, args...)
	if err != nil {
		return nil, fmt.Errorf("load games: %w", err)
	}
	return games, nil
}
