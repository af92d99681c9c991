package simulation_test

import (
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tttbot/internal/fakediscord"
)

// excuse is a time during which a repair could not be expected: a failed request, a
// rate limit that was used up, a replica that was down, or an outage.
type excuse struct {
	period
	channel string // Empty for all.
	tag     int32  // Of the one message that it concerns, or 0 for all.
	failure bool
	outage  bool
}

func (r *report) findExcuses() (excuses []excuse) {
	if r.Outage > 0 {
		excuses = append(excuses, excuse{period: r.network.outage, outage: true})
	}
	for _, replica := range r.replicas {
		for _, down := range replica.downs {
			if r.Replicas > 1 && r.unheard(down) == 0 { // The other replica must take over.
				down.until = down.from
			}
			excuses = append(excuses, excuse{period: down})
		}
	}

	limit := fakediscord.UsualRateLimits().Edit
	sent := map[string][]request{}
	for _, q := range r.requests {
		channel := r.channelOf(q)
		if q.fault != "" {
			e := excuse{period: period{q.At, q.over()}, channel: channel, failure: true}
			// A request by the bot's token holds up the channel's others, since it counts against their rate limit.
			if !strings.HasPrefix(q.Path, "/channels/") {
				e.tag = tagIn(q)
			}
			excuses = append(excuses, e)
		}
		if bucket := q.Method + channel; strings.HasPrefix(q.Path, "/channels/") && q.Method != http.MethodGet {
			sent[bucket] = append(sent[bucket], q)
			if n := len(sent[bucket]) - limit.Requests; n >= 0 && sent[bucket][n].over().Add(limit.Per).After(q.At) {
				excuses = append(excuses, excuse{period: period{q.At, sent[bucket][n].over().Add(limit.Per)}, channel: channel})
				r.reached.add(rateLimit)
			}
		}
	}
	slices.SortFunc(excuses, func(a, b excuse) int { return a.from.Compare(b.from) })
	return excuses
}

// repairDue returns the time by which a message that went wrong at the given time must be right again.
func (r *report) repairDue(s subject, wrongFrom time.Time, within time.Duration) time.Time {
	due, recovering := wrongFrom.Add(within), time.Time{}
	for _, e := range r.excuses {
		if e.from.After(due) || e.channel != "" && e.channel != s.channel || e.tag != 0 && e.tag != s.tag {
			continue
		}
		// For a message whose next try fails too, the outage is not over.
		if e.outage || e.failure && e.from.Before(recovering) {
			recovering = latest(recovering, e.until.Add(afterOutage))
		}
		due = latest(due, e.until.Add(within), recovering)
	}
	return due
}

func (r *report) channelOf(q request) string {
	if parts := strings.Split(q.Path, "/"); parts[1] == "channels" {
		return parts[2]
	}
	n := slices.IndexFunc(r.exchanges, func(e fakediscord.Exchange) bool { return strings.Contains(q.Path, e.Token) })
	return r.exchanges[n].Channel.ID
}

var tagInBody = regexp.MustCompile(`"id":(\d{10})\b`)

// tagIn returns the tag of the message that a request carries, or 0.
func tagIn(q request) int32 {
	found := tagInBody.FindStringSubmatch(q.Body)
	if found == nil {
		return 0
	}
	tag, _ := strconv.ParseInt(found[1], 10, 32)
	return int32(tag)
}
