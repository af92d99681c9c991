package season

import (
	_ "embed"
	"errors"
	"path"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // For machines that have no zones of their own.
)

// ErrZone refuses a name that is no time zone.
var ErrZone = errors.New("no such time zone")

// zoneNames lists the zones of time/tzdata, one on each line, since Go has no call that lists them.
//
//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | grep -vx Factory | LC_ALL=C sort > zones.txt"
//go:embed zones.txt
var zoneNames string

// ParseZone reads an IANA name such as "America/New_York", in any letter case and with
// spaces for underscores. A city alone will do, if only one zone is named after it.
func ParseZone(text string) (*time.Location, error) {
	typed := comparableName(text)
	var cities []string
	for name := range strings.FieldsSeq(zoneNames) {
		if strings.EqualFold(name, typed) {
			return time.LoadLocation(name)
		}
		if isPlace(name) && strings.EqualFold(path.Base(name), typed) {
			cities = append(cities, name)
		}
	}
	if len(cities) != 1 {
		return nil, ErrZone
	}
	return time.LoadLocation(cities[0])
}

// SuggestZones returns up to limit names that hold what has been typed. Those in which a part begins with it come first.
func SuggestZones(typed string, limit int) []string {
	typed = comparableName(typed)
	var best, others []string
	if strings.HasPrefix("utc", typed) { //nolint:gocritic // What was typed is the prefix.
		best = []string{"UTC"}
	}
	for name := range strings.FieldsSeq(zoneNames) {
		switch lower := strings.ToLower(name); {
		case !isPlace(name):
		case strings.Contains("/"+lower, "/"+typed):
			best = append(best, name)
		case strings.Contains(lower, typed):
			others = append(others, name)
		}
	}
	all := slices.Concat(best, others)
	return all[:min(len(all), limit)]
}

// isPlace leaves out the names that mislead: EST has no summer time, and Etc/GMT+1 lies west of Greenwich.
func isPlace(name string) bool {
	return strings.Contains(name, "/") && !strings.HasPrefix(name, "Etc/")
}

func comparableName(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(text), "_"))
}
