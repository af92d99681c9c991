package puzzle

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
)

func try(t *testing.T, a Attempt, c board.Cell) Attempt {
	t.Helper()
	change, err := a.Try(t.Context(), a.Step, c)
	require.NoError(t, err)
	a, err = a.Apply(change)
	require.NoError(t, err)
	require.NoError(t, a.Validate())
	return a
}

func giveUp(t *testing.T, a Attempt) Attempt {
	t.Helper()
	change, err := a.GiveUp(t.Context(), a.Step)
	require.NoError(t, err)
	a, err = a.Apply(change)
	require.NoError(t, err)
	return a
}

func outcomeOf(t *testing.T, line Line, from Attempt) board.Outcome {
	t.Helper()
	end, err := line.From(from.Position())
	require.NoError(t, err)
	return end.Outcome()
}

func TestEveryMoveIsRightExactlyIfItWinsInTime(t *testing.T) {
	wrong, alternatives := map[solver.Verdict]int{}, 0
	for day := Day(1); day <= 14; day++ {
		a := StartDaily(day)
		for a.Status == Trying {
			moves, err := solver.Solve(t.Context(), a.Position())
			require.NoError(t, err)
			var right []Attempt
			for _, m := range moves {
				next := try(t, a, m.Cell)
				if m.Value.Verdict == solver.Win && m.Value.Moves() <= a.MovesLeft() {
					require.Equal(t, a.Tries, next.Tries)
					require.Empty(t, next.Refutation)
					require.Equal(t, a.MovesLeft()-1, next.MovesLeft())
					right = append(right, next)
					continue
				}
				wrong[m.Value.Verdict]++
				require.Equal(t, a.Tries+1, next.Tries)
				require.Equal(t, a.Position(), next.Position())
				requireRefutes(t, next, m)
				a = next // The next try follows this wrong one.
			}
			require.NotEmpty(t, right)
			alternatives += len(right) - 1
			a = right[len(right)-1]
		}
		assert.Equal(t, Solved, a.Status)
		assert.Equal(t, day, a.Day)
		assert.Equal(t, board.XWins, a.Position().Outcome())
		assert.Zero(t, a.MovesLeft(), "the bot defends longest")
	}
	assert.Len(t, wrong, 3, "losses, draws and slow wins were all tried")
	assert.Positive(t, alternatives)
}

func requireRefutes(t *testing.T, a Attempt, wrong solver.Move) {
	t.Helper()
	require.Equal(t, wrong.Cell, a.Refutation[0])
	require.Equal(t, wrong.Value.Verdict, a.WrongVerdict)
	if wrong.Value.Verdict == solver.Loss {
		require.Len(t, a.Refutation, wrong.Value.Plies)
		require.Equal(t, board.OWins, outcomeOf(t, a.Refutation, a))
		return
	}
	require.Len(t, a.Refutation, 2)
	after, err := a.Refutation.From(a.Position())
	require.NoError(t, err)
	if after.Outcome() != board.Draw {
		for _, m := range winningMoves(t, after) {
			require.GreaterOrEqual(t, m.Value.Moves(), a.MovesLeft(), "the reply lets X win in time after all")
		}
	}
}

func TestTheBotBlocksOneThreatOfAFork(t *testing.T) {
	a := try(t, Attempt{Puzzle: mustParse("3x3/3 XO./.X./..O 2")}, board.Cell{Row: 1, Col: 0})
	assert.Equal(t, "a2 c2", a.Moves.String())
}

func TestGivingUpShowsTheRestOfTheSolution(t *testing.T) {
	for day := Day(1); day <= 7; day++ {
		a := StartDaily(day)
		whole := giveUp(t, a)
		assert.Equal(t, GivenUp, whole.Status)
		assert.Len(t, whole.Solution, 2*a.Puzzle.Length-1)
		assert.Equal(t, board.XWins, outcomeOf(t, whole.Solution, whole))

		rest := giveUp(t, try(t, a, whole.Solution[0]))
		assert.Equal(t, whole.Solution, slices.Concat(rest.Moves, rest.Solution))

		_, err := whole.Try(t.Context(), whole.Step, whole.Solution[0])
		assert.ErrorIs(t, err, ErrFinished)
	}
}

func TestADoubleOrStaleClickChangesNothing(t *testing.T) {
	a := StartDaily(1)
	for c := range a.Position().Grid().Cells(board.Empty).All() {
		change, err := a.Try(t.Context(), a.Step, c)
		require.NoError(t, err)
		next, err := a.Apply(change)
		require.NoError(t, err)

		for _, other := range []Attempt{next, StartDaily(2)} {
			same, err := other.Apply(change)
			assert.ErrorIs(t, err, ErrStale)
			assert.Equal(t, other, same)
		}
		_, err = next.Try(t.Context(), a.Step, c)
		assert.ErrorIs(t, err, ErrStale)
		_, err = next.GiveUp(t.Context(), a.Step)
		assert.ErrorIs(t, err, ErrStale)
	}
	assert.Equal(t, StartDaily(1), a)
}

func TestAnIllegalMoveOrAnEndedSearchIsAnErrorAndNoTry(t *testing.T) {
	a := Attempt{Puzzle: mustParse("3x3/3 XO./.X./..O 2")}
	_, err := a.Try(t.Context(), 0, board.Cell{})
	assert.ErrorIs(t, err, board.ErrTaken)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	change, err := a.Try(ctx, 0, board.Cell{Row: 1})
	assert.ErrorIs(t, err, context.Canceled)
	_, err = a.Apply(change)
	assert.ErrorIs(t, err, ErrStale)
	_, err = a.GiveUp(ctx, 0)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestADefenceIsSolvedByItsOneMoveAndEveryOtherIsShownLosing(t *testing.T) {
	for n, p := range defences(t) {
		if n%8 != 0 {
			continue
		}
		a := Attempt{Puzzle: p, Tries: 1}
		var solutions Line
		for c := range p.Position.Grid().Cells(board.Empty).All() {
			next := try(t, a, c)
			if next.Status == Solved {
				solutions = append(solutions, next.Moves...)
				continue
			}
			require.Equal(t, c, next.Refutation[0])
			require.Equal(t, board.OWins, outcomeOf(t, next.Refutation, next), p)
			require.Equal(t, p.Position, next.Position())
			picture, loses := next.RefutationDiagram()
			require.True(t, loses)
			require.Equal(t, board.X, picture.Grid.At(c))
			require.Equal(t, board.SetOf(c), picture.Bad)
			require.True(t, picture.Winning.Has(picture.Line[len(picture.Line)-1]))
		}
		require.Len(t, solutions, 1, p)
		require.Equal(t, solutions, giveUp(t, a).Solution)
	}
}

func TestValidateRefusesADamagedAttempt(t *testing.T) {
	p, taken := mustParse("3x3/3 XO./.X./..O 2"), Line{{Row: 0, Col: 0}}
	for _, a := range []Attempt{{Puzzle: p, Moves: taken}, {Puzzle: p, Refutation: taken}, {Puzzle: p, Solution: taken}} {
		assert.ErrorIs(t, a.Validate(), board.ErrTaken)
	}
	assert.ErrorContains(t, Attempt{Puzzle: p, Status: 9}.Validate(), "unknown status")
}
