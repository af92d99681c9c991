package database_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/testkit/dbtest"
	"tttbot/internal/testkit/storagetest"
)

// BenchmarkMove times what a move asks of storage: one read and one single-row write.
func BenchmarkMove(b *testing.B) {
	for _, games := range []int{1, 16, 400} {
		b.Run(fmt.Sprintf("sqlite/games=%d", games), func(b *testing.B) { benchmarkMoves(b, storagetest.SQLite(b), games) })
		b.Run(fmt.Sprintf("postgres/games=%d", games), func(b *testing.B) { benchmarkMoves(b, storagetest.Postgres(b), games) })
	}
}

func benchmarkMoves(b *testing.B, source string, games int) {
	b.Helper()
	s := dbtest.OpenNotes(b, source)
	for id := range games {
		require.NoError(b, dbtest.Write(b.Context(), s, dbtest.InsertNote, id, strings.Repeat("-", 150)))
	}
	move := func(id int, n int64) error {
		ctx, cancel := context.WithTimeout(b.Context(), time.Minute)
		defer cancel()
		var note string
		if err := s.Reader().QueryRow(ctx, `SELECT note FROM notes WHERE id = $1`, id).Scan(&note); err != nil {
			return err
		}
		return dbtest.Write(ctx, s, `UPDATE notes SET note = $2 WHERE id = $1`, id, fmt.Sprintf("%150d", n))
	}

	b.ResetTimer()
	var moves atomic.Int64
	var players sync.WaitGroup
	for id := range games {
		players.Go(func() {
			for n := moves.Add(1); n <= int64(b.N); n = moves.Add(1) {
				assert.NoError(b, move(id, n))
			}
		})
	}
	players.Wait()
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "moves/s")
}
