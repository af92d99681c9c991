package simulation_test

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tttbot/internal/fakediscord"
)

// failuresOfAnOutage is how many failures in a row the bot takes for an outage, and then tries less often.
const failuresOfAnOutage = 7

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

	for _, d := range r.deletions {
		excuses = append(excuses, excuse{period: r.unnoticed(d), tag: d.tag})
	}

	limit := fakediscord.UsualRateLimits().Edit
	sent := map[string][]request{}
	for _, q := range r.requests {
		channel := r.channelOf(q)
		tag := r.tagFor(q)
		switch isPrivate := tag == 0 && strings.HasPrefix(q.Path, "/interactions/"); {
		case q.fault == "", isPrivate:
		case r.holdsUpOthers(q):
			excuses = append(excuses, excuse{period: period{q.At, q.over()}, channel: channel, failure: true})
		default:
			excuses = append(excuses, excuse{period: period{q.At, q.over()}, channel: channel, tag: tag, failure: true})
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

// holdsUpOthers reports whether a faulty request keeps the channel's other messages waiting. A 429 does.
// So may any request on a route whose limit its process has not yet learnt, since those go one at a time.
func (r *report) holdsUpOthers(q request) bool {
	if q.script.Status == http.StatusTooManyRequests {
		return true
	}
	limitKnown := r.Replicas == 1 && slices.ContainsFunc(r.requests, func(earlier request) bool {
		return earlier.fault == "" && routeOf(earlier) == routeOf(q) && earlier.over().Before(q.At) && !r.anyDown(period{earlier.At, q.At})
	})
	return !limitKnown && !strings.HasPrefix(q.Path, "/interactions/")
}

func routeOf(q request) string {
	parts := strings.Split(q.Path, "/")
	return fmt.Sprint(q.Method, parts[1], len(parts))
}

// repairDue returns the time by which a message that went wrong at the given time must be right again.
func (r *report) repairDue(s subject, wrongFrom time.Time, within time.Duration) time.Time {
	due, recovering := wrongFrom.Add(within), time.Time{}
	failures := 0
	for _, e := range r.excuses {
		if e.from.After(due) || e.channel != "" && e.channel != s.channel || e.tag != 0 && e.tag != s.tag {
			continue
		}
		if e.failure && !e.until.Before(wrongFrom) {
			failures++
		}
		// For a message whose next try fails too, the outage is not over.
		if e.outage || e.failure && (e.from.Before(recovering) || failures >= failuresOfAnOutage) {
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

// tagFor returns the tag of the message that a request carries or names, or 0.
func (r *report) tagFor(q request) int32 {
	if found := tagInBody.FindStringSubmatch(q.Body); found != nil {
		tag, _ := strconv.ParseInt(found[1], 10, 32)
		return int32(tag)
	}
	_, rest, _ := strings.Cut(q.Path, "/messages/")
	if versions := r.discord.Versions(strings.TrimSuffix(rest, "/threads")); len(versions) > 0 {
		return tagOf(versions[0].Message)
	}
	return 0
}
