package discord

import (
	"cmp"
	"context"
	"maps"
	"math"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// globalRate plus globalBurst stay within Discord's 50 requests a second for a bot token.
	globalRate, globalBurst = 40, 10
	// MaxLimitWait is how long an attempt waits for a rate limit before it returns a [RateLimitError].
	MaxLimitWait = time.Second
	// minBucketsKept is the number of buckets below which idle ones are not removed.
	minBucketsKept = 256
	// unlimited is the size of a bucket for which Discord names no limit.
	unlimited = math.MaxInt
)

const (
	headerBucket     = "X-Ratelimit-Bucket"
	headerLimit      = "X-Ratelimit-Limit"
	headerRemaining  = "X-Ratelimit-Remaining"
	headerReset      = "X-Ratelimit-Reset"
	headerResetAfter = "X-Ratelimit-Reset-After"
)

// limiter keeps requests within Discord's rate limits: the global one, which is
// fixed, and those of each route, which it learns from the headers of the answers.
type limiter struct {
	global *rate.Limiter

	mu          sync.Mutex
	pausedUntil time.Time // After a global 429.
	routes      map[routeKey]routeLimit
	buckets     map[bucketKey]*bucket
	pruneAt     int // The number of buckets at which the idle ones are next removed.
}

type routeKey struct{ method, route string }

// routeLimit is what Discord last said of a route.
type routeLimit struct {
	name string // Routes with the same name share their buckets.
	size int
}

// bucketKey has either the name of a limit or, until that is known, a route.
type bucketKey struct {
	name    string
	route   routeKey
	channel ID
	token   string
}

// bucket is the allowance of one limit in one channel, or for one interaction's token.
type bucket struct {
	size, remaining int           // Requests in each period, and those left in this one by Discord's count.
	refillAt        time.Time     // Zero while the bucket is full.
	period          float64       // When the period ends by Discord's clock. It puts answers in order.
	pausedUntil     time.Time     // After a 429.
	inFlight        int           // Requests that hold a place: those under way, and those that wait to be sent.
	released        chan struct{} // Closed and replaced whenever a request ends.
}

func newLimiter() *limiter {
	return &limiter{
		global: rate.NewLimiter(globalRate, globalBurst),
		routes: map[routeKey]routeLimit{}, buckets: map[bucketKey]*bucket{}, pruneAt: minBucketsKept,
	}
}

// acquire waits at most MaxLimitWait until req may be sent. Unless it fails, the caller must call release.
func (l *limiter) acquire(ctx context.Context, req request) (*bucket, error) {
	deadline := time.Now().Add(MaxLimitWait)
	for {
		b, opens, err := l.takePlace(ctx, req, deadline)
		if err != nil {
			return nil, err
		}
		if err = Sleep(ctx, time.Until(opens)); err == nil && req.token == "" {
			err = l.awaitGlobal(ctx, deadline)
		}
		if err == nil && !l.isPaused(req, b) {
			return b, nil
		}
		l.mu.Lock()
		b.endRequest()
		l.mu.Unlock()
		if err != nil {
			return nil, err
		}
	}
}

// takePlace returns req's bucket, and the time from which req may be sent. It takes the
// place before that time comes, so that no later request can take it meanwhile.
func (l *limiter) takePlace(ctx context.Context, req request, deadline time.Time) (*bucket, time.Time, error) {
	for {
		l.mu.Lock()
		now, b := time.Now(), l.bucketFor(req)
		b.refill(now)
		opens, latest := later(now, l.endOfPause(req, b)), later(now, deadline)
		if b.remaining <= 0 {
			opens = later(opens, b.refillAt)
		}
		if !opens.After(latest) && b.inFlight < b.placesAt(opens) {
			b.inFlight++
			l.mu.Unlock()
			return b, opens, nil
		}
		released := b.released
		l.mu.Unlock()

		switch {
		case opens.After(latest):
			return nil, time.Time{}, RateLimitError{Until: opens}
		case !now.Before(deadline): // The requests under way have taken the rest, and their answers are slow.
			return nil, time.Time{}, RateLimitError{Until: now.Add(MaxLimitWait / 4)}
		case !opens.After(now):
			opens = deadline
		}
		select {
		case <-released:
		case <-time.After(opens.Sub(now)):
		case <-ctx.Done():
			return nil, time.Time{}, ctx.Err()
		}
	}
}

func (l *limiter) awaitGlobal(ctx context.Context, deadline time.Time) error {
	now := time.Now()
	turn := l.global.ReserveN(now, 1)
	wait := turn.DelayFrom(now)
	if wait > 0 && now.Add(wait).After(deadline) {
		turn.CancelAt(now)
		return RateLimitError{Until: now.Add(wait)}
	}
	return Sleep(ctx, wait)
}

// isPaused reports whether a 429 forbids sending req, whose bucket is b.
func (l *limiter) isPaused(req request, b *bucket) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.endOfPause(req, b).After(time.Now())
}

// endOfPause returns the time until which a 429 holds req back. The caller holds the lock.
func (l *limiter) endOfPause(req request, b *bucket) time.Time {
	if req.token != "" { // The global limit is for the bot's own token.
		return b.pausedUntil
	}
	return later(l.pausedUntil, b.pausedUntil)
}

// pause holds back the requests that share req's bucket or, if global, all that use the bot token.
func (l *limiter) pause(req request, until time.Time, global bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case global && req.token == "":
		l.pausedUntil = later(l.pausedUntil, until)
	case req.route != "":
		b := l.bucketFor(req)
		b.pausedUntil = later(b.pausedUntil, until)
	}
}

// release ends a request that acquired a place in taken, and learns from its answer.
func (l *limiter) release(req request, taken *bucket, header http.Header, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	defer taken.endRequest()
	route := routeKey{req.method, req.route}
	size, _ := strconv.Atoi(header.Get(headerLimit))
	remaining, missing := strconv.Atoi(header.Get(headerRemaining))
	switch {
	case missing == nil && size > 0:
		l.routes[route] = routeLimit{name: header.Get(headerBucket), size: size}
		period, _ := strconv.ParseFloat(header.Get(headerReset), 64)
		b := l.bucketFor(req)
		b.update(size, remaining, period, parseSeconds(header.Get(headerResetAfter)))
		b.pausedUntil = later(b.pausedUntil, taken.pausedUntil)
	case err == nil && (l.routes[route].size == 0 || l.routes[route].size == unlimited): // Discord has never named a limit for this route.
		l.routes[route] = routeLimit{size: unlimited}
		taken.size, taken.remaining = unlimited, unlimited
	case header == nil && !taken.refillAt.IsZero(): // No answer came, but Discord may have counted the request.
		taken.remaining--
	}
}

// bucketFor finds or makes req's bucket. On a route of which nothing is known yet, a
// bucket lets one request through at a time. The caller holds the lock.
func (l *limiter) bucketFor(req request) *bucket {
	route := routeKey{req.method, req.route}
	limit := l.routes[route]
	unnamed := bucketKey{route: route, channel: req.channel, token: req.token}
	key := unnamed
	if limit.name != "" {
		key = bucketKey{name: limit.name, channel: req.channel, token: req.token}
	}
	if b := l.buckets[key]; b != nil {
		return b
	}

	b := l.buckets[unnamed] // It was made before the name was known.
	delete(l.buckets, unnamed)
	if b == nil {
		size := cmp.Or(limit.size, 1)
		b = &bucket{size: size, remaining: size, released: make(chan struct{})}
	}
	l.prune()
	l.buckets[key] = b
	return b
}

// prune removes the buckets that hold nothing back, each time that their number has doubled.
func (l *limiter) prune() {
	if len(l.buckets) < l.pruneAt {
		return
	}
	now := time.Now()
	maps.DeleteFunc(l.buckets, func(_ bucketKey, b *bucket) bool {
		return b.inFlight == 0 && !later(b.refillAt, b.pausedUntil).After(now)
	})
	l.pruneAt = max(minBucketsKept, 2*len(l.buckets))
}

func (b *bucket) refill(now time.Time) {
	if !b.refillAt.After(now) {
		b.remaining, b.refillAt = b.size, time.Time{}
	}
}

// placesAt returns how many requests the bucket will allow at a time that is not in the past.
func (b *bucket) placesAt(at time.Time) int {
	if b.refillAt.After(at) {
		return b.remaining
	}
	return b.size
}

// update takes Discord's count from an answer. Answers may arrive in any order.
func (b *bucket) update(size, remaining int, period float64, resetAfter time.Duration) {
	now := time.Now()
	b.size = size
	b.refill(now)
	switch {
	case period > b.period || b.refillAt.IsZero():
		b.period, b.remaining, b.refillAt = period, remaining, now.Add(resetAfter)
	case period == b.period:
		b.remaining = min(b.remaining, remaining)
	}
}

func (b *bucket) endRequest() {
	b.inFlight--
	close(b.released)
	b.released = make(chan struct{})
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
