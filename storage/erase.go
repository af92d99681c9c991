package storage

import (
	"context"
	"fmt"
	"time"

	"tttbot/internal/game"
)

// eraseBatch keeps each transaction short, so that moves elsewhere get their turn.
const eraseBatch = 200

// EraseChallenge removes a closed challenge.
func (s *Store) EraseChallenge(ctx context.Context, id game.ID) error {
	return s.execute(ctx, "erase challenge", statement("DELETE FROM games WHERE id = $1 AND phase = 4", id))
}

// EraseRecords removes a community's leaderboard, and its games that had finished by now.
func (s *Store) EraseRecords(ctx context.Context, community game.Community, now time.Time) error {
	if err := s.execute(ctx, "erase leaderboard", statement("DELETE FROM standings WHERE community = $1", community)); err != nil {
		return err
	}
	for {
		times, err := collect(ctx, s.reader, only[int64],
			"SELECT ended_at FROM results WHERE community = $1 AND ended_at <= $2 ORDER BY ended_at LIMIT $3",
			community, instant(now), eraseBatch)
		if err != nil {
			return fmt.Errorf("erase games: %w", err)
		}
		if len(times) == 0 {
			return nil
		}
		const oldest = " FROM results WHERE community = $1 AND ended_at <= $2"
		err = s.execute(ctx, "erase games",
			statement("DELETE FROM games WHERE id IN (SELECT game_id"+oldest+")", community, times[len(times)-1]),
			statement("DELETE"+oldest, community, times[len(times)-1]))
		if err != nil {
			return err
		}
	}
}

// EraseGuild removes a server's records and settings.
func (s *Store) EraseGuild(ctx context.Context, guild game.GuildID, now time.Time) error {
	if err := s.EraseRecords(ctx, game.Place{Guild: guild}.Community(), now); err != nil {
		return err
	}
	return s.execute(ctx, "erase settings", statement("DELETE FROM guilds WHERE id = $1", guild))
}

// EraseUser removes every trace of user's id, in all communities. Their opponents keep
// their own results. It refuses with [game.ErrStillPlaying] while they have a running game.
func (s *Store) EraseUser(ctx context.Context, user game.UserID) error {
	const theirGames = "id IN (SELECT game_id FROM results WHERE user_id = $1)"
	err := s.write(ctx, func(tx querier) error {
		// With their challenges gone first, none can turn into a game behind the check.
		_, err := tx.exec(ctx, "DELETE FROM games WHERE due_at > 0 AND phase IN (1, 4) AND $1 IN (challenger_id, opponent_id)", user)
		if err != nil {
			return err
		}
		var playing int
		if err := tx.queryRow(ctx, "SELECT COUNT(*) FROM seats WHERE user_id = $1", user).Scan(&playing); err != nil {
			return err
		}
		if playing > 0 {
			return game.ErrStillPlaying
		}
		return run(ctx, tx,
			statement("DELETE FROM games WHERE (level <> 0 OR 0 IN (challenger_id, opponent_id)) AND "+theirGames, user),
			statement(`UPDATE games SET version = version + 1, offer = 0,
				challenger_id = COALESCE(NULLIF(challenger_id, $1), 0),
				opponent_id = COALESCE(NULLIF(opponent_id, $1), 0) WHERE `+theirGames, user),
			statement(`UPDATE results SET opponent_id = 0 WHERE (user_id, community, ended_at, game_id) IN (
				SELECT opponent_id, community, ended_at, game_id FROM results WHERE user_id = $1)`, user),
			statement("DELETE FROM results WHERE user_id = $1", user),
			statement("DELETE FROM standings WHERE user_id = $1", user))
	})
	if err != nil {
		return fmt.Errorf("forget user: %w", err)
	}
	return nil
}
