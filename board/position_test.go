package board_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tttbot/board"
	"tttbot/internal/testkit/exact"
	"tttbot/internal/testkit/seeded"
)

func played(notation string) board.Position { return must(board.ParseGame(notation)).Position() }

func TestAMoveIsLegalOnlyInTurnOnAFreeCellOfARunningGame(t *testing.T) {
	p := played("3x3/3 b2")
	assert.Equal(t, board.O, p.Turn())
	assert.NoError(t, p.Check(board.O, cell("a1")))
	assert.ErrorIs(t, p.Check(board.X, cell("a1")), board.ErrNotYourTurn)
	assert.ErrorIs(t, p.Check(board.O, cell("b2")), board.ErrTaken)
	assert.ErrorIs(t, p.Check(board.O, cell("d1")), board.ErrOffBoard)

	won := played("3x3/3 a1 a2 b1 b2 c1")
	assert.ErrorIs(t, won.Check(board.O, cell("c2")), board.ErrGameOver)
	assert.ErrorIs(t, won.Check(board.X, cell("c2")), board.ErrGameOver)
}

func TestAFullBoardIsADrawUnlessItsLastMoveWins(t *testing.T) {
	assert.Equal(t, board.Draw, played("3x3/3 b2 a1 c1 a3 a2 c2 b1 b3 c3").Outcome())
	won := played("3x3/3 a1 b1 c1 a2 b2 c2 b3 a3 c3")
	assert.Equal(t, board.XWins, won.Outcome())
	assert.Equal(t, []string{"a1", "b2", "c3"}, names(won.WinningCells()))
}

func TestAnUnwinnableGameRunsOnToAFullBoard(t *testing.T) {
	p := played("3x5/5 a1 b1 a2 b2 a3 b3")
	assert.True(t, p.Unwinnable())
	assert.Equal(t, board.Running, p.Outcome())
}

func TestAnImpossiblePositionIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ variant, board, cause string }{
		{"3x3/3", "XX./.../...", "X has 2 marks and O has 0"},
		{"3x3/3", "O../.../...", "X has 0 marks and O has 1"},
		{"3x3/3", "XXX/OOO/...", "both"},
		{"3x3/3", "XXX/OO./O..", "after X won"},
		{"3x3/3", "OOO/XX./XX.", "after O won"},
		{"4x4/3", "XXX./OO.O/XXX./O..O", "after X won"},
		{"3x4/3", ".../.../...", "the board is 3x3"},
	} {
		_, err := board.NewPosition(rules(c.variant), grid(c.board))
		require.ErrorIs(t, err, board.ErrImpossible, c.board)
		assert.ErrorContains(t, err, c.cause)
	}
}

func TestExactlyTheReachableThreeByThreePositionsAreAccepted(t *testing.T) {
	r, accepted := rules("3x3/3"), 0
	for code := range 19683 {
		g := board.Start(r).Grid()
		for c := range r.Cells().All() {
			g, _ = g.Place(c, board.Mark(code%3))
			code /= 3
		}
		if _, err := board.NewPosition(r, g); err == nil {
			accepted++
		}
	}
	assert.Equal(t, 5478, accepted)
}

// tally counts the move sequences that reach some positions.
type tally struct{ sequences, xWins, oWins, draws, positions int }

func (t *tally) add(p board.Position, ways int) {
	t.sequences += ways
	switch p.Outcome() {
	case board.XWins:
		t.xWins += ways
	case board.OWins:
		t.oWins += ways
	case board.Draw:
		t.draws += ways
	case board.Running:
	}
}

// perft tallies each depth up to deepest, and under "all" the games that end by then.
func perft(start board.Position, deepest int) map[string]tally {
	tallies, all := map[string]tally{}, tally{positions: 1}
	type reached struct {
		board.Position
		ways int
	}
	layer := []reached{{start, 1}}
	for depth := 1; depth <= deepest; depth++ {
		var next []reached
		index := map[uint64]int{}
		for _, p := range layer {
			if p.Outcome() != board.Running {
				continue
			}
			for c := range p.Grid().Cells(board.Empty).All() {
				g := must(p.Grid().Place(c, p.Turn()))
				marks := uint64(g.Cells(board.X))<<32 | uint64(g.Cells(board.O))
				if n, seen := index[marks]; seen {
					next[n].ways += p.ways
				} else {
					index[marks], next = len(next), append(next, reached{must(p.Play(c)), p.ways})
				}
			}
		}
		here := tally{positions: len(next)}
		for _, p := range next {
			here.add(p.Position, p.ways)
			if p.Outcome() != board.Running {
				all.add(p.Position, p.ways)
			}
		}
		all.positions += len(next)
		tallies[strconv.Itoa(depth)], layer = here, next
	}
	tallies["all"] = all
	return tallies
}

func TestMoveCountsMatchTheExactOnes(t *testing.T) {
	starts := map[board.Position][]exact.Row{}
	for _, row := range exact.Perft(t) {
		start := must(board.NewPosition(rules(row["variant"]), grid(row["board"])))
		starts[start] = append(starts[start], row)
	}
	for start, rows := range starts {
		t.Run(start.Rules().String()+" "+start.Grid().String(), func(t *testing.T) {
			t.Parallel()
			deepest := 0
			for _, row := range rows {
				depth, err := strconv.Atoi(row["depth"])
				if err != nil {
					depth = start.Grid().Cells(board.Empty).Len()
				}
				deepest = max(deepest, depth)
			}
			got := perft(start, deepest)
			for _, row := range rows {
				n := func(column string) int { return must(strconv.Atoi(row[column])) }
				want := tally{n("sequences"), n("x_wins"), n("o_wins"), n("draws"), n("positions")}
				assert.Equal(t, want, got[row["depth"]], "depth %s", row["depth"])
			}
		})
	}
}

func TestAnyGameReplaysValidatesAndEndsAsItsRunsSay(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		r := rapid.SampledFrom(board.Variants()).Draw(t, "rules")
		g, unwinnable := board.NewGame(r), false
		for g.Position().Outcome() == board.Running {
			before, mover := g, g.Position().Turn()
			g = must(g.Play(rapid.SampledFrom(slices.Collect(g.Position().Grid().Cells(board.Empty).All())).Draw(t, "cell")))
			p := g.Position()

			require.Equal(t, before, g.After(before.Len()))
			require.Equal(t, g, must(board.ParseGame(g.String())))
			require.Equal(t, p, must(board.NewPosition(r, p.Grid())))
			require.Equal(t, hasGoal(r, p.Grid(), mover), p.Outcome().Winner() == mover)
			require.True(t, p.Unwinnable() || !unwinnable, "an unwinnable game stays so")
			unwinnable = p.Unwinnable()
		}
		require.Equal(t, unwinnable, g.Position().Outcome() == board.Draw)
	})
}

func hasGoal(r board.Rules, g board.Grid, m board.Mark) bool {
	if r.Shape() == board.L {
		return g.HasL(m)
	}
	for n := range board.MaxSide {
		if g.HasRowRun(m, n, r.Length()) || g.HasColumnRun(m, n, r.Length()) {
			return true
		}
	}
	return g.HasDiagonalRun(m, r.Length()) || g.HasAntidiagonalRun(m, r.Length())
}

func TestAGameWithAnIllegalMoveNamesIt(t *testing.T) {
	_, err := board.ParseGame("3x3/3 a1 b1 a1")
	require.ErrorIs(t, err, board.ErrTaken)
	assert.ErrorContains(t, err, "move 3")
}
