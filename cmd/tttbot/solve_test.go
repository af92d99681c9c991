package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSolvePrintsEachMoveAndNothingElse(t *testing.T) {
	for _, args := range [][]string{
		{"3x3/3", "XO./.X./..O"},
		{" 3X3/3", "xo./.x./..o\r\n"},
		{"3x3/3 XO./.X./..O 2"},
		{"3x3/3", "a1", "b1", "b2", "c3"},
		{"`3×3/3 a1, b1, b2, c3`"},
	} {
		out, err := tttbotCommand(t, nil, append([]string{"solve"}, args...)...).CombinedOutput()
		require.NoError(t, err, string(out))
		assert.Equal(t, "c1 draw\na2 win 3\nc2 draw\na3 win 3\nb3 draw\n", string(out))
	}
}

func TestSolveSaysWhatIsWrongWithItsArguments(t *testing.T) {
	for want, args := range map[string][]string{
		"such as 4x5/3":       {"big", ".../.../..."},
		"3 to 5 rows":         {"6x6/4", ".../.../..."},
		"such as X../.O./..X": {"3x3/3", "X0./.../..."},
		"the board is 3x3, but the variant is 4x4": {"4x4/L", ".../.../..."},
		"X has 2 marks and O has 0":                {"3x3/3", "XX./.../..."},
		"both X and O have won":                    {"3x3/3", "XXX/OOO/..."},
		"O has already won":                        {"3x3/3", "XX./OOO/X.."},
		"move 2: that cell is taken":               {"3x3/3", "b2", "b2"},
		"X has already won":                        {"3x3/3 a1 b1 a2 b2 a3"},
		"the board is full":                        {"3x3/3", "OXX/XXO/OOX"},
	} {
		var out strings.Builder
		require.ErrorContains(t, solveCmd{Position: args}.Run(t.Context(), streams{out: &out}), want)
		assert.Empty(t, out.String())
	}
}
