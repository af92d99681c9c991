package solver

import (
	"context"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/testkit/exact"
)

// hardest took the most nodes in a sweep of every 5x5/4 position with up to three marks.
const hardest = "5x5/4 b1 e3 c5"

func TestSearchingTheHardestPositionStaysWithinItsNodesAndMemory(t *testing.T) {
	p := replay(t, hardest).Position()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	s := newSearch(t.Context(), p.Rules())
	s.values(layoutOf(p), maxCells)
	runtime.ReadMemStats(&after)

	assert.Less(t, s.nodes, 300_000)
	assert.Len(t, s.table.entries, maxEntries, "the table should have grown to its limit")
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(256<<10))
}

func TestASmallSearchKeepsASmallTable(t *testing.T) {
	for _, variant := range []string{"3x3/3", "5x5/5"} {
		p := replay(t, variant).Position()
		s := newSearch(t.Context(), p.Rules())
		_, err := s.moves(p, maxCells)
		require.NoError(t, err)
		assert.LessOrEqual(t, len(s.table.entries), 512, variant)
	}
}

// nodeLimit is a context that is cancelled once its search has visited so many nodes.
type nodeLimit struct {
	context.Context //nolint:containedctx // It is a context itself.
	search          *search
	nodes           int
}

func (l *nodeLimit) Err() error {
	if l.search.nodes >= l.nodes {
		return context.Canceled
	}
	return nil
}

func TestACancelledSearchStopsWithinAFewHundredNodes(t *testing.T) {
	p := replay(t, hardest).Position()
	for _, nodes := range []int{1, 100, 5_000, 20_000} {
		ctx := &nodeLimit{Context: t.Context(), nodes: nodes}
		ctx.search = newSearch(ctx, p.Rules())
		ctx.search.values(layoutOf(p), maxCells)
		assert.Less(t, ctx.search.nodes, nodes+500)
		moves, err := ctx.search.moves(p, maxCells)
		require.ErrorIs(t, err, context.Canceled)
		assert.Empty(t, moves)
	}
}

func TestEveryCallReturnsItsContextsError(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	for _, game := range []string{hardest, "3x3/3 b2", "3x3/3 a1 b1 a2 b2"} {
		g := replay(t, game)
		_, err := Solve(ctx, g.Position())
		require.ErrorIs(t, err, context.DeadlineExceeded, game)
		_, err = Advise(ctx, g.Position())
		require.ErrorIs(t, err, context.DeadlineExceeded, game)
		_, err = Choose(ctx, g.Position(), Easy, seeded(1))
		require.ErrorIs(t, err, context.DeadlineExceeded, game)
		_, err = Review(ctx, g)
		require.ErrorIs(t, err, context.DeadlineExceeded, game)
	}
}

// A zone that is too small would prune an attack that wins, though only in rare
// positions. This checks the promise itself, and so finds such a fault at once.
func TestADefenceHoldsWithoutTheCellsOutsideItsZone(t *testing.T) {
	t.Parallel()
	random := seeded(2)
	defences := 0
	for _, rules := range board.Variants() {
		for range 40 {
			p := randomGame(rules, 4+random.IntN(10), random).Position()
			free := p.Grid().Cells(board.Empty)
			reply, moves := board.SetOf(randomCell(free, random)), 1+random.IntN(free.Len()/2)
			s := newSearch(t.Context(), rules)
			s.line[0].defender, s.line[0].attacker = s.players(layoutOf(p))
			if s.line[0].defender.wins&reply != 0 {
				continue
			}
			wins, zone := s.attack(1, reply, moves)
			if wins {
				continue
			}
			defences++
			gift := free &^ reply &^ zone &^ s.line[1].attacker.late
			generous := newSearch(t.Context(), rules)
			generous.line[0].attacker.advance(&s.line[0].attacker, gift, 0, maxCells)
			generous.line[0].defender.advance(&s.line[0].defender, 0, gift, maxCells)
			require.NotContains(t, generous.line[0].attacker.needs, board.Set(0), "%s %s", rules, p.Grid())
			wins, _ = generous.attack(1, reply, moves)
			require.False(t, wins, "%s %s", rules, p.Grid())
		}
	}
	assert.Greater(t, defences, 500)
}

func BenchmarkSolve(b *testing.B) {
	for _, game := range []string{"3x3/3", "4x4/4", "4x5/4", "5x5/5", "5x5/L", "5x5/4", "5x5/4 b1", hardest} {
		b.Run(game, func(b *testing.B) {
			p := replay(b, game).Position()
			b.ReportAllocs()
			var nodes int
			for b.Loop() {
				nodes = nodesToSolve(b, p)
			}
			b.ReportMetric(float64(nodes), "nodes")
		})
	}
}

// BenchmarkKnownPositions reports the spread over the test data's positions.
func BenchmarkKnownPositions(b *testing.B) {
	var positions []board.Position
	for _, row := range exact.Positions(b) {
		positions = append(positions, replay(b, row["variant"]+" "+row["moves"]).Position())
	}
	benchmarkSpread(b, positions)
}

func benchmarkSpread(b *testing.B, positions []board.Position) {
	b.Helper()
	var nodes, micros []float64
	for b.Loop() {
		for _, p := range positions {
			start := time.Now()
			nodes = append(nodes, float64(nodesToSolve(b, p)))
			micros = append(micros, time.Since(start).Seconds()*1e6)
		}
	}
	for unit, samples := range map[string][]float64{"nodes": nodes, "µs": micros} {
		slices.Sort(samples)
		b.ReportMetric(samples[len(samples)/2], "median-"+unit)
		b.ReportMetric(samples[len(samples)*99/100], "p99-"+unit)
		b.ReportMetric(samples[len(samples)-1], "worst-"+unit)
	}
}

func BenchmarkReview(b *testing.B) {
	g := replay(b, hardest+" a3 b2 c3 b3 b4 d2") // Early mistakes on 5x5/4 cost the most.
	for b.Loop() {
		_, err := Review(b.Context(), g)
		require.NoError(b, err)
	}
}

func nodesToSolve(t testing.TB, p board.Position) int {
	t.Helper()
	s := newSearch(t.Context(), p.Rules())
	_, err := s.moves(p, maxCells)
	require.NoError(t, err)
	return s.nodes
}
