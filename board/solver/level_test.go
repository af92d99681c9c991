package solver

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
)

func TestLevelsKeepTheirNumbersAndReadTheirNames(t *testing.T) {
	for want, text := range map[Level]string{1: "easy", 2: "Medium", 3: " HARD\n", 4: "pErFeCt"} {
		var level Level
		require.NoError(t, level.UnmarshalText([]byte(text)))
		assert.Equal(t, want, level)
	}
	for _, text := range []string{"", "1", "expert", Level(0).String()} {
		assert.ErrorContains(t, new(Level).UnmarshalText([]byte(text)), "Easy, Medium, Hard and Perfect")
	}
}

func TestChooseRefusesAnUnknownLevel(t *testing.T) {
	for _, level := range []Level{0, Perfect + 1} {
		_, err := Choose(t.Context(), replay(t, "3x3/3").Position(), level, seeded(1))
		assert.ErrorContains(t, err, "no level")
	}
}

func TestALevelPlaysEveryMoveThatLooksBestFromItsSight(t *testing.T) {
	for _, want := range []struct {
		why   string
		level Level
		game  string
		cells string
	}{
		{"takes a win", Easy, "3x3/3 a1 a2 b1 b2", "c1"},
		{"may overlook a threat", Easy, "3x3/3 a1 b2 c3 b1 b3 a3", "a2 c1 c2"},
		{"blocks a longer line", Easy, "4x4/4 a1 a2 b1 b2 c1", "d1"},
		{"blocks", Medium, "3x3/3 a1 b2 b1", "c1"},
		{"blocks either of two", Medium, "3x3/3 a1 b2 c3 c1 a3", "a2 b3"},
		{"overlooks its fork", Easy, "3x3/3 a1 b1 b2 c3", "a2 a3 b3 c1 c2"},
		{"makes its fork", Medium, "3x3/3 a1 b1 b2 c3", "a2 a3"},
		{"walks into a fork", Medium, "3x3/3 a1 b2 c3", "a2 a3 b1 b3 c1 c2"},
		{"avoids the fork", Hard, "3x3/3 a1 b2 c3", "a2 b1 b3 c2"},
		{"misses a loss in six", Hard, "3x3/3 b2", "a1 a2 a3 b1 b3 c1 c2 c3"},
		{"sees it", Perfect, "3x3/3 b2", "a1 a3 c1 c3"},
		{"hurries to win", Perfect, "3x4/3", "b1 b2 b3 c1 c2 c3"},
	} {
		p, random := replay(t, want.game).Position(), seeded(1)
		chosen := map[string]bool{}
		for range 200 {
			cell, err := Choose(t.Context(), p, want.level, random)
			require.NoError(t, err)
			chosen[cell.String()] = true
		}
		assert.Equal(t, want.cells, strings.Join(slices.Sorted(maps.Keys(chosen)), " "), "%s %s", want.level, want.why)
	}
}

func TestPerfectNeverGivesUpValue(t *testing.T) {
	t.Parallel()
	random := seeded(4)
	for _, rules := range board.Variants() {
		g := randomGame(rules, 16, random)
		for g.Position().Outcome() == board.Running {
			hint, err := Advise(t.Context(), g.Position())
			require.NoError(t, err)
			cell, err := Choose(t.Context(), g.Position(), Perfect, random)
			require.NoError(t, err)
			require.Contains(t, hint.Moves, Move{cell, hint.Value}, g)
			g, err = g.Play(cell)
			require.NoError(t, err)
		}
	}
}

// score counts the results of a match, for the stronger level.
type score struct{ won, drawn, lost int }

// match plays seeded games between a level and the one below, which take X in turn.
func match(t testing.TB, variant string, stronger Level, games int) (s score) {
	t.Helper()
	random, side := seeded(5), board.X
	for range games {
		levels := map[board.Mark]Level{side: stronger, side.Opponent(): stronger - 1}
		switch playOut(t, replay(t, variant).Position(), levels, random).Winner() {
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

func playOut(t testing.TB, p board.Position, levels map[board.Mark]Level, random *rand.Rand) board.Outcome {
	t.Helper()
	for p.Outcome() == board.Running {
		cell, err := Choose(t.Context(), p, levels[p.Turn()], random)
		require.NoError(t, err)
		p, err = p.Play(cell)
		require.NoError(t, err)
	}
	return p.Outcome()
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	t.Parallel()
	for level := Medium; level <= Perfect; level++ {
		s := match(t, "3x3/3", level, 200)
		assert.Greater(t, s.won, s.lost+20, "%s: %+v", level, s)
		if level == Perfect {
			assert.Zero(t, s.lost)
		}
	}
}

// BenchmarkLadder reports each level's results in 200 games against the one below.
func BenchmarkLadder(b *testing.B) {
	for _, variant := range []string{"3x3/3", "4x4/L", "4x5/4", "5x5/4"} {
		for level := Medium; level <= Perfect; level++ {
			b.Run(fmt.Sprint(variant, " ", level), func(b *testing.B) {
				var s score
				for b.Loop() {
					s = match(b, variant, level, 200)
				}
				b.ReportMetric(float64(s.won), "won")
				b.ReportMetric(float64(s.drawn), "drawn")
				b.ReportMetric(float64(s.lost), "lost")
			})
		}
	}
}
