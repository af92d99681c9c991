package store

import (
	"context"
	"fmt"

	"tttbot/internal/database"
	"tttbot/internal/game"
	"tttbot/internal/plumbing/paging"
)

const leaderboardPage = 10

func (tx *Tx) addToStandings(community game.Community, month game.Period, r game.Record) error {
	return tx.exec("add points", `
		INSERT INTO standings (user_id, community, period, points, games, name) VALUES ($1, $2, $3, $5, $6, $7), ($1, $2, $4, $5, $6, $7)
		ON CONFLICT (user_id, community, period) DO UPDATE
		SET points = standings.points + excluded.points, games = standings.games + excluded.games, name = excluded.name`,
		r.Player.ID, community, game.AllTime, month, r.Points, r.Games, r.Player.Name)
}

const leaderboardQuery = `
	SELECT user_id, points, games FROM standings WHERE community = $1 AND period = $2 ORDER BY points DESC, games, user_id LIMIT $3`

// detailsQuery returns one player's name, and how many different people they met between two times.
var detailsQuery = "SELECT " + nameOf + `, (SELECT COUNT(DISTINCT opponent_id) FROM results
	WHERE user_id = $1 AND community = $2 AND ended_at >= $3 AND ended_at < $4 AND ` + againstPeople + " AND " + hasOutcome + ")"

// Leaderboard returns a page of the standings, best first, without those whom the server has blocked.
func (s *Store) Leaderboard(ctx context.Context, community game.Community, period game.Period, page int) (paging.Page[game.Standing], error) {
	return paging.Load(page, leaderboardPage, func(limit, offset int) ([]game.Standing, error) {
		return loadStandings(ctx, s.reader, community, period, limit, offset)
	})
}

// Leaders returns the first page of the standings.
func (tx *Tx) Leaders(community game.Community, period game.Period) ([]game.Standing, error) {
	return loadStandings(tx.ctx, tx.q, community, period, leaderboardPage, 0)
}

func loadStandings(ctx context.Context, q database.Querier, community game.Community, period game.Period, limit, offset int) ([]game.Standing, error) {
	settings, err := loadSettings(ctx, q, game.GuildID(community))
	if err != nil {
		return nil, err
	}
	standings, err := collect(ctx, q, func(s *game.Standing) []any { return []any{&s.ID, &s.Points, &s.Games} },
		leaderboardQuery, community, period, offset+limit+len(settings.Blocked))
	standings = game.Ranking(standings, settings.Blocked)
	page := standings[min(offset, len(standings)):min(offset+limit, len(standings))]
	from, until := period.Span()
	for n := 0; n < len(page) && err == nil; n++ {
		err = q.QueryRow(ctx, detailsQuery, page[n].ID, community, instant(from), instant(until)).Scan(&page[n].Name, &page[n].Opponents)
	}
	if err != nil {
		return nil, fmt.Errorf("load leaderboard: %w", err)
	}
	return page, nil
}
