package store

import (
	"context"
	"database/sql/driver"
	"fmt"

	"tttbot/internal/database"
	"tttbot/internal/game"
	"tttbot/internal/puzzle"
)

var (
	selectAttempt = "SELECT " + list("%[1]s", attemptColumns(nil, &puzzle.Attempt{})) + " FROM puzzles WHERE user_id = $1 AND day = $2"
	upsertAttempt = upsert("puzzles", 2, attemptColumns(nil, &puzzle.Attempt{}))
)

func attemptColumns(user *game.UserID, a *puzzle.Attempt) []column {
	return []column{
		{"user_id", user},
		{"day", &a.Day},
		{"puzzle", (*puzzleText)(&a.Puzzle)},
		{"request", (*requestCode)(&a.Request)},
		{"status", &a.Status},
		{"step", &a.Step},
		{"tries", &a.Tries},
		{"moves", (*lineText)(&a.Moves)},
		{"refutation", (*lineText)(&a.Refutation)},
		{"wrong_verdict", &a.WrongVerdict},
		{"solution", (*lineText)(&a.Solution)},
		{"shared_at", (*instant)(&a.SharedAt)},
	}
}

// Attempt returns user's attempt at the puzzle of a day, or [puzzle.ErrNotFound].
func (s *Store) Attempt(ctx context.Context, user game.UserID, day puzzle.Day) (puzzle.Attempt, error) {
	return loadAttempt(ctx, s.reader, user, day)
}

// Attempt is [Store.Attempt] inside a transaction. It locks the user.
func (tx *Tx) Attempt(user game.UserID, day puzzle.Day) (puzzle.Attempt, error) {
	if err := tx.Lock(int64(user)); err != nil {
		return puzzle.Attempt{}, err
	}
	return loadAttempt(tx.ctx, tx.q, user, day)
}

func loadAttempt(ctx context.Context, q database.Querier, user game.UserID, day puzzle.Day) (puzzle.Attempt, error) {
	var a puzzle.Attempt
	found, err := loadRow(ctx, q, attemptColumns(new(game.UserID), &a), selectAttempt, user, day)
	if err == nil && !found {
		return puzzle.Attempt{}, puzzle.ErrNotFound
	}
	if err == nil {
		err = badRow(a.Validate())
	}
	if err != nil {
		return puzzle.Attempt{}, fmt.Errorf("load puzzle: %w", err)
	}
	return a, nil
}

// SaveAttempt stores a, in place of any attempt that user has for the same day.
func (tx *Tx) SaveAttempt(user game.UserID, a puzzle.Attempt) error {
	return tx.exec("save puzzle", upsertAttempt, fields(attemptColumns(&user, &a))...)
}

// DailyResults lists how each of user's daily puzzles stands, in no order.
func (s *Store) DailyResults(ctx context.Context, user game.UserID) ([]puzzle.Result, error) {
	return loadDailyResults(ctx, s.reader, user)
}

// DailyResults is [Store.DailyResults] inside a transaction.
func (tx *Tx) DailyResults(user game.UserID) ([]puzzle.Result, error) {
	return loadDailyResults(tx.ctx, tx.q, user)
}

func loadDailyResults(ctx context.Context, q database.Querier, user game.UserID) ([]puzzle.Result, error) {
	results, err := collect(ctx, q, func(r *puzzle.Result) []any { return []any{&r.Day, &r.Status} },
		"SELECT day, status FROM puzzles WHERE user_id = $1 AND day <> $2", user, puzzle.Practice)
	if err != nil {
		return nil, fmt.Errorf("load puzzles: %w", err)
	}
	return results, nil
}

// ErasePuzzlesOf removes all of user's attempts and skills.
func (tx *Tx) ErasePuzzlesOf(user game.UserID) error {
	if err := tx.exec("erase skills", "DELETE FROM skills WHERE user_id = $1", user); err != nil {
		return err
	}
	return tx.exec("erase puzzles", "DELETE FROM puzzles WHERE user_id = $1", user)
}

// puzzleText is a puzzle stored in notation.
type puzzleText puzzle.Puzzle

func (p *puzzleText) Value() (driver.Value, error) { return puzzle.Puzzle(*p).String(), nil }

func (p *puzzleText) Scan(src any) error { return scanText(src, puzzle.Parse, (*puzzle.Puzzle)(p)) }

// requestCode is a request for practice, stored as its code.
type requestCode puzzle.Request

func (r *requestCode) Value() (driver.Value, error) { return int64(puzzle.Request(*r).Code()), nil }

func (r *requestCode) Scan(src any) error {
	code, err := as[int64](src)
	*r = requestCode(puzzle.RequestOf(int(code)))
	return err
}

// lineText is a line of moves stored as the cells' names.
type lineText puzzle.Line

func (l *lineText) Value() (driver.Value, error) { return puzzle.Line(*l).String(), nil }

func (l *lineText) Scan(src any) error { return scanText(src, puzzle.ParseLine, (*puzzle.Line)(l)) }
