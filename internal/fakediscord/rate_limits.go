package fakediscord

import (
	"fmt"
	"maps"
	"math"
	"net/http"
	"strconv"
	"time"
)

// Limit allows some requests in a period that starts with the first of them.
// The zero Limit allows any number.
type Limit struct {
	Requests int
	Per      time.Duration
}

// RateLimits are the limits on the REST API. An interaction's first response has none.
type RateLimits struct {
	Global             Limit // On all requests with the bot's token.
	Post, Edit, Delete Limit // On messages with the bot's token, per channel.
	Webhook            Limit // Per interaction token.
	Threads            Limit // On starting threads, per channel.
	Commands           Limit // On registering commands, per guild or globally.
}

// UsualRateLimits returns the global limit that Discord documents, and plausible ones
// for the routes, whose real limits are only announced in response headers.
func UsualRateLimits() RateLimits {
	messages := Limit{5, 5 * time.Second}
	return RateLimits{
		Global: Limit{50, time.Second},
		Post:   messages, Edit: messages, Delete: messages,
		Webhook:  Limit{5, 2 * time.Second},
		Threads:  Limit{10, 10 * time.Second},
		Commands: Limit{2, time.Minute},
	}
}

// RateLimited counts the requests that got 429 for passing a limit. Scripted 429s do not count.
func (s *Server) RateLimited() int {
	defer s.lock()()
	return s.rateLimited
}

// bucket names a group of routes that share a limit. As on Discord, the name does not
// include the channel or token for which the requests are counted.
type bucket string

const (
	noBucket       bucket = ""
	postBucket     bucket = "post"
	editBucket     bucket = "edit"
	deleteBucket   bucket = "delete"
	webhookBucket  bucket = "webhook"
	threadsBucket  bucket = "threads"
	commandsBucket bucket = "commands"
)

func (r RateLimits) of(b bucket) Limit {
	switch b {
	case postBucket:
		return r.Post
	case editBucket:
		return r.Edit
	case deleteBucket:
		return r.Delete
	case webhookBucket:
		return r.Webhook
	case threadsBucket:
		return r.Threads
	case commandsBucket:
		return r.Commands
	case noBucket:
	}
	return Limit{}
}

// period is the use of a limit so far.
type period struct {
	used int
	ends time.Time
}

// take counts a request, and reports whether the limit allows it.
func (p *period) take(limit Limit) bool {
	if now := time.Now(); !now.Before(p.ends) {
		*p = period{ends: now.Add(limit.Per)}
	}
	p.used++
	return limit.Requests == 0 || p.used <= limit.Requests
}

// secondsLeft is rounded up to a millisecond, so that waiting for that long is enough.
func (p *period) secondsLeft() float64 {
	return (time.Until(p.ends) + time.Millisecond - 1).Truncate(time.Millisecond).Seconds()
}

// limited puts a route under its bucket's limit, and reports that limit in the answer's headers.
func (s *Server) limited(b bucket, serve route) route {
	return func(c call) (any, *refusal) {
		limit := s.settings.RateLimits.of(b)
		if limit.Requests == 0 {
			return serve(c)
		}
		key := string(b) + "/" + c.PathValue("channel") + c.PathValue("token") + c.PathValue("guild")
		p := s.periods[key]
		allowed := p.take(limit)
		if len(s.periods) >= historyLimit {
			maps.DeleteFunc(s.periods, func(_ string, old period) bool { return old.ends.Before(time.Now()) })
		}
		s.periods[key] = p

		c.answerHeader.Set("X-RateLimit-Bucket", string(b))
		c.answerHeader.Set("X-RateLimit-Limit", strconv.Itoa(limit.Requests))
		c.answerHeader.Set("X-RateLimit-Remaining", strconv.Itoa(max(limit.Requests-p.used, 0)))
		c.answerHeader.Set("X-RateLimit-Reset", fmt.Sprintf("%.3f", float64(p.ends.Add(time.Millisecond-1).UnixMilli())/1000))
		c.answerHeader.Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", p.secondsLeft()))
		if !allowed {
			s.rateLimited++
			return nil, tooManyRequests(c.answerHeader, p.secondsLeft(), false)
		}
		return serve(c)
	}
}

// tooManyRequests makes a 429, and sets the headers that go with it.
func tooManyRequests(h http.Header, seconds float64, global bool) *refusal {
	h.Set("Retry-After", strconv.Itoa(int(math.Ceil(seconds))))
	h.Set("X-RateLimit-Scope", "user")
	if global {
		h.Set("X-RateLimit-Scope", "global")
		h.Set("X-RateLimit-Global", "true")
	}
	return &refusal{status: http.StatusTooManyRequests, message: "You are being rate limited.", retryAfter: seconds, global: global}
}
