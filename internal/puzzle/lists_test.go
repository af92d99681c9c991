package puzzle

import (
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
)

var checkAll = flag.Bool("all-puzzles", false, "check every daily puzzle with the solver, not only a sample")

func parseList(t testing.TB, list string) []Puzzle {
	t.Helper()
	var puzzles []Puzzle
	for line := range strings.Lines(list) {
		p, err := Parse(line)
		require.NoError(t, err)
		puzzles = append(puzzles, p)
	}
	return puzzles
}

// shuffled returns the puzzles of all the lists, in the same random order on every run.
func shuffled(t testing.TB) []Puzzle {
	t.Helper()
	all := parseList(t, dailyList+practiceList+defenceList)
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

// copies returns p turned and mirrored in all eight ways. It works on the text,
// so that it shares no code with [Puzzle.LeadsTo].
func copies(p Puzzle) []Puzzle {
	var all []Puzzle
	_, goal, _ := strings.Cut(p.Position.Rules().String(), "/")
	rows := strings.Split(p.Position.Grid().String(), "/")
	for range 4 {
		transposed := make([]string, len(rows[0]))
		for _, row := range rows {
			for col, mark := range row {
				transposed[col] += string(mark)
			}
		}
		rows = transposed
		for n := range 2 {
			if n == 1 {
				slices.Reverse(rows)
			}
			all = append(all, mustParse(fmt.Sprintf("%dx%d/%s %s %d", len(rows), len(rows[0]), goal, strings.Join(rows, "/"), p.Length)))
		}
	}
	return all
}

// If this fails, restore daily.txt: people compare results for a date across releases.
func TestADatesPuzzleNeverChanges(t *testing.T) {
	assert.Equal(t, "3cb2b01d96d03fdf5b43e3fbdda5a1528cba78ab58ec87dbf9c5f99ab8bdb1f6", fmt.Sprintf("%x", sha256.Sum256([]byte(dailyList))))
	assert.Equal(t, "5x3/L .OX/.O./.../X.O/..X 4", Daily(DayOf(time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC))).String())
}

func TestEveryWeekRisesFromMondayAndVaries(t *testing.T) {
	monday := DayOf(time.Date(2026, time.December, 21, 0, 0, 0, 0, time.UTC))
	for week := range Day(523) {
		var lengths []int
		variants, shapes := map[board.Rules]bool{}, map[board.Shape]bool{}
		for weekday := range Day(7) {
			p := Daily(monday + 7*week + weekday)
			lengths = append(lengths, p.Length)
			variants[p.Position.Rules()], shapes[p.Position.Rules().Shape()] = true, true
		}
		require.Equal(t, []int{2, 3, 3, 4, 4, 5, 6}, lengths)
		require.GreaterOrEqual(t, len(variants), 5)
		require.True(t, shapes[board.L] && shapes[board.Line])
	}
}

func TestTheDailyListRepeatsOnlyAfterTenYears(t *testing.T) {
	daily := parseList(t, dailyList)
	period := Day(len(daily))
	require.GreaterOrEqual(t, period, Day(10*365+3))
	for _, day := range []Day{1, 2, period} {
		for _, cycles := range []Day{-1, 0, 1, 1000} {
			assert.Equal(t, daily[day-1], Daily(day+cycles*period))
		}
	}
}

func TestNoPuzzleIsListedTwiceEvenTurnedOrMirrored(t *testing.T) {
	seen := map[board.Position]bool{}
	for _, p := range shuffled(t) {
		require.False(t, seen[p.Position], p)
		for _, turned := range copies(p) {
			seen[turned.Position] = true
			require.True(t, p.LeadsTo(turned.Position), "%s and %s", p, turned)
		}
	}
}

func TestPracticeGivesNoDailyPuzzleAway(t *testing.T) {
	daily := map[board.Rules][]board.Grid{}
	for _, p := range parseList(t, dailyList) {
		daily[p.Position.Rules()] = append(daily[p.Position.Rules()], p.Position.Grid())
	}
	within := func(a, b board.Grid) bool {
		return a.Cells(board.X)&^b.Cells(board.X) == 0 && a.Cells(board.O)&^b.Cells(board.O) == 0
	}
	for _, p := range parseList(t, practiceList+defenceList) {
		for _, turned := range copies(p) {
			grid := turned.Position.Grid()
			related := func(other board.Grid) bool { return within(grid, other) || within(other, grid) }
			require.False(t, slices.ContainsFunc(daily[turned.Position.Rules()], related), p)
		}
	}
}

func TestNoPuzzleIsAWinInOneOrAForcedBlock(t *testing.T) {
	for _, p := range shuffled(t) {
		for _, mark := range []board.Mark{board.X, board.O} {
			_, wins := p.Position.Rules().WinningHint(p.Position.Grid(), mark)
			require.False(t, wins, p)
		}
	}
}

func TestTheSolverFindsOneWinningMoveOfTheStatedLength(t *testing.T) {
	puzzles := parseList(t, practiceList+defenceList)
	daily := parseList(t, dailyList)
	for n, p := range daily {
		if *checkAll || n%36 == 0 { // 36 is no multiple of 7, so the sample has every weekday.
			puzzles = append(puzzles, p)
		}
	}
	puzzles = slices.DeleteFunc(puzzles, func(p Puzzle) bool { return p.Defence })
	for _, p := range puzzles {
		wins := winningMoves(t, p.Position)
		require.Len(t, wins, 1, p)
		require.Equal(t, p.Length, wins[0].Value.Moves(), p)
	}
	t.Logf("checked %d puzzles", len(puzzles))
}

func winningMoves(t require.TestingT, p board.Position) []solver.Move {
	moves, err := solver.Solve(context.Background(), p)
	require.NoError(t, err)
	return slices.DeleteFunc(moves, func(m solver.Move) bool { return m.Value.Verdict != solver.Win })
}

// The sample has five puzzles of each length, with few enough free cells to be searched in full.
func TestPlainMinimaxAgreesOnASample(t *testing.T) {
	checked := map[int]int{}
	for _, p := range shuffled(t) {
		grid := p.Position.Grid()
		if p.Defence || checked[p.Length] == 5 || grid.Cells(board.Empty).Len() > 11 {
			continue
		}
		checked[p.Length]++
		search := minimax{p.Position.Rules().WinningShapes(), p.Position.Rules().Cells(), map[[2]board.Set]int{}}
		var lengths []int
		for c := range grid.Cells(board.Empty).All() {
			if score := -search.score(grid.Cells(board.O), grid.Cells(board.X)|board.SetOf(c)); score > 0 {
				lengths = append(lengths, winScore-score-grid.Cells(board.X).Len())
			}
		}
		require.Equal(t, []int{p.Length}, lengths, p)
	}
	assert.Equal(t, map[int]int{2: 5, 3: 5, 4: 5, 5: 5, 6: 5}, checked)
}

// minimax tries every move, and remembers each position's score.
type minimax struct {
	shapes []board.Set
	cells  board.Set
	scores map[[2]board.Set]int
}

// A win scores winScore less the number of the winner's marks, a loss the negative of that, and a draw 0.
const winScore = 100

func (m minimax) score(mover, other board.Set) int {
	if score, ok := m.scores[[2]board.Set{mover, other}]; ok {
		return score
	}
	if slices.ContainsFunc(m.shapes, func(shape board.Set) bool { return shape&^other == 0 }) {
		return other.Len() - winScore
	}
	free := m.cells &^ (mover | other)
	if free == 0 {
		return 0
	}
	best := -winScore
	for c := range free.All() {
		best = max(best, -m.score(other, mover|board.SetOf(c)))
	}
	m.scores[[2]board.Set{mover, other}] = best
	return best
}

func BenchmarkDaily(b *testing.B) {
	for b.Loop() {
		Daily(740_000)
	}
}
