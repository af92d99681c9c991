package arena

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/internal/testkit/seeded"
)

func TestEveryBoardIsPlayedOnFairTerms(t *testing.T) {
	for _, rules := range board.Variants() {
		chosen := Arena{Rules: rules}.Choices()
		assert.True(t, chosen.FairOn(rules), rules)
		assert.Equal(t, rules.ForcedWin(), chosen.Swap || chosen.Games == 2, rules)
	}
}

func TestUnderALimitThoseWhoWaitedLongestArePairedFirst(t *testing.T) {
	e := open(t, "5x5/4", 6)
	pairings := e.wait(pairDelay)
	e.record(Result{Game: pairings[0].Game, Winners: []game.UserID{0}}) // The first to finish draw, so that they do not lead on points.
	for _, p := range pairings[1:] {
		e.now = e.now.Add(time.Millisecond)
		e.record(Result{Game: p.Game, Winners: []game.UserID{p.X}})
	}
	a, none := e.Advance(e.Due(), Limits{}, e.newID)
	require.Empty(t, none)
	require.Equal(t, e.Due().Add(queueDelay), a.Due())

	next, started := a.Advance(a.Due(), Limits{Pairings: 1}, e.newID)
	require.Len(t, started, 1)
	assert.True(t, slices.ContainsFunc([]game.UserID{started[0].X, started[0].O}, func(user game.UserID) bool {
		return user == pairings[0].X || user == pairings[0].O
	}))
	assert.Equal(t, a.Due().Add(queueDelay), next.Due())
}

func TestTwoPlayersAloneMeetAgainAndChangeSides(t *testing.T) {
	e := open(t, "5x5/4", 2)
	for n := range game.UserID(6) {
		pairings := e.wait(pairDelay)
		require.Len(t, pairings, 1)
		assert.Equal(t, n%2+1, pairings[0].X)
		e.record(Result{Game: pairings[0].Game, Winners: []game.UserID{2}})
	}
}

func TestTwoWhoJustMetWaitBrieflyForAnotherGameToEnd(t *testing.T) {
	e := open(t, "5x5/4", 4)
	first := e.wait(pairDelay)
	e.record(Result{Game: first[0].Game, Winners: []game.UserID{0}})
	assert.Empty(t, e.wait(repeatDelay/2))

	alone := *e
	assert.Len(t, alone.wait(repeatDelay/2+retryDelay), 1, "the other game goes on")

	e.record(Result{Game: first[1].Game, Winners: []game.UserID{0}})
	assert.Len(t, e.wait(pairDelay), 2)
	for _, p := range first {
		assert.NotEqual(t, p.O, e.player(p.X).Opponent)
	}
}

func TestAnUnavailablePlayerIsPairedOnceAvailable(t *testing.T) {
	e := open(t, "5x5/4", 2)
	assert.Empty(t, e.wait(time.Minute, 2))
	assert.Len(t, e.wait(retryDelay), 1)
}

func TestWinnersMeetWinners(t *testing.T) {
	e := open(t, "5x5/4", 8)
	for _, p := range e.wait(pairDelay) {
		e.record(Result{Game: p.Game, Winners: []game.UserID{p.X}})
	}
	pairings := e.wait(pairDelay)
	require.Len(t, pairings, 4)
	for _, p := range pairings {
		assert.Equal(t, e.player(p.X).Points(), e.player(p.O).Points())
	}
}

func TestWhenAllFinishTogetherNobodyRepeatsAnOpponentOrSitsOutTwice(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		e := open(t, "5x5/4", rapid.IntRange(3, 15).Draw(t, "players"))
		for range 20 {
			before := *e
			pairings := e.wait(pairDelay)
			require.Len(t, pairings, len(e.Players)/2)
			for _, p := range e.waiting() {
				require.True(t, e.Games == 0 || p.FreeSince.Equal(before.now), "user %d sits out twice", p.User)
			}
			for _, p := range pairings {
				require.NotEqual(t, p.O, before.player(p.X).Opponent)
				require.NotEqual(t, p.X, before.player(p.O).Opponent)
				e.record(Result{Game: p.Game, Winners: []game.UserID{rapid.SampledFrom([]game.UserID{0, p.X, p.O}).Draw(t, "winner")}})
			}
		}
	})
}

// An hour is played second by second, with games of 20 to 60 seconds.
func TestInAWholeArenaWaitsAreShortAndSidesBalanced(t *testing.T) {
	const longestGame = 60 * time.Second
	for _, players := range []int{2, 3, 4, 5, 12, 13, MaxPlayers} {
		random := rand.New(rand.NewPCG(1, uint64(players)))
		e := open(t, "5x5/4", players)
		ends := map[time.Time][]Pairing{}
		var longestWait time.Duration
		var repeats, imbalance int
		for e.Phase != Finished {
			before := *e
			for _, p := range e.wait(time.Second) {
				end := e.now.Add(longestGame - time.Duration(random.IntN(41))*time.Second)
				ends[end] = append(ends[end], p)
				x, o := before.player(p.X), before.player(p.O)
				longestWait = max(longestWait, e.now.Sub(earlier(x.FreeSince, o.FreeSince)))
				imbalance = max(imbalance, x.Balance+1, -(o.Balance - 1))
				if justMet(&x, &o) {
					repeats++
				}
			}
			for _, p := range ends[e.now] {
				e.record(Result{Game: p.Game, Winners: []game.UserID{[]game.UserID{0, p.X, p.O}[random.IntN(3)]}})
			}
		}
		t.Logf("%d players: %d games, %d repeats, longest wait %s, greatest imbalance %d", players, e.Games, repeats, longestWait, imbalance)
		assert.LessOrEqual(t, imbalance, 4, players)
		if players%2 == 1 {
			// Whoever is left out waits for one pairing, for at most one game, and for the next pairing.
			assert.LessOrEqual(t, longestWait, pairDelay+longestGame+pairDelay, players)
			assert.Zero(t, repeats, players)
		} else {
			assert.LessOrEqual(t, longestWait, repeatDelay+retryDelay, players)
		}
	}
}

// In the worst case, all the players are free at once.
func BenchmarkPairing(b *testing.B) {
	for _, players := range []int{MaxPlayers - 1, MaxPlayers} {
		b.Run(fmt.Sprint(players, "players"), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			e := open(b, "5x5/4", players)
			for range 30 {
				for _, p := range e.wait(pairDelay) {
					e.record(Result{Game: p.Game, Winners: []game.UserID{[]game.UserID{0, p.X, p.O}[random.IntN(3)]}})
				}
			}
			var pairings []Pairing
			for b.Loop() {
				_, pairings = e.Advance(e.Due(), Limits{Pairings: MaxPlayers}, e.newID)
			}
			require.Len(b, pairings, players/2)
		})
	}
}
