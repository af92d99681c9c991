package fakediscord

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"net/http"
	"strconv"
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

	Delay      time.Duration // Before anything else.
	Hang       bool          // Never act or answer.
	LoseAnswer bool          // Act, then cut the connection.

	Status     int           // Answer this without acting.
	Code       int           // Discord's error code, with Status.
	NotJSON    bool          // Answer in HTML, as a proxy would.
	RetryAfter time.Duration // With 429.
	Global     bool          // With 429.
}

// Script adds a fault. Of those that match a request and are not used up, the earliest applies.
func (s *Server) Script(script Script) {
	defer s.write()()
	script.Times = cmp.Or(script.Times, 1)
	s.scripts = append(s.scripts, &script)
}

// Heal removes all REST scripts and handshake faults, and lets the gateway connect and acknowledge.
func (s *Server) Heal() {
	defer s.write()()
	s.scripts, s.gateway.faults = nil, nil
	s.settings.RefuseConnections, s.settings.WithholdAcks = false, false
}

func (s *Server) nextScript(r *Request) Script {
	for _, script := range s.scripts {
		if script.Times > 0 && cmp.Or(script.Method, r.Method) == r.Method && strings.Contains(r.Path, script.Path) {
			script.Times--
			return *script
		}
	}
	return Script{}
}

// stall holds a request up, without the lock, and aborts it if the bot gives up first.
func (s *Server) stall(ctx context.Context, script Script) {
	if script.Delay == 0 && !script.Hang {
		return
	}
	var over <-chan time.Time
	if !script.Hang {
		over = time.After(script.Delay)
	}
	select {
	case <-over:
	case <-ctx.Done():
		panic(http.ErrAbortHandler)
	}
}

func (script Script) answer(w http.ResponseWriter) {
	body := object{"code": script.Code, "message": http.StatusText(script.Status)}
	if script.Status == http.StatusTooManyRequests {
		seconds := script.RetryAfter.Seconds()
		body["retry_after"], body["global"] = seconds, script.Global
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(seconds))))
		if script.Global {
			w.Header().Set("X-RateLimit-Global", "true")
		} else if !script.NotJSON {
			w.Header().Set("X-RateLimit-Remaining", "0")
			w.Header().Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", seconds))
		}
	}
	if script.NotJSON {
		w.WriteHeader(script.Status)
		_, _ = fmt.Fprintf(w, "<html><h1>%s</h1></html>", http.StatusText(script.Status))
		return
	}
	writeJSON(w, script.Status, encode(body))
}
