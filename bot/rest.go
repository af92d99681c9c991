package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"
)

const (
	maxRetries = 3
	// Pace plus burst stay within Discord's 50 requests a second for a bot token.
	botPace, botBurst = 40, 10
)

// rest is the client for Discord's REST API. discordgo's own would keep a rate-limit
// bucket for every interaction, make all edits share one lock, sleep past a
// context's deadline, and lose the Retry-After of a 429 that is not JSON.
type rest struct {
	client      *http.Client
	base        string
	token       string
	userAgent   string
	timing      timing
	pace        *rate.Limiter
	pausedUntil atomic.Int64 // Unix nanoseconds, after a global 429.
}

func newREST(access Access, t timing) *rest {
	return &rest{
		client: &http.Client{Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			TLSHandshakeTimeout: t.handshake,
			// A click should find a connection that is open, and known to be alive.
			MaxIdleConnsPerHost: 64,
			IdleConnTimeout:     10 * time.Minute,
			HTTP2:               &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
		}},
		base:      strings.TrimSuffix(access.API, "/") + "/v10",
		token:     access.Token,
		userAgent: "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") tttbot",
		timing:    t,
		pace:      rate.NewLimiter(botPace, botBurst),
	}
}

// request is one call to the API.
type request struct {
	method, path string
	contentType  string
	body         []byte
	// result, if not nil, is a pointer that receives the JSON response.
	result any
	// byInteraction says that the path holds an interaction's token. Such a request
	// needs no bot token, and is exempt from the global rate limit.
	byInteraction bool
}

func (r *rest) get(ctx context.Context, path string, result any) error {
	return r.do(ctx, request{method: http.MethodGet, path: path, result: result})
}

func (r *rest) put(ctx context.Context, path string, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return r.do(ctx, request{method: http.MethodPut, path: path, contentType: jsonType, body: body})
}

func (r *rest) do(ctx context.Context, req request) error {
	_, err := r.persist(ctx, req, r.timing.request, time.Now())
	return err
}

// persist sends req, and again after a fault that may pass, within the window
// that opened at since. It also reports whether it had to retry.
func (r *rest) persist(ctx context.Context, req request, p patience, since time.Time) (retried bool, err error) {
	pauses := backoff(p.pause, p.window)
	deadline := since.Add(p.window)
	for retries := 0; ; retries++ {
		if !req.byInteraction {
			if err := r.awaitTurn(ctx, deadline); err != nil {
				return retries > 0, err
			}
		}
		err := r.try(ctx, req, p.try)
		if err == nil || refused(err) {
			return retries > 0, err
		}
		pause, _ := pauses.Next()
		if limit, ok := errors.AsType[*apiError](err); ok && limit.retryAfter > 0 {
			pause = limit.retryAfter
			if limit.global && !req.byInteraction {
				r.pausedUntil.Store(time.Now().Add(pause).UnixNano())
			}
		}
		if retries == maxRetries || time.Until(deadline) < pause || sleep(ctx, pause) != nil {
			return retries > 0, err
		}
	}
}

var errRateLimited = errors.New("held back by Discord's global rate limit")

// awaitTurn keeps the bot token inside the global rate limit.
func (r *rest) awaitTurn(ctx context.Context, deadline time.Time) error {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	for {
		resume := time.Unix(0, r.pausedUntil.Load())
		if resume.After(deadline) || sleep(ctx, time.Until(resume)) != nil || r.pace.Wait(ctx) != nil {
			if errors.Is(ctx.Err(), context.Canceled) {
				return ctx.Err()
			}
			return errRateLimited
		}
		if r.pausedUntil.Load() <= time.Now().UnixNano() { // No new pause began in the meantime.
			return nil
		}
	}
}

func (r *rest) try(ctx context.Context, req request, limit time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	out, err := http.NewRequestWithContext(ctx, req.method, r.base+req.path, bytes.NewReader(req.body))
	if err != nil {
		return withoutURL(err)
	}
	out.Header.Set("User-Agent", r.userAgent)
	if req.body != nil {
		out.Header.Set("Content-Type", req.contentType)
	}
	if !req.byInteraction {
		out.Header.Set("Authorization", "Bot "+r.token)
	}
	response, err := r.client.Do(out)
	if err != nil {
		return withoutURL(err)
	}
	defer response.Body.Close()
	defer io.Copy(io.Discard, response.Body) //nolint:errcheck // It only frees the connection for reuse.

	if response.StatusCode >= http.StatusMultipleChoices {
		return readAPIError(response)
	}
	if req.result == nil || response.StatusCode == http.StatusNoContent {
		return nil
	}
	if err := json.NewDecoder(response.Body).Decode(req.result); err != nil {
		return fmt.Errorf("read the response: %w", err)
	}
	return nil
}

// withoutURL drops the address that net/http quotes, since it may hold a token.
func withoutURL(err error) error {
	if quoted, ok := errors.AsType[*url.Error](err); ok {
		return quoted.Err
	}
	return err
}
