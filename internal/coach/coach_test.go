package coach_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/coach"
)

func replay(t testing.TB, notation string) board.Game {
	t.Helper()
	g, err := board.ParseGame(notation)
	require.NoError(t, err)
	return g
}

func names(cells board.Set) (all []string) {
	for c := range cells.All() {
		all = append(all, c.String())
	}
	return all
}

// randomGames plays games to their end on all 30 boards. Both sides mostly block, so that the games last.
func randomGames(each int) (games []board.Game) {
	random := rand.New(rand.NewPCG(23, 1))
	for _, rules := range board.Variants() {
		for range each {
			g := board.NewGame(rules)
			for p := g.Position(); p.Outcome() == board.Running; p = g.Position() {
				free := slices.Collect(p.Grid().Cells(board.Empty).All())
				cell, mustBlock := rules.WinningHint(p.Grid(), p.Turn().Opponent())
				if !mustBlock || random.IntN(4) == 0 {
					cell = free[random.IntN(len(free))]
				}
				g, _ = g.Play(cell)
			}
			games = append(games, g)
		}
	}
	return games
}

// positionsOf lists each running position in games once.
func positionsOf(games []board.Game) (positions []board.Position) {
	for _, g := range games {
		for n := range g.Len() {
			if p := g.After(n).Position(); !slices.Contains(positions, p) {
				positions = append(positions, p)
			}
		}
	}
	return positions
}

func TestEachIdeaIsNamed(t *testing.T) {
	for game, want := range map[string]struct {
		idea         coach.Idea
		threats, run []string
	}{
		"3x3/3 a1 b2 b1":          {coach.Threat, []string{"c1"}, nil},
		"5x5/4 c3 d2 b3 d3":       {coach.OpenRun, []string{"d1", "d5"}, []string{"d2", "d3"}},
		"5x5/L b3 a5 c3":          {coach.OpenRun, []string{"a2", "c2", "a4", "c4"}, []string{"b3", "c3"}},
		"3x3/3 a1 b2 c3":          {coach.Fork, []string{"b1", "c2"}, nil},
		"3x3/3 a1":                {coach.Chain, []string{"c1"}, nil},
		"5x5/4 c3":                {coach.Buildup, nil, nil},
		"4x4/4 a1 b2 c3 d4 a2 b1": {},
	} {
		p := replay(t, game).Position()
		moves, err := solver.Solve(t.Context(), p)
		require.NoError(t, err)
		danger, err := coach.Danger(t.Context(), p, moves)
		require.NoError(t, err)
		assert.Equal(t, want.idea, danger.Idea, game)
		assert.Equal(t, want.threats, names(danger.Threats), game)
		assert.Equal(t, want.run, names(danger.Run), game)
	}
}

func TestThreatsForcingWinsAndDeadCellsAgreeWithPlainSearch(t *testing.T) {
	positions, seen := positionsOf(randomGames(12)), map[coach.Idea]int{}
	require.Greater(t, len(positions), 3000)
	for _, p := range positions {
		for _, m := range []board.Mark{board.X, board.O} {
			plain := plainOf(p, m)
			require.Equal(t, plain.wins(plain.attacker), coach.Threats(p, m), "%s %s", p.Rules(), p.Grid())
			attack := coach.Forcing(p, m)
			require.Equal(t, plain.shortestByThreats(), attack.Moves(), "%s in %s %s", m, p.Rules(), p.Grid())
			require.NotEqual(t, coach.Buildup, attack.Idea)
			checkAttack(t, p, attack)
			seen[attack.Idea]++
		}
		require.Equal(t, plainDeadCells(p), coach.DeadCells(p), "%s %s", p.Rules(), p.Grid())
	}
	for idea := coach.Threat; idea < coach.Buildup; idea++ {
		assert.Greater(t, seen[idea], 100, idea)
	}
}

func TestEveryClaimOfAHintHolds(t *testing.T) {
	t.Parallel()
	positions, traps := positionsOf(randomGames(6)), 0
	require.Greater(t, len(positions), 2000)
	for _, p := range positions {
		where := p.Rules().String() + " " + p.Grid().String()
		hint, err := coach.Advise(t.Context(), p)
		require.NoError(t, err)
		best, err := solver.Advise(t.Context(), p)
		require.NoError(t, err)
		require.Contains(t, best.Moves, solver.Move{Cell: hint.Cell, Value: best.Value}, where)
		require.Equal(t, countLosing(best.Moves), hint.Losing, where)
		require.Equal(t, best.Value.Verdict == solver.Win, hint.Win.Exists(), where)
		require.True(t, hint.Danger.Exists() || !hint.Narrow(), where)
		checkAttack(t, p, hint.Win)
		checkAttack(t, p, hint.Danger)
		if hint.Value.Verdict != solver.Draw || hint.Danger.Exists() {
			continue
		}
		most := 0
		for _, move := range hint.Moves {
			if after, _ := p.Play(move.Cell); move.Value.Verdict == solver.Draw {
				most = max(most, losing(t, after))
			}
		}
		after, _ := p.Play(hint.Cell)
		require.Equal(t, most, hint.Trap.Losing, where)
		require.Equal(t, most, losing(t, after), where)
		require.Equal(t, most > 0, hint.Trap.Plan.Exists(), where)
		checkAttack(t, after, hint.Trap.Plan)
		traps += min(most, 1)
	}
	assert.Greater(t, traps, 50)
}

// losing counts the moves in p that lose.
func losing(t *testing.T, p board.Position) int {
	t.Helper()
	if p.Outcome() != board.Running {
		return 0
	}
	moves, err := solver.Solve(t.Context(), p)
	require.NoError(t, err)
	return countLosing(moves)
}

func countLosing(moves []solver.Move) (count int) {
	for _, move := range moves {
		if move.Value.Verdict == solver.Loss {
			count++
		}
	}
	return count
}

func TestALessonShowsTheWinThatWasAllowedOrMissed(t *testing.T) {
	seen := map[bool]int{}
	for _, g := range randomGames(4) {
		mistakes, err := solver.Review(t.Context(), g)
		require.NoError(t, err)
		for _, mistake := range mistakes {
			lesson, err := coach.Explain(t.Context(), g, mistake)
			require.NoError(t, err)
			from, win := lesson.Position, solver.Move{Cell: lesson.Better, Value: mistake.Missed}
			if lesson.Defence {
				from, win = g.After(mistake.Number).Position(), lesson.Allowed
			}
			require.Equal(t, from.Turn(), lesson.Attack.By, g)
			require.Equal(t, solver.Move{Cell: lesson.Attack.Line[0], Value: solver.Value{Verdict: solver.Win, Plies: len(lesson.Attack.Line)}}, win, g)
			require.True(t, mistake.Held.Has(lesson.Better), g)
			checkAttack(t, from, lesson.Attack)
			seen[lesson.Defence]++
		}
	}
	assert.Greater(t, min(seen[true], seen[false]), 50)
}
