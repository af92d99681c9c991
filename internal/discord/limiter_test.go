package discord

import (
	"errors"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/fakediscord"
)

func TestThousandsOfEditsInTenChannelsMeetNoRateLimit(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		const channels, editsEach = 10, 200
		messages := map[ID]ID{}
		for range channels {
			r.channel = ParseID(r.fake.AddChannel(fakediscord.Channel{Guild: r.user.Channel.Guild}).ID)
			messages[r.channel] = r.post(text("board"))
		}
		random := rand.New(rand.NewPCG(1, 2))
		delay := func() time.Duration { return time.Duration(random.Int64N(int64(350 * time.Millisecond))) }
		r.fake.SetFaults(func(fakediscord.Request) fakediscord.Script {
			return fakediscord.Script{Delay: delay(), AnswerDelay: delay()}
		})

		began := time.Now()
		var editors sync.WaitGroup
		var edited atomic.Int64
		for channel, message := range messages {
			for range editsEach {
				editors.Go(func() {
					for {
						err := r.Edit(t.Context(), channel, message, text("edited"))
						limit, limited := errors.AsType[RateLimitError](err)
						if !limited {
							assert.NoError(t, err)
							edited.Add(1)
							return
						}
						time.Sleep(time.Until(limit.Until))
					}
				})
			}
		}
		editors.Wait()
		t.Log(r.fake.RateLimited(), "answers of 429 in", time.Since(began))
		assert.EqualValues(t, channels*editsEach, edited.Load())
		assert.Zero(t, r.fake.RateLimited())
		assert.Less(t, time.Since(began), editsEach*time.Second*5/4, "the limit allows one edit a second")
	})
}

func TestAShortWaitIsTakenAndALongOneIsReturned(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		refill := time.Now().Add(5 * time.Second)
		for range 5 {
			r.post(text("one of five"))
		}
		_, err := r.Post(t.Context(), r.channel, text("sixth"), "")
		assert.Equal(t, RateLimitError{Until: refill}, err)

		time.Sleep(4500 * time.Millisecond)
		r.post(text("sixth"))
		assert.Equal(t, refill, time.Now())
		assert.Equal(t, 6, r.fake.RequestCount())
	})
}

func TestARequestThatWaitsForALimitKeepsItsPlaceBeforeLaterOnes(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		const places, period = 5, 5 * time.Second
		refill := time.Now()
		for range places {
			r.post(text("uses up the first period"))
		}
		for range 20 { // Requests that race for the places would now and then end in the right order.
			refill = refill.Add(period)
			var posters sync.WaitGroup
			for range places {
				posters.Go(func() {
					time.Sleep(time.Until(refill) - MaxLimitWait)
					_, err := r.Post(t.Context(), r.channel, text("waited"), "")
					assert.NoError(t, err)
				})
				posters.Go(func() {
					time.Sleep(time.Until(refill))
					_, err := r.Post(t.Context(), r.channel, text("came later"), "")
					assert.Equal(t, RateLimitError{Until: refill.Add(period)}, err)
				})
			}
			posters.Wait()
		}
		assert.Zero(t, r.fake.RateLimited())
	})
}

func TestA429HoldsBackItsOwnRouteAndChannelOnly(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		id, limited := r.post(text("one")), RateLimitError{Until: time.Now().Add(time.Minute)}
		r.fake.Script(fakediscord.Script{Status: 429, RetryAfter: time.Minute})
		for range 3 {
			assert.Equal(t, limited, r.Edit(t.Context(), r.channel, id, text("two")))
		}
		assert.Equal(t, 2, r.fake.RequestCount())
		r.post(text("another route"))

		other := r
		other.channel = ParseID(r.fake.AddChannel(fakediscord.Channel{Guild: r.user.Channel.Guild}).ID)
		require.NoError(t, r.Edit(t.Context(), other.channel, other.post(text("one")), text("two")))
		assert.Equal(t, limited, r.Edit(t.Context(), r.channel, id, text("two")), "after the limit's name has become known")

		time.Sleep(time.Minute)
		assert.NoError(t, r.Edit(t.Context(), r.channel, id, text("two")))
	})
}

func TestARouteWithNoLimitRunsItsRequestsSideBySide(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		r.fake.Configure(func(s *fakediscord.Settings) { s.RateLimits.Post = fakediscord.Limit{} })
		r.post(text("first"))
		r.fake.Script(fakediscord.Script{AnswerDelay: 3 * time.Second, Times: fakediscord.Always})
		began := time.Now()
		var posters sync.WaitGroup
		for range 8 {
			posters.Go(func() { r.post(text("more")) })
		}
		posters.Wait()
		assert.Equal(t, 3*time.Second, time.Since(began))
	})
}

func TestIdleBucketsAreForgotten(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		for channel := range ID(4 * minBucketsKept) {
			require.Error(t, r.Delete(t.Context(), channel+1, 1))
			time.Sleep(100 * time.Millisecond)
		}
		assert.LessOrEqual(t, len(r.limits.buckets), minBucketsKept)
	})
}

func TestBackoffIsVariedAndCapped(t *testing.T) {
	pauses, seen := Backoff(time.Second, time.Second), map[time.Duration]bool{}
	for range 100 {
		pause, _ := pauses.Next()
		assert.InDelta(t, time.Second, pause, float64(time.Second/4))
		seen[pause] = true
	}
	assert.Greater(t, len(seen), 10)
}
