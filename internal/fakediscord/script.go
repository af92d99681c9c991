package fakediscord

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"net/http"
	"strings"
	"time"
)

// Always is the number of times that makes a fault last until [Server.Heal].
const Always = math.MaxInt

// Script makes some REST requests go wrong.
type Script struct {
	Method string // Any, if empty.
	Path   string // Part of the path, such as "/callback" or "/channels/".
	Times  int    // Once, if 0.

	Delay       time.Duration // Wait before acting. The request is dropped if the bot gives up first.
	LandAfter   time.Duration // Wait before acting, and act even if the bot has given up or died.
	Hang        bool          // Never act or answer.
	LoseRequest bool          // Cut the connection without acting.
	AnswerDelay time.Duration // Act, then wait before answering.
	LoseAnswer  bool          // Act, then cut the connection.

	Status     int           // Answer this without acting.
	Code       int           // Discord's error code, with Status.
	NotJSON    bool          // Answer in HTML, as a proxy would.
	RetryAfter time.Duration // With 429.
	Global     bool          // With 429.
}

// Script adds a fault. Of those that match a request and are not used up, the earliest applies.
func (s *Server) Script(script Script) {
	defer s.lockForChange()()
	script.Times = cmp.Or(script.Times, 1)
	s.scripts = append(s.scripts, &script)
}

// SetFaults has a hook choose what goes wrong with each request that no [Server.Script]
// matches; the zero Script lets it through, and its Method, Path and Times are ignored.
// Calls of the hook never overlap, and it must not call the server. nil removes it.
func (s *Server) SetFaults(hook func(Request) Script) {
	defer s.lockForChange()()
	s.faults = hook
}

// Heal removes all REST scripts, the fault hook and handshake faults, and lets the gateway
// accept connections and acknowledge heartbeats again.
func (s *Server) Heal() {
	defer s.lockForChange()()
	s.scripts, s.faults, s.gateway.faults = nil, nil, nil
	s.settings.RefuseConnections, s.settings.WithholdAcks = false, false
}

func (s *Server) nextScript(r Request) Script {
	for _, script := range s.scripts {
		if !r.Inline && script.Times > 0 && cmp.Or(script.Method, r.Method) == r.Method && strings.Contains(r.Path, script.Path) {
			script.Times--
			return *script
		}
	}
	if s.faults != nil {
		return s.faults(r)
	}
	return Script{}
}

// arrives waits, without the lock, for as long as a script delays a request, and reports
// whether the request then reaches Discord. ctx ends when the bot gives up.
func (s *Server) arrives(ctx context.Context, script Script) bool {
	if script.Hang {
		<-ctx.Done()
		return false
	}
	return sleep(ctx, script.Delay) && sleep(s.alive, script.LandAfter) && !script.LoseRequest
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	if d <= 0 {
		return true
	}
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// refusal is the answer of a script that has a Status. It sets the headers that go with it.
func (script Script) refusal(h http.Header) *refusal {
	if script.Status != http.StatusTooManyRequests {
		return &refusal{status: script.Status, code: script.Code, message: http.StatusText(script.Status)}
	}
	seconds := script.RetryAfter.Seconds()
	refused := tooManyRequests(h, seconds, script.Global)
	refused.code = script.Code
	if script.NotJSON {
		h.Del("X-RateLimit-Scope") // A proxy knows nothing of Discord's limits.
	} else if !script.Global {
		h.Set("X-RateLimit-Remaining", "0")
		h.Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", seconds))
	}
	return refused
}
