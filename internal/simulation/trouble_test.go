package simulation_test

import (
	"slices"
	"time"

	"tttbot/commands/view"
	"tttbot/internal/fakediscord"
	"tttbot/internal/game"
)

// This file holds the trouble that is not the network's: moderators, and a gateway that drops.

// deletion is a moderator's removal of a running game's board.
type deletion struct {
	at  time.Time
	tag int32
}

// isShut reports whether the place ends up closed to everyone.
func (p place) isShut() bool { return p.kind == deletedLater || p.kind == lockedLater }

func (w *world) isShutNow(c fakediscord.Channel) bool {
	access := w.discord.Access(c)
	return access == fakediscord.Deleted || access == fakediscord.Locked
}

func (w *world) planModeration() {
	d := newDice(w.Seed, "moderation")
	for range w.Deletions {
		w.after(d.between(0, playTime), func() { w.deleteABoard(d) })
	}

	p := &w.places[len(w.places)-1]
	access, closes := map[placeKind]fakediscord.Access{
		hiddenAWhile: fakediscord.Hidden, deletedLater: fakediscord.Deleted, lockedLater: fakediscord.Locked,
	}[p.kind]
	if !closes {
		return
	}
	from, until := d.between(5*time.Second, playTime*2/3), 2*w.length()
	if !p.isShut() {
		until = d.between(from, playTime)
	}
	p.closed = period{time.Now().Add(from), time.Now().Add(until)}
	setAccess := func(access fakediscord.Access) {
		w.note("%s is now in state %d", p.Name, access)
		w.discord.SetAccess(p.Channel, access)
	}
	w.after(from, func() { setAccess(access) })
	w.after(until, func() { setAccess(fakediscord.Open) })
}

// deleteABoard spares a game that has lost its board before, since a game gets its time back only a few times.
func (w *world) deleteABoard(d dice) {
	boards := slices.DeleteFunc(w.discord.AllMessages(), func(m fakediscord.Version) bool {
		return m.Deleted || m.Ephemeral() || !offers(m.Message, view.Move) || !w.deletedAt(tagOf(m.Message)).IsZero()
	})
	if len(boards) == 0 {
		return
	}
	board := pick(d, boards...)
	w.note("a moderator deletes %s", board.ID)
	w.discord.DeleteMessage(board.ID)
	w.deletions = append(w.deletions, deletion{time.Now(), tagOf(board.Message)})
	w.reached.add(boardDeleted)
}

// deletedAt returns when a moderator deleted a message with the tag, or zero.
func (w *world) deletedAt(tag int32) time.Time {
	if n := slices.IndexFunc(w.deletions, func(d deletion) bool { return d.tag == tag }); n >= 0 {
		return w.deletions[n].at
	}
	return time.Time{}
}

// unnoticed returns the time during which the bot has no cause to learn of a deletion: until the game's next turn or its last check.
func (r *report) unnoticed(d deletion) period {
	for _, h := range r.database.games {
		if boardTag(h.last()) != d.tag {
			continue
		}
		for n, s := range h.states[1:] {
			if s.at.After(d.at) && (s.value.Step != h.states[n].value.Step || s.value.AwaitsLastCheck()) {
				return period{d.at, s.at}
			}
		}
	}
	return period{d.at, r.ended}
}

// deletionWasHidden reports whether g's board was deleted without the bot being able to tell: it had
// no access and no token, or a player called up another copy of the board during the last turn.
func (r *report) deletionWasHidden(g game.Game, turnBegan time.Time) bool {
	deleted := r.deletedAt(boardTag(g))
	switch {
	case deleted.IsZero():
		return false
	case !r.placeOf(view.ID(g.Place.Channel)).hasAccess() && (r.Kills > 0 || r.Replicas > 1):
		return true
	}
	return slices.ContainsFunc(r.exchanges, func(e fakediscord.Exchange) bool {
		shown := e.Accepted.Message
		return e.Sent.After(latest(deleted, turnBegan)) && len(shown.Components) > 0 && tagOf(shown) == boardTag(g)
	})
}

// planDrops counts the time without a gateway connection as time that the replica is down.
func (w *world) planDrops() {
	d, r := newDice(w.Seed, "gateway"), w.replicas[0]
	var awaitConnection func()
	awaitConnection = func() {
		if r.downs[len(r.downs)-1].until = time.Now(); !w.discord.Connected() {
			w.after(50*time.Millisecond, awaitConnection)
		}
	}
	for n := range w.Drops {
		share := playTime / time.Duration(w.Drops)
		fault := pick[fakediscord.GatewayFault](d, fakediscord.Drop, fakediscord.CloseWith(4000), fakediscord.InvalidSession(false))
		w.after(time.Duration(n)*share+d.between(0, share/2), func() {
			w.note("the gateway drops")
			w.reached.add(gatewayDropped)
			w.players.act()
			w.discord.Disrupt(fault)
			r.downs = append(r.downs, period{from: time.Now()})
			awaitConnection()
		})
	}
}

// checkShutPlace requires that nobody loses on time in a place after it was deleted or locked.
func (r *report) checkShutPlace(name string, g game.Game) {
	where := r.placeOf(view.ID(g.Place.Channel))
	if !where.isShut() || !g.EndedAt.After(where.closed.from) {
		return
	}
	r.reached.addIf(g.Ending == game.NotShown && g.BothMoved(), calledOffWhenShut)
	// The last check may have got through just before.
	checked := slices.ContainsFunc(r.database.byID[g.ID].states, func(s state[game.Game]) bool {
		return s.value.AwaitsLastCheck() && s.at.Before(where.closed.from)
	})
	if endedOnTime(g) && !checked {
		r.fail(g.EndedAt, "%s ended on time in %s", name, where.Name)
	}
}
