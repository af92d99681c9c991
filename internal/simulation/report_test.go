package simulation_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tttbot/commands/view"
	"tttbot/internal/discord"
	"tttbot/internal/fakediscord"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
)

// report judges a finished run. It compares what the fake Discord saw with the stored
// games, and never reads the bot's own record of its messages.
type report struct {
	*world
	ended     time.Time
	requests  []request
	exchanges []fakediscord.Exchange
	// copies holds the versions of each public message, under the tag that tells what it shows.
	copies   map[int32][]messageCopy
	subjects []subject
	excuses  []excuse
	problems []string
}

// messageCopy is all that one message in Discord has shown.
type messageCopy []fakediscord.Version

// at returns what the message showed at a time, and whether it existed.
func (c messageCopy) at(t time.Time) (m fakediscord.Message, exists bool) {
	for _, version := range c {
		if !version.At.After(t) {
			m, exists = version.Message, !version.Deleted
		}
	}
	return m, exists
}

func (c messageCopy) changedAt(t time.Time) bool {
	return slices.ContainsFunc(c, func(v fakediscord.Version) bool { return v.At.Equal(t) })
}

func (c messageCopy) deleted() bool { return c[len(c)-1].Deleted }

func (w *world) newReport() *report {
	r := &report{world: w, ended: time.Now(), requests: w.network.seen(), exchanges: w.discord.Exchanges(), copies: map[int32][]messageCopy{}}
	for _, m := range w.discord.AllMessages() {
		if !m.Ephemeral() {
			r.copies[tagOf(m.Message)] = append(r.copies[tagOf(m.Message)], w.discord.Versions(m.ID))
		}
	}
	for n, h := range w.database.games {
		r.subjects = append(r.subjects, r.subjectsOf(fmt.Sprint("game", n+1), h)...)
	}
	for _, h := range w.database.arenas {
		r.subjects = append(r.subjects, arenaCard(h))
	}
	r.excuses = r.findExcuses()
	return r
}

func tagOf(m fakediscord.Message) int32 { return int32(m.Components[0].ID) }

func (r *report) fail(at time.Time, format string, args ...any) {
	r.problems = append(r.problems, r.clockTime(at)+" "+fmt.Sprintf(format, args...))
}

func (r *report) check() {
	r.checkAnswers()
	for _, s := range r.subjects {
		r.checkShown(s)
		r.checkPingedOnce(s)
	}
	for n, h := range r.database.games {
		name := fmt.Sprint("game", n+1)
		r.checkClock(name, h)
		r.checkShutPlace(name, h.last())
		r.checkThread(name, h)
		r.checkNotStuck(name, h)
		r.countEvents(h.last())
	}
	for _, h := range r.database.arenas {
		r.checkArena(h.last())
	}
	r.checkOtherMessages()
	for _, p := range r.places {
		r.checkLeaderboard(p)
	}
	for _, logged := range r.errors {
		r.fail(logged.at, "the bot logged %s", logged.text)
	}
	for _, violation := range r.discord.Violations() {
		r.fail(r.ended, "violation: %s", violation)
	}
}

// checkAnswers requires one answer to each interaction, unless a fault or a kill was in its way.
func (r *report) checkAnswers() {
	const tooLate, answeredAlready = 10062, 40060
	made := map[string]int{}
	for _, m := range r.discord.AllMessages() {
		made[m.InteractionID]++
	}
	for _, e := range r.exchanges {
		tries := slices.DeleteFunc(slices.Clone(r.requests), func(q request) bool { return !strings.HasPrefix(q.Path, "/interactions/"+e.ID) })
		faulty := slices.ContainsFunc(tries, func(q request) bool { return q.fault != "" })
		hindered := slices.ContainsFunc(tries, func(q request) bool { return !q.arrivesSoon() }) || r.anyDown(period{e.Sent, e.Sent.Add(discord.ResponseWindow)})
		where := r.placeOf(e.Channel.ID)
		hindered = hindered || where.isShut() && where.closed.holds(e.Sent.Add(discord.ResponseWindow))
		r.reached.addIf(e.Accepted.Type == 0, unanswered)
		switch {
		case e.Accepted.Type == 0 && !hindered && (!faulty || len(e.Refusals) == 0):
			r.fail(e.Sent, "%s got no answer", r.describe(e))
		case !faulty && !r.anyDown(period{e.Sent, e.Sent}) && (slices.Contains(e.Refusals, tooLate) || slices.Contains(e.Refusals, answeredAlready)):
			r.fail(e.Sent, "%s was answered late or twice: %v", r.describe(e), e.Refusals)
		case made[e.ID] > 1 && where.hasAccess():
			r.fail(e.Sent, "%s made %d messages", r.describe(e), made[e.ID])
		case strings.Contains(e.Accepted.Message.Text(), "something went wrong"):
			r.fail(e.Sent, "%s got an apology", r.describe(e))
		}
	}
}

func (r *report) anyDown(p period) bool {
	for _, replica := range r.replicas {
		if slices.ContainsFunc(replica.downs, func(down period) bool { return p.holds(down.from) || down.holds(p.from) }) {
			return true
		}
	}
	return false
}

var deadlineShown = regexp.MustCompile(`<t:(\d+):R>`)

func boardTag(g game.Game) int32 { return message.BoardOf(g).Tag() }

func endedOnTime(g game.Game) bool {
	return g.Ending == game.TimedOut || g.Ending == game.DrawnOnTime || g.Ending == game.CalledOff
}

// checkClock requires that a turn on which time ran out was on show for the whole clock, while
// the bot could hear the player, and that no board promised more time.
func (r *report) checkClock(name string, h *history[game.Game]) {
	g := h.last()
	if !endedOnTime(g) {
		return
	}
	lastStep := whenFinished(h).Step - 1
	n := slices.IndexFunc(h.states, func(s state[game.Game]) bool { return s.value.Step == lastStep })
	turn, owed := h.states[n], g.Clock
	if n > 0 && turn.value.Board.Len() < h.states[n-1].value.Board.Len() { // An undo does not fill the clock.
		owed = min(owed, turn.value.Deadline.Sub(turn.at))
	}
	copies := r.copies[boardTag(g)]
	var usable time.Duration
	var firstShown time.Time
	for _, p := range split(period{turn.at, g.EndedAt}, changesOf(copies)) {
		for _, c := range copies {
			m, exists := c.at(p.from)
			if b, isBoard := boardButton(m); !exists || !isBoard || b.Step != turn.value.Step {
				continue
			}
			if usable += p.length() - r.unheard(p); firstShown.IsZero() {
				firstShown = p.from
			}
			promised, _ := strconv.ParseInt(deadlineShown.FindStringSubmatch(m.Text())[1], 10, 64)
			if time.Unix(promised, 0).After(g.EndedAt) {
				r.fail(g.EndedAt, "%s ended on time, although its board gave until %s", name, r.clockTime(time.Unix(promised, 0)))
			}
			break
		}
	}
	if usable < owed-time.Millisecond && !r.deletionWasHidden(g, turn.at) {
		r.fail(g.EndedAt, "%s ended on time, although the player had only %s of %s to move", name, usable, owed)
	}
	r.reached.add(lossOnTime)
	r.reached.addIf(firstShown.Sub(turn.at) > 2*time.Second, lateTurn)
}

// unheard is how much of p no replica was up. Breaks too short to count as downtime are left out.
func (r *report) unheard(p period) (total time.Duration) {
	gaps := r.replicas[0].downs
	for _, other := range r.replicas[1:] {
		var both []period
		for _, gap := range gaps {
			for _, down := range other.downs {
				both = append(both, gap.within(down))
			}
		}
		gaps = both
	}
	for _, gap := range gaps {
		if game.WasDowntime(gap.from, gap.until) {
			total += gap.within(p).length()
		}
	}
	return total
}

// checkNotStuck requires that, long after the last fault, a game waits only for its players.
func (r *report) checkNotStuck(name string, h *history[game.Game]) {
	g := h.last()
	heldLong := g.Held() && r.ended.Sub(g.HeldSince) > quietTime
	switch {
	case !h.erasedAt.IsZero():
	case heldLong && g.ComputerToMove():
		r.fail(g.HeldSince, "the computer never moves in %s", name)
	case heldLong && r.placeOf(view.ID(g.Place.Channel)).hasAccess():
		r.fail(g.HeldSince, "the clock of %s never starts", name)
	case !g.Held() && !g.Deadline.IsZero() && r.ended.Sub(g.Deadline) > showWithin:
		r.fail(g.Deadline, "the deadline of %s passes with no effect", name)
	}
}

// checkThread requires at most one thread for a game, and that a game which is played in a thread has that one.
func (r *report) checkThread(name string, h *history[game.Game]) {
	g, home := h.last(), r.placeOf(view.ID(h.states[0].value.Place.Channel))
	var threads []string
	for _, thread := range r.discord.Threads(home.Channel) {
		if slices.ContainsFunc(r.copies[message.MainOf(g.ID).Tag()], func(c messageCopy) bool { return c[0].ID == thread.ID }) {
			threads = append(threads, thread.ID)
		}
	}
	if len(threads) > 1 || g.Thread == game.InOwnThread && !slices.Contains(threads, view.ID(g.Place.Channel)) {
		r.fail(r.ended, "%s has the threads %v, and is played in %d", name, threads, g.Place.Channel)
	}
	if home.kind == threadChannel && g.Phase == game.Running && !g.AgainstComputer() && g.Place.Parent == 0 && r.ended.Sub(g.CreatedAt) > quietTime {
		r.fail(r.ended, "%s has no thread", name)
	}
}

// checkOtherMessages requires the month's announcement once, and no public message that belongs to nothing.
func (r *report) checkOtherMessages() {
	home := r.places[0]
	guild, month := game.GuildID(discord.ParseID(home.Guild.ID)), game.MonthOf(r.began)
	announced := message.Key{Kind: message.Announcement, Subject: int64(guild), Number: int(month)}.Tag()
	anyPoints := slices.ContainsFunc(r.database.games, func(h *history[game.Game]) bool {
		g := h.last()
		return g.Place.Guild == guild && game.MonthOf(g.EndedAt) == month && len(pointsOf(g)) > 0 && !r.askedToForget(g.People()...)
	})
	if posts := len(r.copies[announced]); posts > 1 || posts == 0 && r.MonthEnds && anyPoints || posts == 1 && !r.MonthEnds {
		r.fail(r.ended, "the month was announced %d times", posts)
	}
	r.reached.addIf(len(r.copies[announced]) > 0, announcement)

	results := r.checkArenaResults()
	for tag, copies := range r.copies {
		if tag != announced && !slices.Contains(results, tag) && copies[0][0].Command != "/ttt leaderboard" && !slices.ContainsFunc(r.subjects, func(s subject) bool { return s.tag == tag }) {
			r.fail(copies[0][0].At, "a message belongs to nothing: %s", copies[0][0].Text())
		}
	}
}

// whenFinished returns a game as it was when it ended, or zero if it has not.
func whenFinished(h *history[game.Game]) game.Game {
	if n := slices.IndexFunc(h.states, func(s state[game.Game]) bool { return s.value.Phase == game.Finished }); n >= 0 {
		return h.states[n].value
	}
	return game.Game{}
}

func (r *report) askedToForget(users ...game.UserID) bool {
	return slices.Contains(users, 0) || slices.ContainsFunc(r.exchanges, func(e fakediscord.Exchange) bool {
		return strings.HasPrefix(e.CustomID, string(view.ConfirmForget)) && slices.Contains(users, game.UserID(discord.ParseID(e.User.ID)))
	})
}

func (r *report) countEvents(g game.Game) {
	for kind, happened := range map[event]bool{
		gameCompleted: g.Ending == game.Completed || g.Ending == game.Unwinnable,
		resignation:   g.Ending == game.Resigned,
		agreedDraw:    g.Ending == game.Agreed,
		neverShown:    g.Ending == game.NotShown,
		computerGame:  g.AgainstComputer() && g.Ending.HasResult(),
		swapped:       g.Swapped,
		nextOfMatch:   g.InMatch() && g.Earlier.Games > 0,
		rematch:       g.Rematched,
		threadGame:    g.Thread == game.InOwnThread,
		noAccessGame:  g.Board.Len() > 0 && !g.Place.Access.Has(game.CanEdit),
		forgotten:     g.Challenger.ID == 0 || g.Phase == game.Finished && g.Opponent.ID == 0,
	} {
		r.reached.addIf(happened, kind)
	}
}
