package doctor

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// maxSilence is longer than the 20 seconds after which even an idle bot notes that it hears Discord.
const maxSilence = 30 * time.Second

// Bot is what the database shows of the bots that run on it.
type Bot struct {
	// Running is whether a process is alive, even if it is frozen.
	Running bool
	// Heard is when each shard last heard Discord, or zero for never.
	Heard []time.Time
	// OverHTTP is whether interactions come by HTTP. Then Heard tells only when the bot was last ready for them.
	OverHTTP bool
}

// CheckBot warns if no bot is running, and fails if one is but has not heard Discord lately.
func CheckBot(report *Report, bot Bot, now time.Time) {
	if len(bot.Heard) == 0 {
		bot.Heard = []time.Time{{}}
	}
	if !bot.Running {
		latest := slices.MaxFunc(bot.Heard, time.Time.Compare)
		report.Advise("bot", "", errors.New("no bot is running on this database; it "+bot.lastContact(latest, now)+
			": start it, or give the doctor the same folder and settings as the bot"))
		return
	}

	earliest := slices.MinFunc(bot.Heard, time.Time.Compare)
	subject := "it"
	if len(bot.Heard) > 1 {
		subject = fmt.Sprintf("shard %d of %d, the quietest,", slices.Index(bot.Heard, earliest), len(bot.Heard))
	}
	contact := subject + " " + bot.lastContact(earliest, now)
	var silent error
	if now.Sub(earliest) > maxSilence {
		silent = errors.New("running, but " + contact + ": unless it has only just started, " +
			"it is frozen, cut off or unable to write the database, so read the end of its log and restart it")
	}
	report.Require("bot", "running; "+contact, silent)
}

func (b Bot) lastContact(at, now time.Time) string {
	ago := max(now.Sub(at), 0).Round(time.Second).String() + " ago"
	switch {
	case at.IsZero():
		return "has never been online"
	case b.OverHTTP:
		return "was last ready for Discord's requests " + ago
	default:
		return "last heard Discord " + ago
	}
}
