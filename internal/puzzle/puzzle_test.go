package puzzle

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParseNamesWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                       "a variant, a board and a length",
		"big .../.../... 2":      "such as 4x5/3",
		"3x3/3 ../.../... 2":     "equal rows",
		"3x3/3 XX./.../... 2":    "impossible position",
		"3x3/3 X../.../... 2":    "X to move",
		"3x3/3 XO./.X./..O 7":    "from 2 to 6",
		"3x3/3 XO./.X./..O many": "from 2 to 6",
	} {
		_, err := Parse(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestLeadsToCoversLaterPositionsOfTheSameVariant(t *testing.T) {
	p := mustParse("3x4/L .X../O.../XOXO 3")
	for text, want := range map[string]bool{
		"3x4/L .XX./O..O/XOXO 2":      true,
		"4x3/L .OX/X.O/X.X/.OO 2":     true,
		"3x4/4 .X../O.../XOXO 2":      false,
		"3x4/L .O../X.../XOXO 2":      false,
		"3x4/L ..../..../XOXO 2":      false,
		"4x4/L .X../O.../XOXO/.... 2": false,
	} {
		assert.Equal(t, want, p.LeadsTo(mustParse(text).Position), text)
	}
}

func TestADayRunsFromMidnightToMidnightInUTC(t *testing.T) {
	day, err := ParseDay(" 2028-02-29\r\n")
	require.NoError(t, err)
	midnight := time.Date(2028, time.February, 29, 0, 0, 0, 0, time.UTC)
	assert.Equal(t, midnight, day.Start())
	assert.Equal(t, day, DayOf(midnight.In(time.FixedZone("", -8*60*60))))
	assert.Equal(t, day-1, DayOf(midnight.Add(-time.Nanosecond)))
	assert.Equal(t, "0001-01-01", Day(1).String())
}

func TestStreaks(t *testing.T) {
	const today = 20
	for name, c := range map[string]struct {
		solved []Day
		want   Streak
	}{
		"nothing solved":          {nil, Streak{}},
		"up to today":             {[]Day{19, 20}, Streak{2, 2}},
		"today is still to come":  {[]Day{18, 19}, Streak{2, 2}},
		"yesterday was missed":    {[]Day{17, 18}, Streak{0, 2}},
		"a longer run before":     {[]Day{1, 2, 3, 20}, Streak{1, 3}},
		"yesterday's solved last": {[]Day{18, 20, 19}, Streak{3, 3}},
		"a day given twice":       {[]Day{19, 19, 20}, Streak{2, 2}},
	} {
		assert.Equal(t, c.want, StreakOf(c.solved, today), name)
	}
}

func FuzzWhateverIsReadIsWrittenBackTheSame(f *testing.F) {
	for _, text := range []string{"3x4/L .X../O.../XOXO 3", "5x3/L .O./X../.OX/.O./X.. 2 defend", "b2 C3  a1", "", "0001-01-01", "1969-12-31", "9999-12-31"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		roundTrip(t, Parse, text)
		roundTrip(t, ParseLine, text)
		roundTrip(t, ParseDay, text)
	})
}

func roundTrip[T interface{ String() string }](t *testing.T, parse func(string) (T, error), text string) {
	t.Helper()
	if value, err := parse(text); err == nil {
		again, err := parse(value.String())
		require.NoError(t, err)
		assert.Equal(t, value, again)
	}
}
