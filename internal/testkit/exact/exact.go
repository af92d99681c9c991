// Package exact gives tests the game values and move counts in testdata, which
// a separate solver computed and checked against plain minimax.
//
// Values are for the side to move. "plies" counts both sides' moves to the end,
// the winner hurrying and the loser delaying. Cell lists are in row-major order.
package exact

import (
	"embed"
	"encoding/csv"
	"testing"

	"github.com/stretchr/testify/require"
)

//go:embed testdata/*.tsv
var files embed.FS

// Row maps a column's name to its value.
type Row map[string]string

// Openings has a row for each variant's empty board; first_moves holds cell:value[:plies].
func Openings(t testing.TB) []Row { return read(t, "openings.tsv") }

// Positions has unfinished positions and moves that reach them. keep_moves keep
// the value, fastest_moves also keep the distance, and first_win is the winning hint or "-".
func Positions(t testing.TB) []Row { return read(t, "positions.tsv") }

// Perft counts the sequences of exactly depth moves from a board, how many of them
// end the game, and the distinct positions. Depth "all" totals complete games.
func Perft(t testing.TB) []Row { return read(t, "perft.tsv") }

func read(t testing.TB, name string) []Row {
	t.Helper()
	file, err := files.Open("testdata/" + name)
	require.NoError(t, err)
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	records, err := reader.ReadAll()
	require.NoError(t, err)

	var rows []Row
	for _, record := range records[1:] {
		row := Row{}
		for n, column := range records[0] {
			row[column] = record[n]
		}
		rows = append(rows, row)
	}
	return rows
}
