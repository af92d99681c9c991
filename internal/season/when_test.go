package season

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func zone(t testing.TB, name string) *time.Location {
	t.Helper()
	location, err := ParseZone(name)
	require.NoError(t, err, name)
	return location
}

func utc(text string) time.Time {
	t, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		panic(err)
	}
	return t
}

func TestAWeeklyTimeIsReadAsPeopleTypeIt(t *testing.T) {
	for want, texts := range map[string][]string{
		"Sat 18:00": {"Sat 18:00", "saturday 6pm", " SATURDAYS  at 6 P.M. ", "sat., 18.00", "Sat 6:00\u202fPM", "Ｓａｔ　１８：００"},
		"Tue 00:05": {"tues 12:05am", "Tue 0:05"},
		"Thu 12:00": {"thurs 12pm"},
	} {
		for _, text := range texts {
			w, err := ParseWeekly(text)
			require.NoError(t, err, text)
			assert.Equal(t, want, w.String(), text)
		}
	}
	for _, text := range []string{"", "Sat", "18:00", "Sat 6", "Sat 24:00", "Sat 18:60", "Sat 13pm", "Sat 0am", "sa 18:00", "Samstag 18:00", "Sat 18:00 CET", "2027-01-09 18:00"} {
		_, err := ParseWeekly(text)
		assert.ErrorIs(t, err, ErrWeeklyTime, text)
	}
}

func TestASingleEventStartsAtTheNextSuchTimeInTheServersZone(t *testing.T) {
	now, berlin := utc("2027-01-06 12:00"), zone(t, "Europe/Berlin")
	for text, want := range map[string]string{
		"18:00": "2027-01-06 17:00", "6 pm": "2027-01-06 17:00", "13:00": "2027-01-07 12:00",
		"sat 6pm": "2027-01-09 17:00", "2027-01-09 18:00": "2027-01-09 17:00", "2027-7-9 6pm": "2027-07-09 16:00",
	} {
		start, err := ParseStart(text, now, berlin)
		require.NoError(t, err, text)
		assert.Equal(t, utc(want), start, text)
	}
	for text, want := range map[string]error{
		"2027-01-06 13:00": ErrTimeGone, "2027-02-30 18:00": ErrStartTime, "2072-01-09 18:00": ErrStartTime,
		"2027-01-09": ErrStartTime, "soon": ErrStartTime, "tomorrow 18:00": ErrStartTime,
	} {
		_, err := ParseStart(text, now, berlin)
		assert.ErrorIs(t, err, want, text)
	}
}

func TestAWeeklyTimeKeepsToTheWallClockInEveryZone(t *testing.T) {
	for name := range strings.FieldsSeq(zoneNames) {
		location := zone(t, name)
		for _, w := range []Weekly{{time.Saturday, 18 * 60}, {time.Sunday, 0}, {time.Sunday, 150}} {
			last, skipped := w.Next(utc("2027-01-01 00:00"), location), 0
			for range 52 {
				next := w.Next(last, location)
				require.InDelta(t, 7*24, next.Sub(last).Hours(), 2, "%s after %s", name, last)
				if last = next; next.In(location).Format("Mon 15:04") != w.String() {
					skipped++
				}
			}
			require.LessOrEqual(t, skipped, 1, "%s at %s", name, w)
		}
	}
}

func TestATimeThatSummerTimeSkipsComesAnHourLater(t *testing.T) {
	for _, name := range []string{"America/New_York", "Europe/Berlin"} {
		location, last := zone(t, name), utc("2027-03-08 00:00")
		var shown []string
		for range 3 {
			last = Weekly{time.Sunday, 150}.Next(last, location)
			shown = append(shown, last.In(location).Format("15:04"))
		}
		assert.ElementsMatch(t, []string{"02:30", "02:30", "03:30"}, shown, name)
	}
}

func TestAZoneIsFoundByItsNameOrItsCity(t *testing.T) {
	for want, text := range map[string]string{"UTC": "utc", "America/New_York": " america/new york", "Europe/Berlin": "BERLIN"} {
		assert.Equal(t, want, zone(t, text).String())
	}
	for _, text := range []string{"", "Local", "Europe", "Mars/Olympus", "../../etc/passwd", "GMT+1", "Cordoba"} {
		_, err := ParseZone(text)
		require.ErrorIs(t, err, ErrZone, text)
	}
	assert.Equal(t, []string{"America/New_York"}, SuggestZones("new y", 25))
	assert.Equal(t, []string{"Europe/Rome"}, SuggestZones("ROME", 1))
	assert.Equal(t, []string{"UTC", "Africa/Abidjan"}, SuggestZones("", 2))
}

func FuzzATimeThatIsReadLiesAheadAndCanBeWrittenBack(f *testing.F) {
	for _, text := range []string{"Sat 18:00", "saturday 6pm", "2:30", "2027-03-28 2:30 a.m.", "0000-01-01 00:00"} {
		f.Add(text)
	}
	now, berlin := utc("2027-03-27 12:00"), zone(f, "Europe/Berlin")
	f.Fuzz(func(t *testing.T, text string) {
		if start, err := ParseStart(text, now, berlin); err == nil {
			require.WithinRange(t, start, now.Add(time.Minute), now.AddDate(1, 0, 0))
		}
		if w, err := ParseWeekly(text); err == nil {
			again, err := ParseWeekly(w.String())
			require.NoError(t, err)
			require.Equal(t, w, again)
		}
	})
}
