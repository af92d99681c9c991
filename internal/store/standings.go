package store

import (
	"context"
	"fmt"

	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/internal/plumbing/paging"
)

const leaderboardPage = 10

func (tx *Tx) addToStandings(g game.Game, mark board.Mark) error {
	player := g.Player(mark)
	return tx.exec("add points", `
		INSERT INTO standings (user_id, community, period, points, games, name) VALUES ($1, $2, $3, $5, 1, $6), ($1, $2, $4, $5, 1, $6)
		ON CONFLICT (user_id, community, period) DO UPDATE
		SET points = standings.points + excluded.points, games = standings.games + 1, name = excluded.name`,
		player.ID, g.Place.Community(), game.AllTime, game.MonthOf(g.EndedAt), g.Points(mark), player.Name)
}

// takeBackPoints undoes the points that g scored, except those that an admin has erased since.
func (tx *Tx) takeBackPoints(g game.Game) error {
	for _, user := range g.People() {
		err := tx.exec("take back points",
			"UPDATE standings SET points = points - $5 WHERE user_id = $1 AND community = $2 AND period IN ($3, $4) AND points >= $5",
			user, g.Place.Community(), game.AllTime, game.MonthOf(g.EndedAt), g.Points(g.MarkOf(user)))
		if err != nil {
			return err
		}
	}
	return nil
}

// leaderboardQuery takes each name from the all-time standing ($5), which every game renews.
const leaderboardQuery = `
	SELECT user_id, points, games,
		COALESCE((SELECT name FROM standings WHERE user_id = page.user_id AND community = $1 AND period = $5), ''),
		1 + (SELECT COUNT(*) FROM standings WHERE community = $1 AND period = $2 AND points > page.points)
		  + (SELECT COUNT(*) FROM standings WHERE community = $1 AND period = $2 AND points = page.points AND games < page.games)
	FROM (
		SELECT user_id, points, games FROM standings WHERE community = $1 AND period = $2
		ORDER BY points DESC, games, user_id LIMIT $3 OFFSET $4) AS page
	ORDER BY points DESC, games, user_id`

// Leaderboard returns a page of the standings, best first.
func (s *Store) Leaderboard(ctx context.Context, community game.Community, period game.Period, page int) (paging.Page[game.Standing], error) {
	return paging.Load(page, leaderboardPage, func(limit, offset int) ([]game.Standing, error) {
		return loadStandings(ctx, s.reader, community, period, limit, offset)
	})
}

// Leaders returns the first page of the standings.
func (tx *Tx) Leaders(community game.Community, period game.Period) ([]game.Standing, error) {
	return loadStandings(tx.ctx, tx.q, community, period, leaderboardPage, 0)
}

func loadStandings(ctx context.Context, q querier, community game.Community, period game.Period, limit, offset int) ([]game.Standing, error) {
	standings, err := collect(ctx, q, func(s *game.Standing) []any { return []any{&s.ID, &s.Points, &s.Games, &s.Name, &s.Rank} },
		leaderboardQuery, community, period, limit, offset, game.AllTime)
	if err != nil {
		return nil, fmt.Errorf("load leaderboard: %w", err)
	}
	return standings, nil
}
