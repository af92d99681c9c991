package store

import (
	"database/sql"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/testkit/storagetest"
	"tttbot/migrations"
)

func TestEveryValueOfAGameOutlastsTheUpgradeFromSchema2(t *testing.T) {
	storagetest.Sources(t, func(t *testing.T, source string) {
		driver, dialect := "sqlite3", goose.DialectSQLite3
		if database.IsPostgres(source) {
			driver, dialect = "pgx", goose.DialectPostgres
		}
		db, err := sql.Open(driver, source)
		require.NoError(t, err)
		defer db.Close()
		released, err := goose.NewProvider(dialect, db, migrations.Files(), goose.WithTableName(database.VersionTable))
		require.NoError(t, err)
		_, err = released.UpTo(t.Context(), 2)
		require.NoError(t, err)

		// Each column gets a value of its own, so that a mix-up shows.
		old := map[string]string{"editable": "1"}
		for n, name := range columnsOf(t, db, "games") {
			if old[name] == "" {
				old[name] = fmt.Sprint(1000 + n)
			}
		}
		names, values := slices.Sorted(maps.Keys(old)), []string{}
		for _, name := range names {
			values = append(values, "'"+old[name]+"'")
		}
		_, err = db.ExecContext(t.Context(), "INSERT INTO games ("+strings.Join(names, ", ")+") VALUES ("+strings.Join(values, ", ")+")")
		require.NoError(t, err)

		s, err := Open(t.Context(), source)
		require.NoError(t, err)
		defer s.Close()

		want := maps.Clone(old)
		want["access"], want["refresh_at"], want["chosen_locale"] = "7", old["redraw_at"], old["language"]
		want["(SELECT message_id FROM messages WHERE subject = games.id)"] = old["message_id"]
		want["(SELECT due_at FROM jobs WHERE subject = games.id)"] = old["due_at"]
		for _, gone := range []string{"editable", "due_at", "redraw_at", "message_id", "redraws", "one_at_a_time"} {
			delete(want, gone)
		}
		for column, value := range want {
			var stored string
			require.NoError(t, s.reader.QueryRow(t.Context(), "SELECT "+column+" FROM games").Scan(&stored))
			assert.Equal(t, value, stored, column)
		}
	})
}

func columnsOf(t *testing.T, db *sql.DB, table string) []string {
	t.Helper()
	rows, err := db.QueryContext(t.Context(), "SELECT * FROM "+table)
	require.NoError(t, err)
	defer rows.Close()
	names, err := rows.Columns()
	require.NoError(t, err)
	return names
}
