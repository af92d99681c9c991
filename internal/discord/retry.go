package discord

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/sethvargo/go-retry"

	"tttbot/commands/reply"
)

// retryRule says how a request is repeated. Waiting for a rate limit does not count as a retry.
type retryRule struct {
	retries uint64        // After faults that may pass.
	window  time.Duration // No try starts later than this after the first.
}

var (
	retryBriefly    = retryRule{retries: 3, window: 20 * time.Second}
	retryForAMinute = retryRule{retries: 20, window: time.Minute}
	// retryIfLimited is for a request that must not take effect twice.
	retryIfLimited = retryRule{retries: 0, window: 20 * time.Second}
)

// Get reads the JSON at a path such as "/users/@me" into result. It makes up to four
// tries within 20 seconds. A rate limit that lasts longer gives a [RateLimitError].
func (c *Client) Get(ctx context.Context, path string, result any) error {
	return c.retry(ctx, pathRequest(http.MethodGet, path).into(result), retryBriefly)
}

// Put replaces the JSON at a path with value. It retries as [Client.Get] does.
func (c *Client) Put(ctx context.Context, path string, value any) error {
	req := pathRequest(http.MethodPut, path)
	req.payload = value
	return c.retry(ctx, req, retryBriefly)
}

var idInPath = regexp.MustCompile(`/\d+`)

// pathRequest is for the bot's rarer requests, which can share one bucket for all servers.
func pathRequest(method, path string) request {
	route, _, _ := strings.Cut(path, "?")
	return request{method: method, path: path, route: idInPath.ReplaceAllString(route, "/{id}")}
}

// retry sends req until it succeeds, is refused, or the rule allows no further try.
func (c *Client) retry(ctx context.Context, req request, rule retryRule) error {
	_, err := c.retryNoting(ctx, req, rule)
	return err
}

// change is retry for a request that alters a message. Its error is a definite refusal only if no try took effect.
func (c *Client) change(ctx context.Context, req request, rule retryRule) error {
	mayHaveActed, err := c.retryNoting(ctx, req, rule)
	_, limited := errors.AsType[RateLimitError](err)
	switch {
	case !mayHaveActed:
		return err
	case req.method == http.MethodDelete && errors.Is(err, ErrMessageGone):
		return nil
	case limited || errors.Is(err, reply.ErrUnreachable): // An invalid message, by contrast, was invalid in every try.
		return uncertain(err)
	}
	return err
}

// retryNoting is retry, and also reports whether a try ended in a fault that leaves its effect unknown.
func (c *Client) retryNoting(ctx context.Context, req request, rule retryRule) (mayHaveActed bool, err error) {
	deadline := time.Now().Add(rule.window)
	pauses := retry.WithMaxRetries(rule.retries, Backoff(time.Second, 5*time.Second))
	for {
		if err = c.attempt(ctx, req); err == nil || Refused(err) {
			return mayHaveActed, err
		}
		var pause time.Duration
		var giveUp bool
		if limit, ok := errors.AsType[RateLimitError](err); ok {
			pause = time.Until(limit.Until)
		} else {
			mayHaveActed = true
			pause, giveUp = pauses.Next()
		}
		if giveUp || pause > time.Until(deadline) {
			return mayHaveActed, err
		}
		if ended := Sleep(ctx, pause); ended != nil {
			return mayHaveActed, ended
		}
	}
}

// Backoff gives pauses that double from first up to limit. Each is varied by up to
// a quarter, so that those who failed together do not all try again together.
func Backoff(first, limit time.Duration) retry.Backoff {
	return retry.WithJitterPercent(25, retry.WithCappedDuration(limit, retry.NewExponential(first)))
}

// Sleep returns after d, or with an error as soon as ctx ends.
func Sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
