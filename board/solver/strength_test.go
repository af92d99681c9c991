package solver

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
)

// strategy chooses a move. The scripted ones know the rules and nothing of the search.
type strategy func(p board.Position, random *rand.Rand) board.Cell

func computer(t testing.TB, level Level) strategy {
	return func(p board.Position, random *rand.Rand) board.Cell {
		cell, err := Choose(t.Context(), p, level, random)
		require.NoError(t, err)
		return cell
	}
}

// casual takes a win, sees four threats in five, and otherwise builds on its own marks.
func casual(p board.Position, random *rand.Rand) board.Cell {
	if cell, ok := p.Rules().WinningHint(p.Grid(), p.Turn()); ok {
		return cell
	}
	if cell, ok := p.Rules().WinningHint(p.Grid(), p.Turn().Opponent()); ok && random.IntN(5) > 0 {
		return cell
	}
	return promisingCell(p, p.Grid().Cells(board.Empty), 2, random)
}

// careful wins, blocks, forks, and takes a cell where the opponent could fork,
// in that order. Otherwise it builds, with more thought than casual.
func careful(p board.Position, random *rand.Rand) board.Cell {
	sides := []board.Mark{p.Turn(), p.Turn().Opponent()}
	for _, m := range sides {
		if cell, ok := p.Rules().WinningHint(p.Grid(), m); ok {
			return cell
		}
	}
	for _, m := range sides {
		if cells := forkCells(p, m); cells != 0 {
			return promisingCell(p, cells, 6, random)
		}
	}
	return promisingCell(p, p.Grid().Cells(board.Empty), 6, random)
}

// forkCells returns the cells where m would make two threats.
func forkCells(p board.Position, m board.Mark) (forks board.Set) {
	g, shapes := p.Grid(), p.Rules().WinningShapes()
	for c := range g.Cells(board.Empty).All() {
		var threats board.Set
		for _, shape := range shapes {
			if missing := shape &^ g.Cells(m) &^ board.SetOf(c); missing.Len() == 1 {
				threats |= missing & g.Cells(board.Empty)
			}
		}
		if threats.Len() > 1 {
			forks |= board.SetOf(c)
		}
	}
	return forks
}

// promisingCell looks at so many of cells at random, and returns the one that adds most to the mover's open shapes.
func promisingCell(p board.Position, cells board.Set, looks int, random *rand.Rand) (best board.Cell) {
	mine, theirs, top := p.Grid().Cells(p.Turn()), p.Grid().Cells(p.Turn().Opponent()), -1
	for range looks {
		c, gain := randomCell(cells, random), 0
		for _, shape := range p.Rules().WinningShapes() {
			if shape.Has(c) && shape&theirs == 0 {
				gain += 1 << (shape & mine).Len()
			}
		}
		if gain > top {
			best, top = c, gain
		}
	}
	return best
}

// score counts a player's results.
type score struct{ won, drawn, lost int }

// percent counts a win as 100 and a draw as 50.
func (s score) percent() float64 {
	return float64(100*s.won+50*s.drawn) / float64(s.won+s.drawn+s.lost)
}

// match plays seeded games, with X taken in turn, and returns the first player's score.
func match(t testing.TB, variant string, player, opponent strategy, games int) (s score) {
	t.Helper()
	random, side := seeded(5), board.X
	for range games {
		strategies := map[board.Mark]strategy{side: player, side.Opponent(): opponent}
		p := replay(t, variant).Position()
		for p.Outcome() == board.Running {
			var err error
			p, err = p.Play(strategies[p.Turn()](p, random))
			require.NoError(t, err)
		}
		switch p.Outcome().Winner() {
		case side:
			s.won++
		case board.Empty:
			s.drawn++
		default:
			s.lost++
		}
		side = side.Opponent()
	}
	return s
}

// losingReplies returns the percentage of a level's replies to a corner opening on 3x3 that lose.
func losingReplies(t testing.TB, level Level) float64 {
	const tries = 2000
	p, random, losing := replay(t, "3x3/3 a1").Position(), seeded(9), 0
	for range tries {
		if computer(t, level)(p, random).String() != "b2" { // Only the centre holds.
			losing++
		}
	}
	return 100 * float64(losing) / tries
}

func TestTheLevelsAnswerACornerOpeningFifteenPointsApart(t *testing.T) {
	t.Parallel()
	easy, medium, hard := losingReplies(t, Easy), losingReplies(t, Medium), losingReplies(t, Hard)
	assert.GreaterOrEqual(t, easy-medium, 15.0)
	assert.GreaterOrEqual(t, medium-hard, 15.0)
	assert.LessOrEqual(t, hard, 25.0)
	assert.GreaterOrEqual(t, hard, 15.0, "Hard is a step below Perfect too")
	assert.Zero(t, losingReplies(t, Perfect))
}

var measuredVariants = []string{"3x3/3", "4x4/L", "5x5/4"}

func TestEachLevelIsAClearStepUpAndHardCanBeBeaten(t *testing.T) {
	t.Parallel()
	for _, variant := range measuredVariants {
		t.Run(variant, func(t *testing.T) {
			t.Parallel()
			// The larger the board, the longer a game takes. On 5x5, a careful player beats Hard only a few times in a hundred.
			games := map[string]int{"3x3/3": 1000, "4x4/L": 200, "5x5/4": 150}[variant]
			var below score
			for level := Easy; level <= Hard; level++ {
				s := match(t, variant, computer(t, level), careful, games)
				assert.Positive(t, s.lost, "a careful player can beat %s", level)
				if level > Easy {
					assert.Greater(t, s.percent(), below.percent()+5, "%s against a careful player", level)
					assert.Greater(t, match(t, variant, computer(t, level), computer(t, level-1), games).percent(), 60.0, "%s against the level below", level)
				}
				below = s
			}
		})
	}
}

func TestPerfectBeatsHardAndNeverLosesOnAFairBoard(t *testing.T) {
	t.Parallel()
	s := match(t, "3x3/3", computer(t, Perfect), computer(t, Hard), 1000)
	assert.Greater(t, s.won, 50)
	assert.Zero(t, s.lost)
}

// BenchmarkLevels reports each level's results in 500 games against each scripted
// player, and against the level below.
func BenchmarkLevels(b *testing.B) {
	for level := Easy; level <= Perfect; level++ {
		b.Run(fmt.Sprint("corner ", level), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(losingReplies(b, level), "%losing")
			}
		})
	}
	for _, variant := range measuredVariants {
		for level := Easy; level <= Perfect; level++ {
			benchmarkMatch(b, variant, level, "casual", casual)
			benchmarkMatch(b, variant, level, "careful", careful)
			if level > Easy {
				benchmarkMatch(b, variant, level, (level - 1).String(), computer(b, level-1))
			}
		}
	}
}

func benchmarkMatch(b *testing.B, variant string, level Level, name string, opponent strategy) {
	b.Helper()
	b.Run(fmt.Sprint(variant, " ", level, " against ", name), func(b *testing.B) {
		var s score
		for b.Loop() {
			s = match(b, variant, computer(b, level), opponent, 500)
		}
		b.ReportMetric(s.percent(), "%score")
		b.ReportMetric(float64(s.won), "won")
		b.ReportMetric(float64(s.drawn), "drawn")
		b.ReportMetric(float64(s.lost), "lost")
	})
}
