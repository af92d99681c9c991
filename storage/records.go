package storage

import (
	"context"
	"fmt"
	"time"

	"tttbot/board/solver"
	"tttbot/internal/game"
)

// record adds a game that has just finished to its players' records.
func record(ctx context.Context, tx querier, g game.Game) error {
	for _, user := range g.People() {
		opponent := g.Player(g.MarkOf(user).Opponent())
		if g.Ranked() {
			if err := score(ctx, tx, g, user, opponent); err != nil {
				return err
			}
		}
		_, err := tx.exec(ctx, `
			INSERT INTO results (user_id, community, ended_at, game_id, opponent_id, level, outcome)
			VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			user, g.Place.Community(), instant(g.EndedAt), g.ID, opponent, g.Level, g.OutcomeFor(user))
		if err != nil {
			return err
		}
	}
	return nil
}

func score(ctx context.Context, tx querier, g game.Game, user, opponent game.UserID) error {
	// Forgotten opponents count too, or a second account could wipe its own trail.
	var earlierToday int
	err := tx.queryRow(ctx, `
		SELECT COUNT(*) FROM results
		WHERE user_id = $1 AND community = $2 AND ended_at >= $3 AND opponent_id IN ($4, 0) AND outcome <> 0`,
		user, g.Place.Community(), instant(g.EndedAt.Truncate(24*time.Hour)), opponent).Scan(&earlierToday)
	if err != nil {
		return err
	}
	_, err = tx.exec(ctx, `
		INSERT INTO standings (user_id, community, period, points) VALUES ($1, $2, $3, $5), ($1, $2, $4, $5)
		ON CONFLICT (user_id, community, period) DO UPDATE SET points = standings.points + excluded.points`,
		user, g.Place.Community(), game.AllTime, game.MonthOf(g.EndedAt), g.Points(user, earlierToday))
	return err
}

const (
	talliesQuery = `
		SELECT level, outcome, COUNT(*), COUNT(*) FILTER (WHERE opponent_id = $3) FROM results
		WHERE user_id = $1 AND community = $2 AND outcome <> 0 GROUP BY level, outcome`
	streakQuery = `
		SELECT COUNT(*) FROM results
		WHERE user_id = $1 AND community = $2 AND level = 0 AND outcome = 1 AND ended_at > COALESCE((
			SELECT ended_at FROM results
			WHERE user_id = $1 AND community = $2 AND level = 0 AND outcome > 1 ORDER BY ended_at DESC LIMIT 1), 0)`
	historyClause = `
		JOIN results ON results.game_id = games.id WHERE results.user_id = $1 AND results.community = $2
		ORDER BY results.ended_at DESC, results.game_id DESC LIMIT $3 OFFSET $4`
	leaderboardQuery = `
		SELECT user_id, points, (
			SELECT COUNT(*) + 1 FROM standings WHERE community = $1 AND period = $2 AND points > page.points)
		FROM (
			SELECT user_id, points FROM standings WHERE community = $1 AND period = $2
			ORDER BY points DESC, user_id LIMIT $3 OFFSET $4) AS page
		ORDER BY points DESC, user_id`
)

// Stats returns user's records, with the head-to-head against asker.
func (s *Store) Stats(ctx context.Context, community game.Community, user, asker game.UserID) (game.Stats, error) {
	type count struct {
		level          solver.Level
		outcome        game.Outcome
		all, withAsker int
	}
	stats := game.Stats{People: game.Tally{}, HeadToHead: game.Tally{}, Computer: map[solver.Level]game.Tally{}}
	counts, err := collect(ctx, s.reader, func(c *count) []any { return []any{&c.level, &c.outcome, &c.all, &c.withAsker} },
		talliesQuery, user, community, asker)
	if err == nil {
		err = s.reader.queryRow(ctx, streakQuery, user, community).Scan(&stats.Streak)
	}
	if err != nil {
		return game.Stats{}, fmt.Errorf("load stats: %w", err)
	}

	for _, c := range counts {
		switch {
		case c.level == 0:
			stats.People[c.outcome], stats.HeadToHead[c.outcome] = c.all, c.withAsker
		case stats.Computer[c.level] == nil:
			stats.Computer[c.level] = game.Tally{c.outcome: c.all}
		default:
			stats.Computer[c.level][c.outcome] = c.all
		}
	}
	return stats, nil
}

// History returns a page of user's finished games, newest first.
func (s *Store) History(ctx context.Context, community game.Community, user game.UserID, page int) (game.Page[game.Game], error) {
	games, err := s.games(ctx, historyClause, user, community, game.HistoryPage+1, page*game.HistoryPage)
	return paged(games, page, game.HistoryPage), err
}

// Leaderboard returns a page of the standings, best first.
func (s *Store) Leaderboard(ctx context.Context, community game.Community, period game.Period, page int) (game.Page[game.Standing], error) {
	standings, err := collect(ctx, s.reader, func(s *game.Standing) []any { return []any{&s.User, &s.Points, &s.Rank} },
		leaderboardQuery, community, period, game.LeaderboardPage+1, page*game.LeaderboardPage)
	if err != nil {
		return game.Page[game.Standing]{}, fmt.Errorf("load leaderboard: %w", err)
	}
	return paged(standings, page, game.LeaderboardPage), nil
}

// paged takes items fetched with one to spare, which tells whether more follow.
func paged[T any](items []T, number, size int) game.Page[T] {
	return game.Page[T]{Items: items[:min(size, len(items))], Number: number, More: len(items) > size}
}
