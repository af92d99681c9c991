package arena

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tttbot/internal/game"
	"tttbot/internal/testkit/seeded"
)

// model keeps its own account of an arena, to compare with the arena's.
type model struct {
	*event
	running map[game.ID]Pairing
	counted []Result
	points  map[game.UserID]int
	active  map[game.UserID]bool
	// earlier is the arena after the previous action, and earlierPlayers a copy of its players.
	earlier        Arena
	earlierPlayers []Player
}

var anyUser = rapid.Map(rapid.IntRange(1, 7), func(n int) game.UserID { return game.UserID(n) })

func TestAnySequenceOfEventsKeepsTheArenaConsistent(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		m := &model{
			event:   open(t, rapid.SampledFrom([]string{"5x5/4", "4x4/L", "4x4/3"}).Draw(t, "variant"), 4),
			running: map[game.ID]Pairing{},
			points:  map[game.UserID]int{},
			active:  map[game.UserID]bool{1: true, 2: true, 3: true, 4: true},
		}
		t.Repeat(map[string]func(*rapid.T){
			"": m.check, "join": m.join, "leave": m.leave, "time passes": m.timePasses,
			"a game ends": m.gameEnds, "a result comes again": m.resultComesAgain, "outage": m.outage,
		})

		if m.Phase == Open {
			m.keep(m.Stop(m.now))
		}
		for len(m.running) > 0 {
			require.Equal(t, Ending, m.Phase)
			m.gameEnds(t)
			m.check(t)
		}
		require.Equal(t, Finished, m.Phase)
		require.Equal(t, m.Games > 0, len(m.Winners()) > 0)
		for _, winner := range m.Winners() {
			require.Equal(t, slices.Max(slices.Collect(maps.Values(m.points))), winner.Points())
		}
	})
}

func (m *model) join(t *rapid.T) {
	user := anyUser.Draw(t, "user")
	next, err := m.Join(game.Person{ID: user}, m.now)
	require.Equal(t, m.Phase == Open && !m.active[user], err == nil)
	m.Arena, m.active[user] = next, m.active[user] || err == nil
}

func (m *model) leave(t *rapid.T) {
	user := anyUser.Draw(t, "user")
	next, err := m.Leave(user)
	m.Arena, m.active[user] = next, m.active[user] && err != nil
}

func (m *model) timePasses(t *rapid.T) {
	d := rapid.SampledFrom([]time.Duration{time.Second, 3 * time.Second, 15 * time.Second, 15 * time.Minute}).Draw(t, "time")
	unavailable := rapid.SliceOfN(anyUser, 0, 2).Draw(t, "unavailable")
	for _, p := range m.wait(d, unavailable...) {
		require.NotEqual(t, p.X, p.O)
		for _, user := range []game.UserID{p.X, p.O} {
			require.True(t, m.active[user])
			require.NotContains(t, unavailable, user)
			require.Zero(t, m.gameOf(user), "user %d is paired twice", user)
		}
		m.running[p.Game] = p
	}
	if m.Phase == Open && d >= repeatDelay+retryDelay {
		free := slices.DeleteFunc(m.waiting(), func(p *Player) bool { return slices.Contains(unavailable, p.User) })
		require.Less(t, len(free), 2, "two free players were left waiting")
	}
}

func (m *model) gameOf(user game.UserID) game.ID {
	for id, p := range m.running {
		if p.X == user || p.O == user {
			return id
		}
	}
	return 0
}

func (m *model) gameEnds(t *rapid.T) {
	if len(m.running) == 0 {
		t.Skip("no game is running")
	}
	id := rapid.SampledFrom(slices.Sorted(maps.Keys(m.running))).Draw(t, "game")
	p := m.running[id]
	delete(m.running, id)
	r := Result{Game: id}
	anyone := rapid.SampledFrom([]game.UserID{p.X, p.O, 0})
	switch {
	case rapid.IntRange(0, 4).Draw(t, "called off at 4") == 4:
		r.Absent = anyone.Draw(t, "absent")
		m.active[r.Absent] = false
	case m.TwoGames() && id == p.Game:
		r.Next = m.newID()
		m.running[r.Next] = p
	default:
		r.Winners = rapid.SliceOfN(anyone, 1, 2).Draw(t, "winners")
	}
	for _, winner := range r.Winners {
		if winner == 0 {
			m.points[p.X]++
			m.points[p.O]++
		} else {
			m.points[winner] += 3
		}
	}
	m.record(r)
	m.counted = append(m.counted, r)
}

func (m *model) resultComesAgain(t *rapid.T) {
	if len(m.counted) == 0 {
		t.Skip("no game has ended")
	}
	next, err := m.Record(rapid.SampledFrom(m.counted).Draw(t, "result"), m.now)
	require.ErrorIs(t, err, ErrNotAwaited)
	require.Equal(t, m.Arena, next)
}

func (m *model) outage(t *rapid.T) {
	if m.now.Equal(m.DownSince) {
		t.Skip("this would be a second report of the last outage")
	}
	lastHeard, left := m.now, m.EndsAt.Sub(m.now)
	m.now = m.now.Add(time.Duration(rapid.IntRange(-7200, 7200).Draw(t, "seconds")) * time.Second)
	m.Arena = m.RefundDowntime(lastHeard, m.now)
	if m.Phase == Open {
		require.Equal(t, left, m.EndsAt.Sub(m.now))
	}
}

func (m *model) check(t *rapid.T) {
	require.Equal(t, m.earlierPlayers, m.earlier.Players, "a method changed the arena that it was called on")
	require.GreaterOrEqual(t, m.Phase, m.earlier.Phase)
	m.earlier, m.earlierPlayers = m.Arena, slices.Clone(m.Players)

	require.Equal(t, m.Phase == Ending, m.Due().IsZero())
	for user := game.UserID(1); user <= 7; user++ {
		p, listed := m.Player(user)
		require.Equal(t, m.points[user], p.Points())
		require.Equal(t, m.gameOf(user), p.Game)
		require.Equal(t, m.active[user], listed && p.Status == Active)
	}
}
