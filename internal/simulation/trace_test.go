package simulation_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"tttbot/commands/view"
	"tttbot/internal/fakediscord"
	"tttbot/internal/game"
)

// trace tells the whole run in order of time, with short names in place of ids.
func (r *report) trace() string {
	var notes []note
	add := func(at time.Time, format string, args ...any) {
		notes = append(notes, note{at, fmt.Sprintf(format, args...)})
	}
	for _, e := range r.exchanges {
		add(e.Sent, "user     %s in #%s", r.describe(e), e.Channel.ID)
	}
	for _, n := range r.notes {
		add(n.at, "process  %s", n.text)
	}
	for n, h := range r.database.games {
		for _, s := range h.states {
			add(s.at, "store    game%d %s", n+1, r.describeGame(s.value))
		}
		if !h.erasedAt.IsZero() {
			add(h.erasedAt, "store    game%d is erased", n+1)
		}
	}
	for _, h := range r.database.arenas {
		for _, s := range h.states {
			add(s.at, "store    arena in phase %d, with %d players and %d results", s.value.Phase, len(s.value.Players), s.value.Games)
		}
	}
	answered := r.discord.Requests()
	for _, q := range r.requests {
		n := slices.IndexFunc(answered, func(a fakediscord.Request) bool { return a.At.Equal(q.At) && a.Path == q.Path })
		add(q.At, "request  %s %s %s: %s, status %d/%d at %s", q.Method, q.Path, r.nameOf(r.tagFor(q)),
			strings.ToUpper(cmp.Or(q.fault, "ok")), answered[n].Status, answered[n].Code, r.clockTime(q.over()))
	}
	for _, m := range r.discord.AllMessages() {
		for _, v := range r.discord.Versions(m.ID) {
			add(v.At, "discord  %s %s %s", v.ID, r.nameOf(tagOf(v.Message)), describeVersion(v))
		}
	}
	slices.SortStableFunc(notes, func(a, b note) int { return a.at.Truncate(time.Millisecond).Compare(b.at.Truncate(time.Millisecond)) })

	lines := []string{fmt.Sprintf("%+v", r.scenario)}
	for _, n := range notes {
		lines = append(lines, r.clockTime(n.at)+" "+n.text)
	}
	return r.shortNames().Replace(strings.Join(lines, "\n"))
}

func (r *report) shortNames() *strings.Replacer {
	var pairs []string
	for n, e := range r.exchanges {
		name := fmt.Sprint("i", n+1)
		pairs = append(pairs, e.ID+"/"+e.Token, name, e.ID, name, fakediscord.AppID+"/"+e.Token, name)
	}
	for n, m := range r.discord.AllMessages() {
		pairs = append(pairs, m.ID, fmt.Sprint("m", n+1))
	}
	for _, p := range r.places {
		pairs = append(pairs, p.ID, p.Name)
	}
	for _, user := range r.discord.Users() {
		pairs = append(pairs, user.ID, user.Name)
	}
	return strings.NewReplacer(pairs...)
}

func (r *report) clockTime(t time.Time) string { return fmt.Sprintf("%.3fs", t.Sub(r.began).Seconds()) }

func (r *report) nameOf(tag int32) string {
	if n := slices.IndexFunc(r.subjects, func(s subject) bool { return s.tag == tag }); n >= 0 {
		return r.subjects[n].name
	}
	return "-"
}

func (r *report) describe(e fakediscord.Exchange) string {
	if e.Command != "" {
		return fmt.Sprintf("%s: %s types %s", e.ID, e.User.Name, e.Command)
	}
	b, _ := view.ParseButton(e.CustomID)
	return fmt.Sprintf("%s: %s clicks %s at step %d on %s %s", e.ID, e.User.Name, b.Verb, b.Step, e.Clicked.ID, r.nameOf(tagOf(e.Clicked)))
}

func (r *report) describeGame(g game.Game) string {
	text := fmt.Sprintf("step %d, %d v %d in #%d", g.Step, g.Challenger.ID, g.Opponent.ID, g.Place.Channel)
	addIf := func(holds bool, part string) {
		if holds {
			text += ", " + part
		}
	}
	addIf(g.Phase == game.Pending, "pending")
	addIf(g.Ending != game.NotEnded, g.Ending.String())
	addIf(!g.Deadline.IsZero(), "deadline "+r.clockTime(g.Deadline))
	addIf(g.Held(), "clock held")
	addIf(g.Offer != 0, "offer by "+g.Offer.String())
	addIf(g.Thread == game.ThreadWanted, "wants a thread")
	addIf(g.CurrentPing() != 0, fmt.Sprint("ping", g.CurrentPing()))
	addIf(g.CardRemoved, "card removed")
	return text
}

func describeVersion(v fakediscord.Version) string {
	text := fmt.Sprintf("%.70q", v.Text())
	if rows := v.Rows(); len(rows) > 0 {
		b, _ := view.ParseButton(rows[len(rows)-1][0].CustomID)
		text = fmt.Sprintf("shows step %d with %s", b.Step, b.Verb)
	}
	switch {
	case v.Deleted:
		return "is deleted"
	case v.Ephemeral():
		return "privately " + text
	case v.Edits == 0:
		return fmt.Sprintf("is posted, pinging %v: %s", v.Pings, text)
	}
	return text
}
