package simulation_test

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/fakediscord"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
)

// This file checks that each public message follows the database in time.

const (
	// showWithin is how soon a message must be right after a change, a failed request or a restart.
	showWithin = 5 * time.Second
	// deleteWithin is the same for deleting one, which may have to wait until a post can no longer land.
	deleteWithin = message.RequestLife + showWithin
	// afterOutage replaces both once an outage has ended.
	afterOutage = 30 * time.Second
)

// subject is something that one public message should show.
type subject struct {
	name    string
	kind    message.Kind
	tag     int32
	channel string
	wanted  []state[wanted]
	// pinged are users whom the message must notify, if it is posted.
	pinged []game.UserID
}

// wanted is what a message should show for a time.
type wanted struct {
	absent  bool     // There should be no such message.
	texts   []string // It should show one of these, if any are given.
	remains bool     // It may be left as it is, or be missing.
}

func (s subject) wantedAt(t time.Time) wanted {
	want := wanted{absent: true}
	for _, w := range s.wanted {
		if !w.at.After(t) {
			want = w.value
		}
	}
	return want
}

func (s subject) wantedDuring(p period, text string) bool {
	return slices.Contains(s.wantedAt(p.from).texts, text) ||
		slices.ContainsFunc(s.wanted, func(w state[wanted]) bool { return p.holds(w.at) && slices.Contains(w.value.texts, text) })
}

func (s *subject) want(from time.Time, w wanted) { s.wanted = append(s.wanted, state[wanted]{from, w}) }

// subjectsOf lists a game's messages: the one in its channel, the board in its thread, and its pings.
func (r *report) subjectsOf(name string, h *history[game.Game]) []subject {
	last := h.last()
	main := subject{name: name, kind: message.Main, tag: message.MainOf(last.ID).Tag(), channel: view.ID(h.states[0].value.Place.Channel)}
	inThread := subject{name: name + "/thread", kind: message.ThreadBoard, tag: message.BoardOf(last).Tag(), channel: view.ID(last.Place.Channel)}
	pings := make([]subject, last.Ping.Number)
	for n := range pings {
		pings[n] = subject{name: fmt.Sprintf("%s/ping%d", name, n+1), kind: message.Ping, tag: message.PingOf(last.ID, n+1).Tag(), channel: inThread.channel}
	}

	var before game.Game
	for _, s := range h.states {
		g := s.value
		// Forgetting a player leaves their finished boards in Discord as they are.
		anonymous := g.Phase == game.Finished && before.Phase == game.Finished && (g.Challenger.ID == 0 || g.Opponent.ID == 0)
		show := func(in *subject, m reply.Message) {
			texts := []string{describeSent(m)}
			if anonymous {
				texts = append(texts, in.wantedAt(s.at).texts...)
			}
			staysDeleted := g.Phase == game.Finished && !r.deletedAt(in.tag).IsZero()
			in.want(s.at, wanted{texts: texts, remains: g.Ending == game.NotShown || staysDeleted})
		}
		switch {
		case g.CardRemoved:
			main.want(s.at, wanted{absent: true})
		case g.Thread == game.NoThread:
			show(&main, view.Game(g))
		default:
			show(&main, view.ThreadLink(g))
		}
		if g.Thread == game.InOwnThread {
			show(&inThread, view.Game(g))
		}
		for n := range pings {
			current := g.CurrentPing() == n+1
			pings[n].want(s.at, wanted{absent: !current})
			if current {
				pings[n].pinged, pings[n].channel = g.Pinged(), view.ID(g.Place.Channel) // A challenge has no thread yet.
				r.reached.addIf(g.Ping.Reason == game.Reminder && before.Ping != g.Ping && len(r.copies[pings[n].tag]) > 0, reminder)
			}
		}
		before = g
	}

	// An erased challenge takes its card with it. An erased game's board stays, unless it was out of date.
	for _, s := range []*subject{&main, &inThread} {
		if !h.erasedAt.IsZero() {
			s.want(h.erasedAt, wanted{absent: last.Phase != game.Finished, texts: s.wantedAt(h.erasedAt).texts, remains: true})
		}
	}
	for n := range pings {
		if !h.erasedAt.IsZero() {
			pings[n].want(h.erasedAt, wanted{absent: true})
		}
	}
	if last.Thread == game.InOwnThread {
		return append([]subject{main, inThread}, pings...)
	}
	return append([]subject{main}, pings...)
}

// describeSent is [describeShown] for a message that a view has rendered.
func describeSent(m reply.Message) string {
	var shown fakediscord.Message
	for _, part := range m.Components {
		row := fakediscord.Component{Content: part.Content}
		for _, c := range part.Components {
			row.Components = append(row.Components, fakediscord.Component{
				CustomID: c.CustomID, Label: c.Label, Style: fakediscord.ButtonStyle(c.Style), Disabled: c.Disabled,
			})
		}
		shown.Components = append(shown.Components, row)
	}
	return describeShown(shown)
}

// describeShown leaves out the deadline, which moves without an edit. checkClock requires that it is never too generous.
func describeShown(m fakediscord.Message) string {
	var text strings.Builder
	for _, part := range m.Components {
		text.WriteString(part.Content)
		for _, c := range part.Components {
			fmt.Fprintln(&text, c.CustomID, c.Label, int(c.Style), c.Disabled)
		}
	}
	return deadlineShown.ReplaceAllString(text.String(), "")
}

func (p place) hasAccess() bool {
	return p.kind == plainChannel || p.kind == threadChannel || p.kind == noHistory || p.isShut()
}

// checkShown requires that a subject's message is right, and is its only copy, except for a short while after each change or fault.
func (r *report) checkShown(s subject) {
	copies, where := r.copies[s.tag], r.placeOf(s.channel)
	changes := changesOf(copies)
	for _, w := range s.wanted {
		changes = append(changes, w.at)
	}

	open := period{r.began, r.ended}
	if where.isShut() {
		open.until = where.closed.from
	}
	var wrong, surplus []period
	for _, p := range split(open, changes) {
		want := s.wantedAt(p.from)
		var live, right int
		justOvertaken := false // The message has just been edited, to what was right when the request was sent.
		for _, c := range copies {
			if m, exists := c.at(p.from); exists {
				live++
				if want.texts == nil || slices.Contains(want.texts, describeShown(m)) {
					right++
				}
				justOvertaken = justOvertaken || c.changedAt(p.from) && s.wantedDuring(period{p.from.Add(-usualLatency), p.from}, describeShown(m))
			}
		}
		switch {
		case want.absent, right > 0, want.remains && live == 0:
		case justOvertaken:
			wrong = append(wrong, p)
		default:
			wrong = extend(wrong, p)
		}
		if live > 1 || want.absent && live > 0 {
			surplus = extend(surplus, p)
		}
	}

	if where.kind == hiddenAWhile { // A message that the bot's token posted stays, if it is due to go while that token is refused.
		surplus = slices.DeleteFunc(surplus, func(p period) bool {
			return p.within(where.closed).length() > 0 && slices.ContainsFunc(copies, func(c messageCopy) bool { return c[0].InteractionID == "" })
		})
	}

	const stale, extra = "is missing or out of date", "has a copy too many"
	oneProcess := r.Kills == 0 && r.Replicas == 1
	switch untroubled := oneProcess && r.FaultShare == 0 && r.Outage == 0; {
	case untroubled, where.kind == plainChannel, where.kind == threadChannel, where.isShut():
		r.checkRepaired(s, wrong, showWithin, stale)
		r.checkRepaired(s, surplus, deleteWithin, extra)
	case s.kind == message.Ping: // The bot cannot look for a lost copy, and would rather not ping than ping twice.
	case where.kind == noHistory: // A lost copy stays until someone clicks it.
		r.checkRepaired(s, wrong, showWithin, stale)
	case oneProcess:
		// Without access, the bot has only the tokens that the process remembers. They allow no
		// nonce, so a post is repeated only once the first can no longer land.
		wrong = slices.DeleteFunc(wrong, func(p period) bool { return !r.hadToken(s, p) })
		r.checkRepaired(s, wrong, message.RequestLife+showWithin, stale)
	case where.kind == hiddenAWhile: // Once a click has told the bot that its access is back, it needs no token.
		wrong = slices.DeleteFunc(wrong, func(p period) bool { return !r.clickedDuring(s, period{where.closed.until, p.from}) })
		r.checkRepaired(s, wrong, showWithin, stale)
	}
	r.reached.addIf(where.kind == hiddenAWhile && r.clickedDuring(s, where.closed) && r.clickedDuring(s, period{where.closed.until, r.ended}), accessRegained)
	r.countMessageEvents(s, copies)
}

// clickedDuring reports whether a click that was made during p updated the subject's message.
func (r *report) clickedDuring(s subject, p period) bool {
	return slices.ContainsFunc(r.exchanges, func(e fakediscord.Exchange) bool {
		return p.holds(e.Sent) && e.Accepted.Type == fakediscord.Updated && tagOf(e.Clicked) == s.tag
	})
}

// hadToken reports whether, before p, a request had shown the subject with no fault, so that the bot
// knew of a token that works. The bot's own token does not count if its access is taken away during p.
func (r *report) hadToken(s subject, p period) bool {
	losesAccess := p.within(r.placeOf(s.channel).closed).length() > 0
	return slices.ContainsFunc(r.requests, func(q request) bool {
		if losesAccess && strings.HasPrefix(q.Path, "/channels/") {
			return false
		}
		landed := func(c messageCopy) bool { return c.changedAt(q.At.Add(q.script.LandAfter)) }
		return q.fault == "" && q.over().Before(p.from) && slices.ContainsFunc(r.copies[s.tag], landed)
	})
}

func (r *report) checkRepaired(s subject, periods []period, within time.Duration, problem string) {
	for _, p := range periods {
		if due := r.repairDue(s, p.from, within); p.until.After(due) {
			r.fail(p.from, "%s %s until %s, and was due by %s", s.name, problem, r.clockTime(p.until), r.clockTime(due))
		}
	}
}

// checkPingedOnce requires that all the copies of a message together notify nobody twice.
func (r *report) checkPingedOnce(s subject) {
	pings := map[string]int{}
	for _, c := range r.copies[s.tag] {
		for _, user := range c[0].Pings {
			if pings[user]++; pings[user] == 2 {
				r.fail(c[0].At, "%s pings <@%s> a second time", s.name, user)
			}
		}
	}
	// A response pings nobody while a post that would do so is on its way, and that post may then be lost.
	copies := r.copies[s.tag]
	if len(copies) == 0 || slices.ContainsFunc(copies, func(c messageCopy) bool { return c[0].InteractionID != "" }) {
		return
	}
	for _, user := range s.pinged {
		if pings[view.ID(user)] == 0 {
			r.fail(copies[0][0].At, "%s does not ping <@%d>", s.name, user)
		}
	}
}

func (r *report) countMessageEvents(s subject, copies []messageCopy) {
	for _, c := range copies {
		r.reached.addIf(c.deleted() && s.kind == message.Ping, pingDeleted)
		r.reached.addIf(c.deleted() && s.kind == message.Main && s.wantedAt(r.ended).absent, cardDeleted)
		r.reached.addIf(c.deleted() && offers(c[0].Message, view.Move), oldCopyDeleted)
		for n := 1; n < len(c); n++ {
			earlier, _ := boardButton(c[n-1].Message)
			later, isBoard := boardButton(c[n].Message)
			r.reached.addIf(isBoard && later.Step < earlier.Step, boardCovered)
		}
	}
}

func changesOf(copies []messageCopy) (times []time.Time) {
	for _, version := range slices.Concat(copies...) {
		times = append(times, version.At)
	}
	return times
}

// split cuts a period at each of the times that lies within it.
func split(whole period, times []time.Time) (parts []period) {
	from := whole.from
	for _, t := range slices.SortedFunc(slices.Values(append(times, whole.until)), time.Time.Compare) {
		if t.After(from) && whole.holds(t) {
			parts, from = append(parts, period{from, t}), t
		}
	}
	return parts
}

// extend adds p to the periods, as part of the last one if they touch.
func extend(periods []period, p period) []period {
	if n := len(periods) - 1; n >= 0 && periods[n].until.Equal(p.from) {
		periods[n].until = p.until
		return periods
	}
	return append(periods, p)
}
