package store

import (
	"context"
	"fmt"

	"tttbot/internal/database"
	"tttbot/internal/game"
	"tttbot/internal/puzzle"
	"tttbot/internal/season"
)

// solveColumns lists every field of a solve. The key comes first.
func solveColumns(s *season.Solve) []column {
	return []column{
		{"guild_id", &s.Guild},
		{"day", &s.Day},
		{"user_id", &s.Solver.ID},
		{"name", &s.Solver.Name},
		{"tries", &s.Tries},
		{"streak", &s.Streak},
		{"solved_at", (*instant)(&s.SolvedAt)},
	}
}

// AddSolve stores s, and reports whether it is its solver's first of that puzzle in that server.
func (tx *Tx) AddSolve(s season.Solve) (added bool, err error) {
	columns := solveColumns(&s)
	rows, err := tx.q.Exec(tx.ctx,
		"INSERT INTO solves ("+list("%[1]s", columns)+") VALUES ("+list("$%[2]d", columns)+") ON CONFLICT DO NOTHING", fields(columns)...)
	if err != nil {
		return false, fmt.Errorf("record a solved puzzle: %w", err)
	}
	return rows > 0, nil
}

// FirstSolves returns up to limit of the first solves of a day's puzzle in a server, and counts them all.
func (tx *Tx) FirstSolves(guild game.GuildID, day puzzle.Day, blocked []game.UserID, limit int) (first []season.Solve, count int, err error) {
	first, err = collect(tx.ctx, tx.q, func(s *season.Solve) []any { return append(fields(solveColumns(s)), &count) },
		"SELECT "+list("%[1]s", solveColumns(&season.Solve{}))+", COUNT(*) OVER () FROM solves WHERE guild_id = $1 AND day = $2 AND "+
			userIsNot(blocked)+" ORDER BY solved_at, user_id LIMIT $3", guild, day, limit)
	if err != nil {
		return nil, 0, fmt.Errorf("load a puzzle's solvers: %w", err)
	}
	return first, count, nil
}

// BestSolvers returns up to limit of a month's best solvers in a server, ranked.
func (s *Store) BestSolvers(ctx context.Context, guild game.GuildID, month game.Period, blocked []game.UserID, limit int) ([]season.Solver, error) {
	return loadBestSolvers(ctx, s.reader, guild, month, blocked, limit)
}

// BestSolvers is [Store.BestSolvers] inside a transaction.
func (tx *Tx) BestSolvers(guild game.GuildID, month game.Period, blocked []game.UserID, limit int) ([]season.Solver, error) {
	return loadBestSolvers(tx.ctx, tx.q, guild, month, blocked, limit)
}

func loadBestSolvers(ctx context.Context, q database.Querier, guild game.GuildID, month game.Period, blocked []game.UserID, limit int) ([]season.Solver, error) {
	solvers, err := collect(ctx, q, func(s *season.Solver) []any { return []any{&s.ID, &s.Solved, &s.Tries, &s.Name} }, `
		SELECT user_id, solved, tries, (SELECT name FROM solves WHERE guild_id = $1 AND day = best.last_day AND user_id = best.user_id)
		FROM (
			SELECT user_id, COUNT(*) AS solved, CAST(SUM(tries) AS BIGINT) AS tries, MAX(day) AS last_day, MAX(solved_at) AS last_at
			FROM solves WHERE guild_id = $1 AND day >= $2 AND day < $3 AND `+userIsNot(blocked)+`
			GROUP BY user_id ORDER BY 2 DESC, 3, 5, 1 LIMIT $4) AS best
		ORDER BY solved DESC, tries, last_at, user_id`,
		guild, puzzle.DayOf(month.Start()), puzzle.DayOf(month.Add(1).Start()), limit)
	if err != nil {
		return nil, fmt.Errorf("load the best solvers: %w", err)
	}
	return season.RankSolvers(solvers), nil
}

// EraseSolvesBefore removes a server's solves of the puzzles before a day.
func (tx *Tx) EraseSolvesBefore(guild game.GuildID, day puzzle.Day) error {
	return tx.exec("erase old solves", "DELETE FROM solves WHERE guild_id = $1 AND day < $2", guild, day)
}
