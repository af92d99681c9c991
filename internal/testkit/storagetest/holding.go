package storagetest

import (
	"database/sql"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // The drivers register themselves.
	_ "github.com/mattn/go-sqlite3"
	"github.com/stretchr/testify/require"
)

// TablesHolding lists the tables of a database in which any value contains text.
func TablesHolding(t *testing.T, source, text string) (found []string) {
	t.Helper()
	driver, listTables := "sqlite3", "SELECT name FROM sqlite_schema WHERE type = 'table'"
	if strings.HasPrefix(source, "postgres") {
		driver, listTables = "pgx", "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
	}
	db, err := sql.Open(driver, source)
	require.NoError(t, err)
	defer db.Close()

	tables := values(t, db, listTables)
	require.NotEmpty(t, tables)
	for _, table := range tables {
		if strings.Contains(strings.Join(values(t, db, "SELECT * FROM "+table), "\n"), text) {
			found = append(found, table)
		}
	}
	return found
}

// values returns every value of every row of a query, as text.
func values(t *testing.T, db *sql.DB, query string) (all []string) {
	t.Helper()
	rows, err := db.QueryContext(t.Context(), query)
	require.NoError(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	require.NoError(t, err)
	for rows.Next() {
		row, targets := make([]string, len(columns)), make([]any, len(columns))
		for n := range row {
			targets[n] = &row[n]
		}
		require.NoError(t, rows.Scan(targets...))
		all = append(all, row...)
	}
	require.NoError(t, rows.Err())
	return all
}
