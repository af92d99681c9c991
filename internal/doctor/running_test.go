package doctor_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"tttbot/internal/doctor"
)

func TestAStoppedBotIsAWarningAndASilentOneAFailure(t *testing.T) {
	now := time.Now()
	ago := func(seconds ...int) (heard []time.Time) {
		for _, s := range seconds {
			heard = append(heard, now.Add(-time.Duration(s)*time.Second))
		}
		return heard
	}
	for want, bot := range map[string]doctor.Bot{
		"^warn .*no bot is running.*never been online":       {},
		"^warn .*no bot is running.*heard Discord 2s ago":    {Heard: ago(500, 2)},
		"^ok .*running; it last heard Discord 30s ago":       {Running: true, Heard: ago(30)},
		"^ok .*heard Discord 0s ago":                         {Running: true, Heard: ago(-5)},
		"^ok .*ready for Discord's requests 21s ago":         {Running: true, Heard: ago(21), OverHTTP: true},
		"^FAIL .*but it last heard Discord 31s ago.*restart": {Running: true, Heard: ago(31)},
		"^FAIL .*shard 1 of 3.* last heard Discord 2m0s ago": {Running: true, Heard: ago(1, 120, 1)},
		"^FAIL .*shard 1 of 2.* has never been online":       {Running: true, Heard: append(ago(1), time.Time{})},
		"^FAIL .*but it has never been online.*just started": {Running: true},
	} {
		var out strings.Builder
		doctor.CheckBot(doctor.NewReport(&out), bot, now)
		assert.Regexp(t, want, out.String())
	}
}
