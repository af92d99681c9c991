package dbadmin

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/database"
	"tttbot/internal/testkit/dbtest"
	"tttbot/internal/testkit/storagetest"
)

// fillTables gives every table of the schema that many rows, and returns the tables.
func fillTables(t testing.TB, s *database.DB, rows int, only ...string) []table {
	t.Helper()
	tables, err := describeTables(t.Context(), s.Reader())
	require.NoError(t, err)
	for _, table := range tables {
		if only != nil && !slices.Contains(only, table.name) {
			continue
		}
		values := make([]string, len(table.columns))
		for i, column := range table.columns {
			values[i] = fmt.Sprintf("%d - n * %d", int64(math.MaxInt64), i+1)
			if slices.Contains(table.text, column) {
				values[i] = `iif(n % 2, 'a', 'B') || ' "ü''\N' || char(9, 10) || n`
			}
		}
		require.NoError(t, dbtest.Write(t.Context(), s, fmt.Sprintf(
			`WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < $1)
			INSERT INTO %s SELECT %s FROM numbers`, quote(table.name), strings.Join(values, ", ")), rows))
	}
	return tables
}

func rowsOf(t *testing.T, s *database.DB, table table) (all [][]any) {
	t.Helper()
	rows, err := s.Reader().Query(t.Context(), `SELECT * FROM `+quote(table.name))
	require.NoError(t, err)
	defer rows.Close()
	for next := rowReader(rows, len(table.columns)); ; {
		row, err := next()
		require.NoError(t, err)
		if row == nil {
			return all
		}
		all = append(all, slices.Clone(row))
	}
}

func TestCopyCarriesEveryRowOfEveryTableOnce(t *testing.T) {
	from, to := storagetest.SQLite(t), storagetest.Postgres(t)
	source, target := dbtest.OpenNotes(t, from), dbtest.OpenNotes(t, to)
	for _, s := range []*database.DB{source, target} {
		require.NoError(t, dbtest.Write(t.Context(), s, `CREATE TABLE "no key" (word TEXT, "order" BIGINT)`))
	}
	tables := fillTables(t, source, 20)
	require.NoError(t, dbtest.Write(t.Context(), source, `UPDATE "no key" SET word = NULL WHERE rowid = 7`))
	_, err := Copy(t.Context(), from, to)
	require.ErrorContains(t, err, "another tttbot is already using")
	require.NoError(t, source.Close())

	counts, err := Copy(t.Context(), from, to)
	require.NoError(t, err)
	assert.Contains(t, counts, "games")
	_, err = Copy(t.Context(), from, to)
	require.ErrorIs(t, err, database.ErrSetup)
	require.ErrorContains(t, err, "is not empty")

	source = dbtest.OpenNotes(t, from)
	for _, table := range tables {
		assert.EqualValues(t, 20, counts[table.name], table.name)
		assert.ElementsMatch(t, rowsOf(t, source, table), rowsOf(t, target, table), table.name)
	}
}

func TestACopyThatReadsBackDifferentlyKeepsNothing(t *testing.T) {
	for name, trigger := range map[string]string{
		"changed": `NEW.note = upper(NEW.note); RETURN NEW;`,
		"dropped": `RETURN NULL;`,
	} {
		t.Run(name, func(t *testing.T) {
			from, to := storagetest.SQLite(t), storagetest.Postgres(t)
			source, target := dbtest.OpenNotes(t, from), dbtest.OpenNotes(t, to)
			tables := fillTables(t, source, 3)
			require.NoError(t, source.Close())
			require.NoError(t, dbtest.Write(t.Context(), target, `
				CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN `+trigger+` END';
				CREATE TRIGGER meddle BEFORE INSERT ON notes FOR EACH ROW EXECUTE FUNCTION meddle()`))

			_, err := Copy(t.Context(), from, to)
			require.ErrorContains(t, err, "table notes: row 1 reads back differently")
			for _, table := range tables {
				assert.Empty(t, rowsOf(t, target, table), table.name)
			}
		})
	}
}

func TestCopyRefusesTheWrongDirectionAndAMissingFile(t *testing.T) {
	file, server := storagetest.SQLite(t), "postgres://127.0.0.1:0/ttt"
	_, err := Copy(t.Context(), server, file)
	require.ErrorContains(t, err, "from SQLite to PostgreSQL")
	_, err = Copy(t.Context(), file, server)
	require.ErrorContains(t, err, "there is no database at")
	assert.NoFileExists(t, file)
}

func BenchmarkCopyAMillionGames(b *testing.B) {
	storagetest.Postgres(b) // Skip before the slow part.
	from := storagetest.SQLite(b)
	source, err := database.Open(b.Context(), from)
	require.NoError(b, err)
	fillTables(b, source, 1_000_000, "games")
	require.NoError(b, source.Close())
	for b.Loop() {
		_, err := Copy(b.Context(), from, storagetest.Postgres(b))
		require.NoError(b, err)
	}
}
