// Package simulation_test plays random games against the real bot, on fake time, while
// requests fail and the bot is killed. It then checks what Discord's users would have seen.
//
//	go test ./internal/simulation -seeds 10000
//	go test ./internal/simulation -seed 42 -count 20
//
// A seed fixes the scenario, and the random numbers behind the players and the faults. It
// does not fix the order of goroutines that run at the same fake instant, the bot's pauses
// between retries, or the computer's moves. So a failure may take several runs to come back.
package simulation_test

import (
	"flag"
	"fmt"
	"runtime/debug"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
)

var (
	seedCount = flag.Int("seeds", 20, "how many seeds to simulate")
	firstSeed = flag.Int("first", 1, "the first of those seeds")
	onlySeed  = flag.Int("seed", 0, "simulate only this seed")
	showTrace = flag.Bool("trace", false, "print the trace of a run that passes too")
)

// seedsForEveryEvent is the size of a batch that is sure to reach even the rarest kind of event.
const seedsForEveryEvent = 200

func TestTheChannelShowsTheTrueGameWhateverFails(t *testing.T) {
	first, count := *firstSeed, *seedCount
	if *onlySeed != 0 {
		first, count = *onlySeed, 1
	}
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // The heap is tiny, so by default it is collected all the time.
	template := migratedDatabase(t)
	var reached tally
	t.Run("seed", func(t *testing.T) {
		for seed := first; seed < first+count; seed++ {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				synctest.Test(t, func(t *testing.T) { simulate(t, seed, template, &reached) })
			})
		}
	})

	for _, kind := range allEvents {
		t.Logf("%7d %s", reached.of(kind), kind)
		if count >= seedsForEveryEvent {
			assert.Positive(t, reached.of(kind), "no seed reached: %s", kind)
		}
	}
}

func simulate(t *testing.T, seed int, template []byte, reached *tally) {
	t.Helper()
	w := newWorld(t, newScenario(seed), template, reached)
	defer w.close()
	w.run()

	r := w.newReport()
	r.check()
	switch {
	case len(r.problems) > 0:
		t.Errorf("seed %d fails; run it again with -seed %[1]d -count 20\n%s\n\n%s", seed, r.shortNames().Replace(strings.Join(r.problems, "\n")), r.trace())
	case *showTrace:
		t.Log(r.trace())
	}
}

// event is a kind of thing that a batch of seeds must reach, or else it would prove nothing about it.
type event string

const (
	gameCompleted     event = "a game played to its end"
	lossOnTime        event = "a clock that ran out"
	lateTurn          event = "a clock that ran out on a turn that was shown late"
	resignation       event = "a resignation"
	agreedDraw        event = "an agreed draw"
	computerGame      event = "a finished game against the computer"
	swapped           event = "a swap"
	nextOfMatch       event = "a later game of a match"
	rematch           event = "a rematch"
	threadGame        event = "a game in its own thread"
	noAccessGame      event = "a game where the bot has no access"
	neverShown        event = "a challenge or game that could not be shown"
	reminder          event = "a reminder"
	pingDeleted       event = "a ping that was deleted"
	oldCopyDeleted    event = "an old copy of a board that was deleted"
	cardDeleted       event = "a card that was deleted"
	announcement      event = "a monthly announcement"
	arenaWon          event = "an arena with a winner"
	arenaWonAfterKill event = "an arena with a winner, across a kill"
	forgotten         event = "a player who was forgotten"
	pointsCounted     event = "points on the leaderboard"
	doubleClick       event = "a double click"
	oldButton         event = "a click on an old button"
	boardCovered      event = "a late request that covered a newer board"
	unanswered        event = "an interaction with no answer"
	killed            event = "a kill"
	killedBusy        event = "a kill with a request under way"
	replicas          event = "two replicas"
	outage            event = "an outage"
	boardDeleted      event = "a board that a moderator deleted"
	calledOffWhenShut event = "a game called off because its channel was deleted or locked"
	accessRegained    event = "a game that went on after the bot's access came back"
	gatewayDropped    event = "a dropped gateway connection"
	rateLimit         event = "a rate limit that was used up"
)

var allEvents = []event{
	gameCompleted, lossOnTime, lateTurn, resignation, agreedDraw, computerGame, swapped, nextOfMatch, rematch,
	threadGame, noAccessGame, neverShown, reminder, pingDeleted, oldCopyDeleted, cardDeleted, announcement,
	arenaWon, arenaWonAfterKill, forgotten, pointsCounted, doubleClick, oldButton, boardCovered,
	unanswered, killed, killedBusy, replicas, outage, rateLimit,
	boardDeleted, calledOffWhenShut, accessRegained, gatewayDropped,
}

// tally counts events over all seeds.
type tally struct {
	mu     sync.Mutex
	counts map[event]int
}

func (t *tally) addIf(happened bool, kind event) {
	if happened {
		t.add(kind)
	}
}

func (t *tally) add(kind event) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts == nil {
		t.counts = map[event]int{}
	}
	t.counts[kind]++
}

func (t *tally) of(kind event) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.counts[kind]
}
