package arena

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/game"
)

var tomorrow = start.AddDate(0, 0, 1)

// scheduled returns an arena of one hour that starts tomorrow, for which users 1 to players have signed up.
func scheduled(t *testing.T, players int) *event {
	t.Helper()
	e := open(t, "5x5/4", 0)
	e.Arena = e.ScheduledFor(tomorrow)
	for user := range game.UserID(players) {
		e.keep(e.Join(game.Person{ID: user + 1}, start))
	}
	return e
}

func TestTheClockStartsWithTheFirstPairing(t *testing.T) {
	e := open(t, "5x5/4", 1)
	e.wait(9 * time.Minute)
	e.keep(e.Join(game.Person{ID: 2}, e.now))
	require.Len(t, e.wait(pairDelay), 1)
	assert.Equal(t, e.now.Add(time.Hour), e.EndsAt)
}

func TestAnArenaWithFewerThanTwoPlayersIsCancelledAfterTenMinutes(t *testing.T) {
	for players, want := range []Cancellation{TooFewPlayers, TooFewPlayers, NotCancelled} {
		e := open(t, "5x5/4", players)
		e.wait(WaitForPlayers-time.Second, 1)
		require.Equal(t, Open, e.Phase)
		e.wait(time.Second, 1)
		assert.Equal(t, want, e.Cancelled)
		assert.Equal(t, want != NotCancelled, e.Phase == Finished)
	}
}

func TestThoseWhoSignedUpArePairedAtTheStartAndNoSooner(t *testing.T) {
	e := scheduled(t, 3)
	e.keep(e.Leave(1))
	assert.Equal(t, tomorrow, e.Due())
	assert.Equal(t, e.Arena, e.Start(tomorrow.Add(-time.Second), false))
	assert.Equal(t, e.Arena, e.RefundDowntime(start, start.Add(time.Hour)), "downtime does not move the start")

	e.Arena, e.now = e.Start(tomorrow, false), tomorrow
	assert.Equal(t, []int{2, 2}, []int{e.SignedUp, e.player(3).Number})
	assert.Len(t, e.wait(pairDelay), 1)
}

func TestAScheduledArenaWaitsForItsChannelAndIsSkippedIfOverTenMinutesLate(t *testing.T) {
	waiting := scheduled(t, 2).Start(tomorrow, true)
	assert.Equal(t, tomorrow.Add(busyDelay), waiting.Due())
	assert.Equal(t, Open, waiting.Start(tomorrow.Add(MaxLateness), false).Phase)
	missed := waiting.Start(tomorrow.Add(MaxLateness+time.Second), false)
	assert.Equal(t, Finished, missed.Phase)
	assert.Equal(t, Missed, missed.Cancelled)
}

func TestArenasOverlapOnlyIfTheyWouldRunTogether(t *testing.T) {
	running, later := open(t, "5x5/4", 0).Arena, scheduled(t, 0).Arena
	assert.False(t, running.Overlaps(later, start))
	assert.True(t, running.Overlaps(later, tomorrow.Add(-59*time.Minute)))
	assert.False(t, later.Overlaps(later.ScheduledFor(tomorrow.Add(time.Hour)), start))
	assert.True(t, running.Overlaps(Arena{Phase: Ending, EndsAt: start}, start.Add(time.Minute)))
}

func TestABlockedPlayerHasNoPlaceAndDoesNotWin(t *testing.T) {
	a := Arena{Phase: Finished, Players: []Player{{User: 1, Wins: 2}, {User: 2, Wins: 1}}}.Without([]game.UserID{1})
	assert.Equal(t, []Player{{User: 2, Wins: 1}}, a.Winners())
	assert.Equal(t, []int{0, 1}, []int{a.PlaceOf(1), a.PlaceOf(2)})
}
