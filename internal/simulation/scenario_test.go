package simulation_test

import (
	"fmt"
	"math/rand/v2"
	"time"
)

const (
	// playTime is how long the players act and things go wrong.
	playTime = 36 * time.Second
	// quietTime follows it, and is longer than any repair may take, except after an outage.
	quietTime = latestLanding + deleteWithin + time.Second

	usualClock    = 20 * time.Second
	reminderClock = 2 * time.Minute
	challengeTime = 40 * time.Second
)

// placeKind is a kind of channel, by what the bot can do there.
type placeKind string

const (
	plainChannel  placeKind = "plain"
	threadChannel placeKind = "threads"    // Its server gives each game a thread.
	noHistory     placeKind = "no-history" // The bot cannot look for a message whose posting was not confirmed.
	hiddenChannel placeKind = "hidden"     // The bot has only the tokens of interactions, as in the next.
	groupDM       placeKind = "group-dm"
	privateThread placeKind = "private"        // The same, although the bot's permissions say otherwise.
	hiddenAWhile  placeKind = "hidden-a-while" // The bot loses its access in mid-run, and gets it back.
	deletedLater  placeKind = "deleted-later"
	lockedLater   placeKind = "locked-later" // A thread.
)

// scenario is what a seed settles before the run.
type scenario struct {
	Seed       int
	Places     []placeKind
	Players    int
	Clock      time.Duration
	Replicas   int // 1 is on the gateway, and 2 are over HTTP.
	Kills      int
	Drops      int // Of the gateway connection.
	Deletions  int // Of boards, by a moderator.
	Outage     time.Duration
	FaultShare float64 // Of all requests.
	MonthEnds  bool
	Arena      bool // In the first place.
}

func newScenario(seed int) scenario {
	d := newDice(seed, "scenario")
	s := scenario{
		Seed: seed, Players: 3 + d.IntN(4), Clock: usualClock,
		Places:   []placeKind{pick(d, plainChannel, threadChannel)},
		Replicas: pick(d, 1, 1, 2), Kills: pick(d, 0, 0, 1, 2, 3),
		FaultShare: pick(d, 0, 0.1, 0.1, 0.2, 0.4), MonthEnds: d.chance(0.25), Arena: d.chance(0.25),
	}
	if d.chance(0.6) {
		s.Places = append(s.Places, pick(d, threadChannel, noHistory, hiddenChannel, groupDM, privateThread, hiddenAWhile, hiddenAWhile, deletedLater, lockedLater))
	}
	if d.chance(0.3) {
		s.Outage = d.between(3*time.Second, 25*time.Second)
	}
	if d.chance(0.06) {
		s.Clock = reminderClock
	}
	if s.Deletions = pick(d, 0, 0, 1, 3); s.Replicas == 1 && s.Kills == 0 {
		s.Drops = pick(d, 0, 1, 2)
	}
	return s
}

// start is a time from which the run crosses the end of a month, if it should.
func (s scenario) start() time.Time {
	newYear := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	if s.MonthEnds {
		return newYear.Add(-playTime * 2 / 3)
	}
	return newYear.Add(-7 * 24 * time.Hour)
}

// length leaves time for the clock of a game whose players have walked away to run out.
func (s scenario) length() time.Duration {
	if s.Outage > 0 || s.Arena {
		return playTime + max(afterOutage+showWithin, s.Clock)
	}
	return playTime + max(quietTime, s.Clock)
}

// dice are one stream of random numbers. Each part of the simulation has its own, so
// that a different order of events in one part does not change the numbers of the others.
type dice struct{ *rand.Rand }

func newDice(seed int, part string) dice {
	var key [32]byte
	copy(key[:], fmt.Sprint(seed, " ", part))
	return dice{rand.New(rand.NewChaCha8(key))}
}

func (d dice) chance(p float64) bool { return d.Float64() < p }

func (d dice) between(least, most time.Duration) time.Duration {
	return (least + time.Duration(d.Int64N(int64(most-least)))).Truncate(time.Millisecond)
}

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }
