package solver

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/symmetry"
)

func TestABookGivesBackWhatWasWrittenToIt(t *testing.T) {
	var positions []searched
	for _, variant := range []string{"5x5/3", "4x5/L", "5x4/3"} {
		positions = append(positions, sweep{variant: variant, allMarks: 2, followNodes: 1 << 30}.slowPositions(t, 0)...)
	}
	absent, written := positions[5], slices.Concat(positions[:5], positions[6:])
	b := encodeBook(written)
	require.Greater(t, b.len(), 200)
	for _, p := range written {
		got, found := b.lookUp(p.layout)
		require.True(t, found)
		require.Equal(t, p.values, got)
	}
	_, found := b.lookUp(absent.layout)
	assert.False(t, found)
}

// bookPosition returns the position of a record, turned by one of its board's symmetries.
func bookPosition(t *testing.T, record, turn int) board.Position {
	t.Helper()
	key, _ := openingBook.record(record)
	rules := board.Variants()[key.variant]
	l := layout{rules: rules, mover: board.Set(key.marks >> maxCells), opponent: board.Set(key.marks % (1 << maxCells))}
	turns := symmetry.Between(rules, rules)
	l = l.turned(turns[turn%len(turns)])
	x, o := slices.Collect(l.mover.All()), slices.Collect(l.opponent.All())
	if len(x) < len(o) {
		x, o = o, x
	}
	p := board.Start(rules)
	for n := range len(x) + len(o) {
		var err error
		p, err = p.Play([][]board.Cell{x, o}[n%2][n/2])
		require.NoError(t, err)
	}
	return p
}

func TestTheBookFitsItsLimitAndIsSorted(t *testing.T) {
	require.LessOrEqual(t, len(openingBook), maxBookSize)
	require.Zero(t, len(openingBook)%recordSize)
	keys := make([]bookKey, openingBook.len())
	for n := range keys {
		keys[n], _ = openingBook.record(n)
	}
	assert.True(t, slices.IsSortedFunc(keys, bookKey.compare))
}

// A weaker level must get from the book exactly what its own shorter search would find.
func TestASampleOfTheBookAgreesWithTheSearchAtEverySight(t *testing.T) {
	t.Parallel()
	random := seeded(10)
	for range 60 {
		p := bookPosition(t, random.IntN(openingBook.len()), random.IntN(8))
		for _, sight := range []int{2, 4, 6, 7, 9, maxCells} {
			s := newSearch(t.Context(), p.Rules())
			moves, err := s.moves(p, sight)
			require.NoError(t, err)
			require.Zero(t, s.nodes, "%s %s is in the book", p.Rules(), p.Grid())
			want := s.values(layoutOf(p), sight)
			for _, m := range moves {
				require.Equal(t, *want.at(m.Cell), m.Value, "%s in %s %s at sight %d", m.Cell, p.Rules(), p.Grid(), sight)
			}
		}
	}
}

// randomOpenings returns seeded positions of a variant with 1 to 6 marks, equally many of each.
func randomOpenings(t testing.TB, variant string, count int) (positions []board.Position) {
	rules, random := replay(t, variant).Rules(), seeded(11)
	for n := range count {
		positions = append(positions, randomGame(rules, rules.Cells().Len()-1-n%6, random).Position())
	}
	return positions
}

// This fails when the search has changed so much that the book should be generated again.
func TestRandomOpeningsTakeFewNodesWithTheBook(t *testing.T) {
	t.Parallel()
	for _, variant := range []string{"5x5/4", "5x5/L", "4x5/4", "5x4/4"} {
		for _, p := range randomOpenings(t, variant, 120) {
			require.LessOrEqual(t, nodesToSolve(t, p), 20_000, "%s %s", variant, p.Grid())
		}
	}
}

// BenchmarkRandomOpenings reports the spread over 1,200 random positions with 1 to 6 marks.
func BenchmarkRandomOpenings(b *testing.B) {
	for _, variant := range []string{"5x5/4", "5x5/L"} {
		b.Run(variant, func(b *testing.B) { benchmarkSpread(b, randomOpenings(b, variant, 1200)) })
	}
}
