package fakediscord_test

import (
	"context"
	"io"
	"net/http"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fake "tttbot/internal/fakediscord"
)

const inMemoryEndpoint = "http://bot.test/interactions"

func answerInline(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(w, `{"type":4,"data":`+hello+`}`)
}

func TestInMemoryAResponseHasThreeSecondsOfFakeTime(t *testing.T) {
	inMemory(t, func(t *testing.T, s stage) {
		bot, _ := s.connect(0, 1)
		timely, late := s.ann.Slash("/poll start"), s.bob.Slash("/poll start")
		assert.Equal(t, `"`+timely.ID+`"`, bot.received()("id"))

		time.Sleep(3 * time.Second)
		assert.Equal(t, http.StatusNoContent, s.respond(timely, fake.Replied, hello).status)
		s.respond(timely, fake.Replied, hello)
		time.Sleep(time.Millisecond)
		s.respond(late, fake.Replied, hello)

		exchanges := s.Exchanges()
		require.Len(t, exchanges, 2)
		assert.Equal(t, 3*time.Second, exchanges[0].Accepted.Took)
		assert.Equal(t, []int{40060}, exchanges[0].Refusals)
		assert.Equal(t, "bob", exchanges[1].User.Name)
		assert.Zero(t, exchanges[1].Accepted.Type)
		assert.Equal(t, []int{10062}, exchanges[1].Refusals)
	})
}

func TestDialReachesOnlyARunningServer(t *testing.T) {
	inMemory(t, func(t *testing.T, s stage) {
		_, err := s.Dial(s.ctx, "tcp", "other.test:80")
		require.ErrorIs(t, err, syscall.ECONNREFUSED)
		s.Close()
		_, err = s.Dial(s.ctx, "tcp", strings.TrimPrefix(s.URL(), "http://"))
		require.ErrorIs(t, err, syscall.ECONNREFUSED)
	})
}

func TestAReadInMemoryEndsAtItsDeadline(t *testing.T) {
	inMemory(t, func(t *testing.T, s stage) {
		bot, start := s.dial(), time.Now()
		_, _, err := bot.ReadMessage()
		require.ErrorContains(t, err, "timeout")
		assert.Equal(t, longestWait, time.Since(start))
	})
}

func TestAnEndpointInMemoryAnswersUntilItIsRemoved(t *testing.T) {
	inMemory(t, func(t *testing.T, s stage) {
		s.ServeEndpoint(inMemoryEndpoint, http.HandlerFunc(answerInline))
		s.Configure(func(s *fake.Settings) { s.EndpointURL = inMemoryEndpoint })
		m, err := s.ann.Slash("/poll start").Final(s.ctx)
		require.NoError(t, err)
		assert.Equal(t, "hello", m.Text())

		s.ServeEndpoint(inMemoryEndpoint, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			time.Sleep(time.Second)
			answerInline(w, r)
		}))
		underWay := s.ann.Slash("/poll start")
		synctest.Wait()
		s.ServeEndpoint(inMemoryEndpoint, nil)
		_, err = underWay.Response(s.ctx)
		require.ErrorIs(t, err, fake.ErrNoResponse)
		require.ErrorIs(t, s.Ping(s.ctx, inMemoryEndpoint), syscall.ECONNREFUSED)
	})
}

func TestFaultsDecideWhetherAndWhenARequestTakesEffect(t *testing.T) {
	const never = -1
	for name, c := range map[string]struct {
		script   fake.Script
		answered bool // Within the 2 seconds for which the bot waits.
		lands    time.Duration
	}{
		"none":                    {fake.Script{}, true, 0},
		"short delay":             {fake.Script{Delay: time.Second}, true, time.Second},
		"long delay":              {fake.Script{Delay: 5 * time.Second}, false, never},
		"late landing":            {fake.Script{LandAfter: 5 * time.Second}, false, 5 * time.Second},
		"slow answer":             {fake.Script{AnswerDelay: time.Second}, true, 0},
		"too slow an answer":      {fake.Script{AnswerDelay: 5 * time.Second}, false, 0},
		"lost request":            {fake.Script{LoseRequest: true}, false, never},
		"delayed and answer lost": {fake.Script{Delay: time.Second, LoseAnswer: true}, false, time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			inMemory(t, func(t *testing.T, s stage) {
				s.SetFaults(func(fake.Request) fake.Script { return c.script })
				start := time.Now()
				ctx, cancel := context.WithTimeout(s.ctx, 2*time.Second)
				defer cancel()
				_, err := s.try(ctx, "POST", messagesOf(s.channel), "application/json", hello)
				assert.Equal(t, c.answered, err == nil, err)

				time.Sleep(time.Minute)
				landed := time.Duration(never)
				for _, m := range s.AllMessages() {
					landed = m.At.Sub(start)
				}
				assert.Equal(t, c.lands, landed)
			})
		})
	}
}

func TestTheFaultHookAlsoDelaysInlineResponses(t *testing.T) {
	inMemory(t, func(t *testing.T, s stage) {
		s.ServeEndpoint(inMemoryEndpoint, http.HandlerFunc(answerInline))
		s.SetFaults(func(r fake.Request) fake.Script {
			assert.True(t, r.Inline)
			return fake.Script{LandAfter: time.Second}
		})
		response, err := s.ann.Via(inMemoryEndpoint).Slash("/poll start").Response(s.ctx)
		require.NoError(t, err)
		assert.Equal(t, time.Second, response.Took)
	})
}

func TestCloseEndsRequestsThatAreHeldUp(t *testing.T) {
	inMemory(t, func(t *testing.T, s stage) {
		for _, script := range []fake.Script{{Hang: true}, {LandAfter: time.Hour}, {AnswerDelay: time.Hour}} {
			s.Script(script)
			go func() {
				_, err := s.try(s.ctx, "GET", "/gateway", "", "")
				assert.Error(t, err)
			}()
		}
		synctest.Wait()
		start := time.Now()
		s.Close()
		synctest.Wait()
		assert.Zero(t, time.Since(start))
	})
}

func BenchmarkStartInMemory(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		fake.StartInMemory().Close()
	}
}
