package simulation_test

import (
	"time"

	"tttbot/commands/view"
	"tttbot/internal/arena"
	"tttbot/internal/fakediscord"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/outbox/message"
)

// planArena has the admin open an arena, and usually stop it early. The command is sent twice, in case the first is lost.
func (p *players) planArena() {
	home := p.places[0].Channel
	command := "/ttt-admin arena minutes:1 rows:3 " + pick(p.dice, "cols:3", "cols:4") // On 3×4, each pair plays two games.
	for _, at := range []time.Duration{0, p.dice.between(0, 5*time.Second)} {
		p.after(at, func() { p.as(p.admin, home).Slash(command) })
	}
	for _, user := range p.users {
		p.after(p.dice.between(time.Second, 8*time.Second), func() { p.pressOnArenaCard(user, view.JoinArena) })
	}
	for range 5 {
		user, verb := pick(p.dice, p.users...), pick(p.dice, view.JoinArena, view.JoinArena, view.LeaveArena)
		p.after(p.dice.between(0, playTime), func() { p.pressOnArenaCard(user, verb) })
	}
	if p.dice.chance(0.7) {
		p.after(p.dice.between(playTime/2, playTime), func() { p.confirm(p.pressOnArenaCard(p.admin, view.AskStopArena), view.ConfirmStopArena) })
	}
}

func (p *players) pressOnArenaCard(user fakediscord.User, verb view.Verb) *fakediscord.Interaction {
	for _, m := range p.discord.Client(p.discord.Bot(), p.places[0].Channel).Messages() {
		if offers(m, view.JoinArena) {
			return p.press(user, m, verb)
		}
	}
	return nil
}

// arenaCard is the subject of an arena's card, which stays as it is once the arena has finished.
func arenaCard(h *history[arena.Arena]) subject {
	a := h.last()
	card := subject{name: "arena", kind: message.ArenaCard, tag: message.ArenaCardOf(a.ID).Tag(), channel: view.ID(a.Place.Channel)}
	finished := false
	for _, s := range h.states {
		texts := []string{describeSent(view.In(locale.English).ArenaCard(s.value))}
		if finished { // Someone was forgotten.
			texts = append(texts, card.wantedAt(s.at).texts...)
		}
		card.want(s.at, wanted{texts: texts})
		finished = s.value.Phase == arena.Finished
	}
	return card
}

// checkArena requires that nobody plays two of its games at once, and that each result counts once.
func (r *report) checkArena(a arena.Arena) {
	type score struct{ wins, games int }
	scores, busyUntil := map[game.UserID]score{}, map[game.UserID]time.Time{}
	count := func(players []game.UserID, winner game.UserID) {
		for _, user := range players {
			s := scores[user]
			if s.games++; user == winner {
				s.wins++
			}
			scores[user] = s
		}
	}
	running := false
	for _, h := range r.database.games {
		first, g := h.states[0].value, whenFinished(h)
		if first.Arena != a.ID {
			continue
		}
		players := first.People()
		for _, user := range players {
			if first.CreatedAt.Before(busyUntil[user]) {
				r.fail(first.CreatedAt, "<@%d> is paired twice at once", user)
			}
			if busyUntil[user] = g.EndedAt; g.ID == 0 {
				busyUntil[user], running = r.ended, true
			}
		}
		if g.ID == 0 {
			continue
		}
		for _, winner := range r.countedWinners(g) {
			count(players, winner)
		}
	}

	for user, want := range scores {
		p, _ := a.Player(user)
		if got := (score{p.Wins, p.Games()}); got != want && !r.askedToForget(user) {
			r.fail(r.ended, "the arena gives <@%d> %+v, and their games give %+v", user, got, want)
		}
	}
	if a.Phase == arena.Finished && running || a.Phase == arena.Ending && !running {
		r.fail(r.ended, "the arena is in phase %d, and whether a game is running is %t", a.Phase, running)
	}
	won := len(a.Winners()) > 0
	r.reached.addIf(won, arenaWon)
	r.reached.addIf(won && r.Kills > 0, arenaWonAfterKill)
}

// checkArenaResults requires one post for each arena that had a winner when it finished, and returns their tags.
func (r *report) checkArenaResults() (tags []int32) {
	for _, h := range r.database.arenas {
		want, justEnded := 0, false
		for _, s := range h.states {
			if s.value.Phase == arena.Finished {
				want, justEnded = min(len(s.value.Winners()), 1), r.ended.Sub(s.at) < showWithin
				break
			}
		}
		tag := message.ArenaResultOf(h.states[0].value.ID).Tag()
		if posts := len(r.copies[tag]); posts > want || posts < want && !justEnded {
			r.fail(r.ended, "an arena's winner was posted %d times, and not %d", posts, want)
		}
		tags = append(tags, tag)
	}
	return tags
}
