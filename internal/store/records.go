package store

import (
	"context"
	"fmt"
	"time"

	"tttbot/board/solver"
	"tttbot/internal/game"
	"tttbot/internal/plumbing/paging"
)

const historyPage = 5

// AddRecords adds a game that has just finished to its players' records and standings.
func (tx *Tx) AddRecords(g game.Game, records []game.Record) error {
	for _, r := range records {
		err := tx.exec("record a result", `
			INSERT INTO results (user_id, community, ended_at, game_id, opponent_id, level, outcome, points)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			r.Player.ID, g.Place.Community(), instant(g.EndedAt), g.ID, r.Opponent, g.Level, r.Outcome, r.Points)
		if err == nil && r.Points+r.Games > 0 {
			err = tx.addToStandings(g.Place.Community(), game.MonthOf(g.EndedAt), r)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// againstPeople matches the results of games with no computer, whose level is 0.
const againstPeople = "level = 0"

var hasOutcome = fmt.Sprintf("outcome <> %d", game.Void)

var (
	talliesQuery = `
		SELECT level, outcome, COUNT(*), COUNT(*) FILTER (WHERE opponent_id = $3) FROM results
		WHERE user_id = $1 AND community = $2 AND ` + hasOutcome + ` GROUP BY level, outcome`
	outcomesQuery = `
		SELECT outcome FROM results WHERE user_id = $1 AND community = $2 AND ` + againstPeople + `
		ORDER BY ended_at DESC, game_id DESC`
)

const historyClause = `
	JOIN results ON results.game_id = games.id WHERE results.user_id = $1 AND results.community = $2
	ORDER BY results.ended_at DESC, results.game_id DESC LIMIT $3 OFFSET $4`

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
		stats.Streak, err = s.streak(ctx, community, user)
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

// streak reads only as many results as [game.Streak] asks for.
func (s *Store) streak(ctx context.Context, community game.Community, user game.UserID) (int, error) {
	rows, err := s.reader.Query(ctx, outcomesQuery, user, community)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	wins := game.Streak(func(yield func(game.Outcome) bool) {
		for rows.Next() {
			var outcome game.Outcome
			if err = rows.Scan(&outcome); err != nil || !yield(outcome) {
				return
			}
		}
		err = rows.Err()
	})
	return wins, err
}

// History returns a page of user's finished games, newest first.
func (s *Store) History(ctx context.Context, community game.Community, user game.UserID, page int) (paging.Page[game.Game], error) {
	return paging.Load(page, historyPage, func(limit, offset int) ([]game.Game, error) {
		return loadGames(ctx, s.reader, historyClause, user, community, limit, offset)
	})
}

// PointSources returns up to limit of the opponents against whom user has scored since the given time, with the most points first.
func (s *Store) PointSources(ctx context.Context, community game.Community, user game.UserID, since time.Time, limit int) ([]game.PointSource, error) {
	sources, err := collect(ctx, s.reader, func(p *game.PointSource) []any { return []any{&p.Opponent.ID, &p.Points, &p.Games} }, `
		SELECT opponent_id, SUM(points), COUNT(*) FILTER (WHERE `+hasOutcome+`) FROM results
		WHERE user_id = $1 AND community = $2 AND ended_at >= $3 AND `+againstPeople+`
		GROUP BY opponent_id HAVING SUM(points) > 0 ORDER BY 2 DESC, 1 LIMIT $4`, user, community, instant(since), limit)
	for n := 0; n < len(sources) && err == nil; n++ {
		err = s.reader.QueryRow(ctx, "SELECT "+nameOf, sources[n].Opponent.ID, community).Scan(&sources[n].Opponent.Name)
	}
	if err != nil {
		return nil, fmt.Errorf("load the sources of points: %w", err)
	}
	return sources, nil
}

// Activity counts a community's games with a result, and their players, in the span of time before now.
func (s *Store) Activity(ctx context.Context, community game.Community, now time.Time, span time.Duration) (game.Activity, error) {
	activity := game.Activity{Span: span}
	err := s.reader.QueryRow(ctx,
		"SELECT COUNT(DISTINCT game_id), COUNT(DISTINCT user_id) FROM results WHERE community = $1 AND ended_at > $2 AND "+hasOutcome,
		community, instant(now.Add(-span))).Scan(&activity.Games, &activity.Players)
	if err != nil {
		return game.Activity{}, fmt.Errorf("count games and players: %w", err)
	}
	return activity, nil
}
