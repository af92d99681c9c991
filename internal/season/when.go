package season

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/width"
)

// The refusals of a time that an admin has typed.
var (
	ErrWeeklyTime = errors.New("not a weekday and a time")
	ErrStartTime  = errors.New("not a time within the coming year")
	ErrTimeGone   = errors.New("the time has gone by")
)

// Weekly is a moment of the week, as a wall clock shows it.
type Weekly struct {
	Day    time.Weekday
	Minute int // Since midnight.
}

// Next returns the first time later than after at which the clocks of zone show w.
func (w Weekly) Next(after time.Time, zone *time.Location) time.Time {
	return nextOn(func(day time.Weekday) bool { return day == w.Day }, w.Minute, after, zone)
}

func nextOn(wanted func(time.Weekday) bool, minute int, after time.Time, zone *time.Location) time.Time {
	year, month, day := after.In(zone).Date()
	for date := time.Date(year, month, day-1, 0, 0, 0, 0, time.UTC); ; date = date.AddDate(0, 0, 1) {
		if t := onWallClock(date, minute, zone); wanted(date.Weekday()) && t.After(after) {
			return t
		}
	}
}

// onWallClock returns when the clocks of zone show a minute of a date. A time that summer time skips comes that much later.
func onWallClock(date time.Time, minute int, zone *time.Location) time.Time {
	t := time.Date(date.Year(), date.Month(), date.Day(), 0, minute, 0, 0, zone)
	_, offset := t.Zone()
	early := date.Add(time.Duration(minute)*time.Minute - time.Duration(offset)*time.Second).Sub(t)
	return t.Add(max(early, 0)).UTC()
}

// String writes w as [ParseWeekly] reads it, such as "Sat 18:00".
func (w Weekly) String() string {
	return w.Day.String()[:3] + time.Time{}.Add(time.Duration(w.Minute)*time.Minute).Format(" 15:04")
}

// ParseWeekly reads a time such as "Sat 18:00" or "saturday 6pm", or returns [ErrWeeklyTime].
func ParseWeekly(text string) (Weekly, error) {
	dayText, minute, isTime := splitTime(text)
	day, isDay := parseWeekday(dayText)
	if !isTime || !isDay {
		return Weekly{}, ErrWeeklyTime
	}
	return Weekly{Day: day, Minute: minute}, nil
}

// ParseStart reads when a single event starts: at the next "Sat 18:00", at the next "18:00",
// or at "2027-01-09 18:00". It refuses with [ErrStartTime] or [ErrTimeGone].
func ParseStart(text string, now time.Time, zone *time.Location) (time.Time, error) {
	dayText, minute, isTime := splitTime(text)
	if !isTime {
		return time.Time{}, ErrStartTime
	}
	if dayText == "" {
		return nextOn(func(time.Weekday) bool { return true }, minute, now, zone), nil
	}
	if day, isDay := parseWeekday(dayText); isDay {
		return Weekly{Day: day, Minute: minute}.Next(now, zone), nil
	}
	date, err := time.Parse("2006-1-2", dayText)
	switch start := onWallClock(date, minute, zone); {
	case err != nil, start.After(now.AddDate(1, 0, 0)):
		return time.Time{}, ErrStartTime
	case !start.After(now):
		return time.Time{}, ErrTimeGone
	default:
		return start, nil
	}
}

// dayAndTime captures the day, the hour, the minute, and the "a" or "p" of am and pm.
var dayAndTime = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:([a-z]+|[\d-]+)[.,]* (?:at )?)??(\d\d?)(?:[:.](\d\d))?(?: ?([ap])\.?m\.?)?$`)
})

// splitTime returns the word for the day, if any, and the minute since midnight.
func splitTime(text string) (day string, minute int, ok bool) {
	parts := dayAndTime().FindStringSubmatch(strings.Join(strings.Fields(strings.ToLower(width.Fold.String(text))), " "))
	if parts == nil {
		return "", 0, false
	}
	hour, _ := strconv.Atoi(parts[2])
	minute, _ = strconv.Atoi(parts[3]) // It is 0 if left out.
	switch half := parts[4]; {
	case minute > 59:
		return "", 0, false
	case half == "": // An hour alone could be in the morning or in the evening.
		return parts[1], hour*60 + minute, hour < 24 && parts[3] != ""
	case half == "p":
		minute += 12 * 60
	}
	return parts[1], hour%12*60 + minute, hour >= 1 && hour <= 12
}

// parseWeekday reads three letters or more of an English name, or its plural.
func parseWeekday(word string) (time.Weekday, bool) {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(word) >= 3 && strings.HasPrefix(strings.ToLower(day.String())+"s", word) {
			return day, true
		}
	}
	return 0, false
}
