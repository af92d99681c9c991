package solver

import (
	"maps"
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
		{"may walk into a fork", Medium, "3x3/3 a1 b2 c3", "a2 a3 b1 b3 c1 c2"},
		{"avoids the fork", Hard, "3x3/3 a1 b2 c3", "a2 b1 b3 c2"},
		{"may miss a loss in six", Hard, "3x3/3 b2", "a1 a2 a3 b1 b3 c1 c2 c3"},
		{"sees it", Perfect, "3x3/3 b2", "a1 a3 c1 c3"},
		{"hurries to win", Perfect, "3x4/3", "b1 b2 b3 c1 c2 c3"},
	} {
		p, random := replay(t, want.game).Position(), seeded(1)
		chosen := map[string]bool{}
		for range 600 {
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
