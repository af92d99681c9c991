package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

const userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") tttbot"

// Client calls Discord's REST API for one bot. Its methods may be called concurrently,
// and their errors never hold a token.
//
// discordgo's own client would keep a rate-limit bucket for every interaction, make all edits
// share one lock, sleep past a context's deadline, and lose the wait of a 429 that is not JSON.
type Client struct {
	http        *http.Client
	base, token string
	limits      *limiter
	onFailure   atomic.Pointer[func(Failure)]

	application, user ID
}

// NewClient returns a client for the API at a base URL that has no version.
// If dial is not nil it opens every connection, and no proxy is used.
func NewClient(api, token string, dial func(ctx context.Context, network, address string) (net.Conn, error)) *Client {
	transport := &http.Transport{
		DialContext:         dial,
		ForceAttemptHTTP2:   true,
		TLSHandshakeTimeout: 15 * time.Second,
		// A click should find a connection that is open, and known to be alive.
		MaxIdleConnsPerHost: 64,
		IdleConnTimeout:     10 * time.Minute,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
	}
	if dial == nil {
		transport.Proxy = http.ProxyFromEnvironment
	}
	return &Client{http: &http.Client{Transport: transport}, base: strings.TrimSuffix(api, "/") + "/v10", token: token, limits: newLimiter()}
}

// SetIdentity gives the client the ids of the bot's application and user.
// Call it once, before any method that handles messages.
func (c *Client) SetIdentity(application, user ID) { c.application, c.user = application, user }

// CloseIdleConnections closes the connections that are kept for reuse. The client stays usable.
func (c *Client) CloseIdleConnections() { c.http.CloseIdleConnections() }

// Failure is a request about a message or a thread that did not succeed.
type Failure struct {
	// Request is the method and the path, without any token.
	Request string
	// Channel is 0 if the request does not name one.
	Channel ID
	Err     error
}

// OnFailure sets the function that is told of each [Failure], or with nil removes it.
// It is not told of a [RateLimitError] from a method that makes one attempt.
func (c *Client) OnFailure(report func(Failure)) { c.onFailure.Store(&report) }

func (c *Client) reportFailure(req request, err error) {
	if report := c.onFailure.Load(); report != nil && *report != nil {
		(*report)(Failure{Request: req.method + " " + req.redact(req.path), Channel: req.channel, Err: err})
	}
}

// attempt sends req once, within [RequestTimeout]. That includes a short wait for a rate limit.
func (c *Client) attempt(ctx context.Context, req request) error {
	ctx, cancel := context.WithTimeout(ctx, RequestTimeout)
	defer cancel()
	bucket, err := c.limits.acquire(ctx, req)
	if err != nil {
		return err
	}
	header, err := c.exchange(ctx, req)
	c.limits.release(req, bucket, header, err)
	return err
}

// exchange sends req, whatever the rate limits say. The header is nil if no answer came.
func (c *Client) exchange(ctx context.Context, req request) (http.Header, error) {
	body, contentType, err := req.encode()
	if err != nil {
		return nil, err
	}
	out, err := http.NewRequestWithContext(ctx, req.method, c.base+req.path, bytes.NewReader(body))
	if err != nil {
		return nil, withoutToken(req, err)
	}
	out.Header.Set("User-Agent", userAgent)
	if body != nil {
		out.Header.Set("Content-Type", contentType)
	}
	if req.token == "" {
		out.Header.Set("Authorization", "Bot "+c.token)
	}
	response, err := c.http.Do(out)
	if err != nil {
		return nil, withoutToken(req, err)
	}
	defer response.Body.Close()
	defer io.Copy(io.Discard, response.Body) //nolint:errcheck // It only frees the connection for reuse.
	return response.Header, c.readAnswer(req, response)
}

func (c *Client) readAnswer(req request, response *http.Response) error {
	if response.StatusCode >= http.StatusMultipleChoices {
		e := readAPIError(req, response)
		if e.status != http.StatusTooManyRequests && (e.retryAfter == 0 || Refused(e)) {
			return e
		}
		until := time.Now().Add(cmp.Or(e.retryAfter, parseSeconds(response.Header.Get(headerResetAfter)), time.Second))
		c.limits.pause(req, until, e.global)
		if e.status != http.StatusTooManyRequests { // A server that is down may name a wait too.
			return e
		}
		return RateLimitError{Until: until}
	}
	if req.result == nil || response.StatusCode == http.StatusNoContent {
		return nil
	}
	if err := json.NewDecoder(response.Body).Decode(req.result); err != nil {
		return fmt.Errorf("read Discord's answer: %w", err)
	}
	return nil
}

// withoutToken drops the address that net/http quotes in its errors, since that may hold a token.
func withoutToken(req request, err error) error {
	if quoted, ok := errors.AsType[*url.Error](err); ok {
		err = quoted.Err
	}
	if redacted := req.redact(err.Error()); redacted != err.Error() {
		return errors.New(redacted)
	}
	return err
}
