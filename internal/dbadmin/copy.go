package dbadmin

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"tttbot/internal/database"
)

// Copy copies an SQLite database that no bot is using into an empty PostgreSQL one,
// after migrating both. It commits only once it has read every row back and found it
// equal, and returns the number of rows in each table.
func Copy(ctx context.Context, from, to string) (rows map[string]int64, err error) {
	if database.IsPostgres(from) || !database.IsPostgres(to) {
		return nil, database.SetupErrorf("a copy goes from SQLite to PostgreSQL: give the file's path first, and then the postgres:// URL")
	}
	file, err := database.ExistingFile(ctx, from) // Open would create a missing one.
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	source, err := database.Open(ctx, from)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, source.Close()) }()
	if err := source.CheckSchema(ctx); err != nil {
		return nil, err
	}
	target, err := database.Open(ctx, to)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, target.Close()) }()

	tables, err := describeTables(ctx, source.Reader())
	if err != nil {
		return nil, source.Explain(err)
	}
	err = target.WriteWithPgx(ctx, func(tx pgx.Tx) error {
		rows, err = copyTables(ctx, source.Reader(), tx, tables)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("copy to %s: %w", target.Location(), err)
	}
	return rows, nil
}

func copyTables(ctx context.Context, from database.Querier, to pgx.Tx, tables []table) (map[string]int64, error) {
	for _, t := range tables {
		if err := lockEmptyTable(ctx, to, t); err != nil {
			return nil, err
		}
	}
	counts := map[string]int64{}
	for _, t := range tables {
		count, err := copyTable(ctx, from, to, t)
		if err == nil {
			err = verifyTable(ctx, from, to, t)
		}
		if err != nil {
			return nil, fmt.Errorf("table %s: %w", t.name, err)
		}
		counts[t.name] = count
	}
	return counts, nil
}

// lockEmptyTable fails unless a table is empty, and keeps other writers out of it until the copy ends.
func lockEmptyTable(ctx context.Context, to pgx.Tx, t table) error {
	if _, err := to.Exec(ctx, `LOCK TABLE `+quote(t.name)+` IN EXCLUSIVE MODE`); err != nil {
		return err
	}
	var used bool
	if err := to.QueryRow(ctx, `SELECT EXISTS (SELECT FROM `+quote(t.name)+`)`).Scan(&used); err != nil {
		return err
	}
	if used {
		return database.SetupErrorf("it is not empty (the table %s has rows): copy into a new database, before any bot has run on it", t.name)
	}
	return nil
}

func copyTable(ctx context.Context, from database.Querier, to pgx.Tx, t table) (int64, error) {
	rows, err := from.Query(ctx, t.selectInOrder("BINARY"))
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	count, err := to.CopyFrom(ctx, pgx.Identifier{t.name}, t.columns, pgx.CopyFromFunc(rowReader(rows, len(t.columns))))
	if err != nil {
		return 0, err
	}
	// Without statistics, the first queries might not use the indexes.
	_, err = to.Exec(ctx, `ANALYZE `+quote(t.name))
	return count, err
}

// verifyTable reads both copies side by side.
func verifyTable(ctx context.Context, from database.Querier, to pgx.Tx, t table) error {
	originals, err := from.Query(ctx, t.selectInOrder("BINARY"))
	if err != nil {
		return err
	}
	defer originals.Close()
	copies, err := to.Query(ctx, t.selectInOrder(`"C"`))
	if err != nil {
		return err
	}
	defer copies.Close()

	nextOriginal, nextCopy := rowReader(originals, len(t.columns)), rowReader(copies, len(t.columns))
	for n := 1; ; n++ {
		original, originalErr := nextOriginal()
		copied, copyErr := nextCopy()
		if err := errors.Join(originalErr, copyErr); err != nil {
			return err
		}
		if !slices.Equal(original, copied) {
			return fmt.Errorf("row %d reads back differently, so nothing was kept", n)
		}
		if original == nil {
			return nil
		}
	}
}

// A cursor reads the result of a query. Both drivers provide one.
type cursor interface {
	Next() bool
	Scan(into ...any) error
	Err() error
}

// rowReader returns a function that yields each row in turn, always in the same slice, and then nil.
func rowReader(rows cursor, width int) func() ([]any, error) {
	row, into := make([]any, width), make([]any, width)
	for i := range row {
		into[i] = &row[i]
	}
	return func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		err := rows.Scan(into...)
		return row, err
	}
}
