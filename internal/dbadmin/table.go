package dbadmin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"tttbot/internal/database"
)

// A table describes one of the database's tables for Copy. It is read from the database, so that a
// new migration needs no change here.
type table struct {
	name    string
	columns []string
	text    []string // the columns that hold text
	key     []string // the columns that put the rows in order
}

func describeTables(ctx context.Context, q database.Querier) ([]table, error) {
	names, err := q.Strings(ctx, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> $1 ORDER BY name`,
		database.VersionTable)
	if err != nil {
		return nil, err
	}
	var tables []table
	for _, name := range names {
		const selectColumns = `SELECT name FROM pragma_table_info($1) `
		columns, columnsErr := q.Strings(ctx, selectColumns+`ORDER BY cid`, name)
		text, textErr := q.Strings(ctx, selectColumns+`WHERE type = 'TEXT'`, name)
		key, keyErr := q.Strings(ctx, selectColumns+`WHERE pk > 0 ORDER BY pk`, name)
		if err := errors.Join(columnsErr, textErr, keyErr); err != nil {
			return nil, err
		}
		if len(key) == 0 {
			key = columns
		}
		tables = append(tables, table{name: name, columns: columns, text: text, key: key})
	}
	return tables, nil
}

// selectInOrder returns a query for all rows, in the same order on both engines.
// collation is the engine's name for comparing text byte by byte.
func (t table) selectInOrder(collation string) string {
	var columns, order []string
	for _, column := range t.columns {
		columns = append(columns, quote(column))
	}
	for _, column := range t.key {
		term := quote(column)
		if slices.Contains(t.text, column) {
			term += " COLLATE " + collation
		}
		order = append(order, term+" NULLS LAST")
	}
	return fmt.Sprintf("SELECT %s FROM %s ORDER BY %s", strings.Join(columns, ", "), quote(t.name), strings.Join(order, ", "))
}

func quote(name string) string { return pgx.Identifier{name}.Sanitize() }
