package fakediscord_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	fake "tttbot/internal/fakediscord"
)

func TestPostsAreLimitedPerChannelAsTheHeadersSay(t *testing.T) {
	inMemory(t, func(t *testing.T, s stage) {
		reset := fmt.Sprintf("%d.000", time.Now().Unix()+5)
		var last answer
		for sent := 1; sent <= 5; sent++ {
			last = s.ok("POST", messagesOf(s.channel), hello)
			assert.Equal(t, fmt.Sprint(5-sent), last.header.Get("X-RateLimit-Remaining"))
		}
		assert.Equal(t, "5", last.header.Get("X-RateLimit-Limit"))
		assert.Equal(t, reset, last.header.Get("X-RateLimit-Reset"))

		time.Sleep(1500 * time.Millisecond)
		refused := s.call("POST", messagesOf(s.channel), hello)
		assert.Equal(t, http.StatusTooManyRequests, refused.status)
		assert.Contains(t, refused.body, `"retry_after":3.5`)
		assert.Equal(t, "3.500", refused.header.Get("X-RateLimit-Reset-After"))
		assert.Equal(t, "4", refused.header.Get("Retry-After"))
		assert.Equal(t, "user", refused.header.Get("X-RateLimit-Scope"))

		edit := s.ok("PATCH", messagesOf(s.channel)+"/"+last.ID, hello)
		assert.NotEqual(t, last.header.Get("X-RateLimit-Bucket"), edit.header.Get("X-RateLimit-Bucket"))
		s.post(s.AddChannel(fake.Channel{Guild: s.guild}), hello)
		time.Sleep(3500 * time.Millisecond)
		s.post(s.channel, hello)
		assert.Equal(t, 1, s.RateLimited())
	})
}

func TestEachLimitedRouteRefusesTheRequestAfterItsLast(t *testing.T) {
	inMemory(t, func(t *testing.T, s stage) {
		i, m := s.reply(s.ann, hello)
		for _, c := range []struct {
			method, path, body string
			allowed            int
		}{
			{"PATCH", original(i), hello, 5},
			{"PATCH", pathOf(m), hello, 5},
			{"POST", pathOf(m) + "/threads", `{"name":"t"}`, 10},
			{"DELETE", pathOf(m), "", 5},
			{"PUT", commands, pollCommands, 2},
			{"GET", "/users/@me", "", 50},
		} {
			time.Sleep(time.Minute)
			passed := 0
			for passed < 100 && s.call(c.method, c.path, c.body).status != http.StatusTooManyRequests {
				passed++
			}
			assert.Equal(t, c.allowed, passed, "%s %s", c.method, c.path)
		}
	})
}

func TestTheGlobalLimitSparesInteractions(t *testing.T) {
	inMemory(t, func(t *testing.T, s stage) {
		for range 49 { // Registering the commands was the first.
			s.ok("GET", "/users/@me", "")
		}
		refused := s.call("POST", messagesOf(s.channel), hello)
		assert.Contains(t, refused.body, `"global":true`)
		assert.Equal(t, "global", refused.header.Get("X-RateLimit-Scope"))
		i, _ := s.reply(s.ann, hello)
		s.ok("PATCH", original(i), hello)
	})
}
