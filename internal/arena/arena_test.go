package arena

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/game"
)

var start = time.Date(2027, time.March, 1, 20, 0, 0, 0, time.UTC)

// event drives an arena through time, and fails the test on any refusal.
type event struct {
	Arena
	t      require.TestingT
	now    time.Time
	lastID game.ID
}

// open starts an arena of one hour, which users 1 to players have joined.
func open(t require.TestingT, variant string, players int) *event {
	rules, err := board.ParseRules(variant)
	require.NoError(t, err)
	e := &event{t: t, now: start}
	e.keep(New(1, game.Place{}, rules, time.Hour, start))
	for user := range game.UserID(players) {
		e.keep(e.Join(game.Person{ID: user + 1}, start))
	}
	return e
}

func (e *event) keep(a Arena, err error) {
	require.NoError(e.t, err)
	e.Arena = a
}

func (e *event) newID() game.ID {
	e.lastID++
	return e.lastID
}

// wait lets time pass, advances the arena whenever it is due, and returns the new pairings.
func (e *event) wait(d time.Duration, unavailable ...game.UserID) []Pairing {
	var all []Pairing
	until := e.now.Add(d)
	for due := e.Due(); e.Phase == Open && !due.After(until); due = e.Due() {
		var pairings []Pairing
		e.Arena, pairings = e.Advance(due, Limits{Unavailable: unavailable, Pairings: MaxPlayers}, e.newID)
		require.True(e.t, e.Due().IsZero() || e.Due().After(due), "the arena is due again at once")
		all = append(all, pairings...)
	}
	e.now = until
	return all
}

func (e *event) record(r Result) { e.keep(e.Record(r, e.now)) }

func (e *event) player(user game.UserID) Player {
	p, ok := e.Player(user)
	require.True(e.t, ok, "user %d has no entry", user)
	return p
}

func refusal(_ Arena, err error) error { return err }

func TestAnArenaLastsFromAMinuteToThreeHours(t *testing.T) {
	for duration, want := range map[time.Duration]error{
		-time.Minute: ErrDuration, 59 * time.Second: ErrDuration, time.Minute: nil,
		3 * time.Hour: nil, 3*time.Hour + time.Second: ErrDuration,
	} {
		assert.ErrorIs(t, refusal(New(1, game.Place{}, board.Variants()[0], duration, start)), want, duration)
	}
}

func TestRunningGamesCountAfterTheEnd(t *testing.T) {
	e := open(t, "5x5/4", 3)
	pairing := e.wait(pairDelay + time.Hour - time.Second)[0]
	assert.ErrorIs(t, refusal(e.Join(game.Person{ID: 9}, e.EndsAt)), ErrOver, "even before the arena is advanced")
	e.wait(time.Second)
	assert.Equal(t, Ending, e.Phase)
	assert.Zero(t, e.Due())

	e.record(Result{Game: pairing.Game, Winners: []game.UserID{pairing.O}})
	assert.Equal(t, Finished, e.Phase)
	assert.Equal(t, e.EndsAt.AddDate(0, 0, 7), e.Due(), "it is then erased")
	require.Len(t, e.Winners(), 1)
	winner := e.Winners()[0]
	assert.Equal(t, pairing.O, winner.User)
	assert.Equal(t, 3, winner.Points())
}

func TestAnArenaStoppedBeforeAnyGameHasNoWinner(t *testing.T) {
	for players := range 3 {
		e := open(t, "5x5/4", players)
		e.keep(e.Stop(start.Add(time.Second)))
		assert.Equal(t, Finished, e.Phase)
		assert.Equal(t, start.Add(time.Second), e.EndsAt)
		assert.Empty(t, e.Winners())
		assert.ErrorIs(t, refusal(e.Stop(start)), ErrOver)
		assert.ErrorIs(t, refusal(e.Leave(1)), ErrOver)
	}
}

func TestAFullArenaRefusesOnlyNewcomers(t *testing.T) {
	e := open(t, "5x5/4", MaxPlayers)
	assert.ErrorIs(t, refusal(e.Join(game.Person{ID: 1000}, e.now)), ErrFull)
	assert.ErrorIs(t, refusal(e.Join(game.Person{ID: 1}, e.now)), ErrAlreadyJoined)
	assert.ErrorIs(t, refusal(e.Leave(1000)), ErrNotJoined)

	e.keep(e.Leave(1)) // User 1 has not played, so this makes room.
	e.keep(e.Join(game.Person{ID: 1000}, e.now))

	pairing := e.wait(pairDelay)[0]
	e.keep(e.Leave(pairing.X))
	e.record(Result{Game: pairing.Game, Winners: []game.UserID{pairing.X}})
	assert.ErrorIs(t, refusal(e.Join(game.Person{ID: 1}, e.now)), ErrFull)
	e.keep(e.Join(game.Person{ID: pairing.X}, e.now))
	assert.Equal(t, 3, e.player(pairing.X).Points())
}

func TestWhoeverLetsAGameBeCalledOffIsPausedUntilTheyJoinAgain(t *testing.T) {
	e := open(t, "5x5/4", 2)
	e.record(Result{Game: e.wait(pairDelay)[0].Game, Absent: 2})
	assert.Equal(t, []Status{Active, Paused}, []Status{e.player(1).Status, e.player(2).Status})
	assert.Zero(t, e.Games)
	assert.Empty(t, e.wait(time.Minute))
	e.keep(e.Join(game.Person{ID: 2}, e.now))
	assert.Len(t, e.wait(pairDelay), 1)
}

func TestAMatchKeepsItsPlayersBusyAndIsScoredOnceAtItsEnd(t *testing.T) {
	e := open(t, "4x4/3", 3)
	pairing := e.wait(pairDelay)[0]
	first := Result{Game: pairing.Game, Next: 77}
	e.record(first)
	assert.ErrorIs(t, refusal(e.Record(first, e.now)), ErrNotAwaited)
	assert.Empty(t, e.wait(time.Hour))
	assert.Equal(t, Ending, e.Phase)
	assert.Zero(t, e.Games)

	e.record(Result{Game: 77, Winners: []game.UserID{pairing.X, 0}})
	assert.Equal(t, Finished, e.Phase)
	assert.Equal(t, []int{4, 1}, []int{e.player(pairing.X).Points(), e.player(pairing.O).Points()})
}

func TestTiesAreBrokenByWinsThenByWhoScoredFirstThenByWhoJoinedFirst(t *testing.T) {
	a := Arena{Players: []Player{
		{User: 6, Number: 1},
		{User: 5, Number: 2, Draws: 3, ScoredIn: 3},
		{User: 3, Number: 3, Wins: 1, ScoredIn: 5},
		{User: 4, Number: 4, Wins: 1, ScoredIn: 5},
		{User: 2, Number: 5, Wins: 1, ScoredIn: 4},
		{User: 1, Number: 6, Draws: 4, ScoredIn: 9},
	}}
	for place, p := range a.Standings() {
		assert.EqualValues(t, place+1, p.User)
	}
}

func TestDowntimeLeavesTheTimeThatWasLeft(t *testing.T) {
	lastHeard := start.Add(20 * time.Minute)
	for _, downtime := range []time.Duration{0, time.Minute, 48 * time.Hour, -time.Minute, -48 * time.Hour} {
		now := lastHeard.Add(downtime)
		e := open(t, "5x5/4", 1)
		e.Arena = e.startClock(start)
		e.keep(e.Join(game.Person{ID: 2}, lastHeard))
		a := e.RefundDowntime(lastHeard, now)
		assert.Equal(t, now.Add(40*time.Minute), a.EndsAt, downtime)
		assert.Equal(t, now.Add(pairDelay), a.Due(), downtime)
		assert.Equal(t, a, a.RefundDowntime(lastHeard, now), "a second replica reports the same outage")
	}
}

func TestDowntimeCountsOnlyWhileTheArenaWasOpen(t *testing.T) {
	e := open(t, "5x5/4", 0)
	assert.Equal(t, e.EndsAt.Add(time.Minute), e.RefundDowntime(start.Add(-time.Hour), start.Add(time.Minute)).EndsAt)
	assert.Equal(t, e.Arena, e.RefundDowntime(e.EndsAt, e.EndsAt.Add(time.Hour)))
	e.keep(e.Stop(start.Add(time.Minute)))
	assert.Equal(t, e.Arena, e.RefundDowntime(start, start.Add(time.Hour)))
}

func TestForgetRemovesEveryMentionOfAUser(t *testing.T) {
	e := open(t, "5x5/4", 2)
	id := e.wait(pairDelay)[0].Game
	assert.ErrorIs(t, refusal(e.Forget(1)), ErrPlaying)
	e.record(Result{Game: id, Winners: []game.UserID{2}})
	e.keep(e.Forget(1))
	require.Len(t, e.Players, 1)
	assert.Zero(t, e.player(2).Opponent)
	assert.Equal(t, 3, e.player(2).Points())
}

func TestTwoWhoFinishLevelInOnePairingShareTheFirstPlace(t *testing.T) {
	e := open(t, "4x4/3", 2)
	pairing := e.wait(pairDelay)[0]
	e.record(Result{Game: pairing.Game, Winners: []game.UserID{pairing.X, pairing.O}})
	assert.ErrorIs(t, refusal(e.Record(Result{}, e.now)), ErrNotAwaited)
	e.keep(e.Stop(e.now))
	assert.Len(t, e.Winners(), 2)
	assert.Equal(t, []int{1, 1}, []int{e.PlaceOf(pairing.X), e.PlaceOf(pairing.O)})
}
