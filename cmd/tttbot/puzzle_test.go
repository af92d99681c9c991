package main

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPuzzlePrintsOneLine(t *testing.T) {
	out, err := tttbotCommand(t, nil, "puzzle", "2027-01-01").CombinedOutput()
	require.NoError(t, err, string(out))
	assert.Equal(t, "5x3/L .OX/.O./.../X.O/..X 4\n", string(out))
}

func TestPuzzleWithNoDateIsTodays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // Its clock starts on 1 January 2000.
		var today, dated strings.Builder
		require.NoError(t, puzzleCmd{}.Run(streams{out: &today}))
		require.NoError(t, puzzleCmd{Date: new("2000-01-01")}.Run(streams{out: &dated}))
		assert.Equal(t, dated.String(), today.String())
	})
}

func TestPuzzleSaysWhatIsWrongWithADate(t *testing.T) {
	for date, want := range map[string]string{
		"2027-02-29":       "day out of range",
		"2027-13-01":       "month out of range",
		"0000-01-01":       "the first year is 0001",
		"01/02/2027":       "YYYY-MM-DD",
		"2027-01-01T10:00": "YYYY-MM-DD",
		"tomorrow":         "YYYY-MM-DD",
		"":                 "YYYY-MM-DD",
	} {
		var out strings.Builder
		require.ErrorContains(t, puzzleCmd{Date: &date}.Run(streams{out: &out}), want, date)
		assert.Empty(t, out.String())
	}
}
