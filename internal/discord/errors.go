package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
)

// Discord's error codes that discordgo does not name.
const (
	codeInvalidJSON    = 50109
	codeBlockedContent = 200000
	// CodeEntryPointMissing refuses a list of commands that leaves out the application's Entry Point.
	CodeEntryPointMissing = 50240
)

var (
	// ErrMessageGone matches the refusal of a request about a message that has been deleted.
	// That refusal matches [reply.ErrUnreachable] too.
	ErrMessageGone = errors.New("the message is gone")
	// ErrMadePrivate matches the failure of a public follow-up that Discord showed only to one user.
	// That failure matches [reply.ErrUnreachable] too.
	ErrMadePrivate = errors.New("the message was made private")
	// ErrTokenRejected matches the answer to a request whose bot token is not valid.
	ErrTokenRejected = errors.New("the bot token was rejected")
)

// RateLimitError means that a request had no effect, because of a rate limit.
type RateLimitError struct {
	// Until is the earliest time at which another try may succeed.
	Until time.Time
}

func (e RateLimitError) Error() string {
	return "rate limited by Discord until " + e.Until.UTC().Format(time.RFC3339)
}

// Code returns Discord's error code in err, or 0 if there is none.
func Code(err error) int {
	if e, ok := errors.AsType[*apiError](err); ok {
		return e.code
	}
	return 0
}

// Refused reports whether err is a definite answer, which trying again cannot change.
func Refused(err error) bool {
	return errors.Is(err, reply.ErrRejected) || errors.Is(err, reply.ErrUnreachable) || errors.Is(err, ErrTokenRejected)
}

// apiError is an answer other than success.
type apiError struct {
	status  int
	code    int
	detail  string
	withBot bool // Whether the request carried the bot token.

	retryAfter time.Duration // Zero if Discord named no wait.
	global     bool
}

func readAPIError(req request, response *http.Response) *apiError {
	const maxBody = 16 << 10
	var body struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter json.Number     `json:"retry_after"`
		Global     bool            `json:"global"`
	}
	// Proxies answer in HTML, which leaves only the status and the headers.
	_ = json.NewDecoder(io.LimitReader(response.Body, maxBody)).Decode(&body)

	detail := cmp.Or(body.Message, http.StatusText(response.StatusCode))
	if body.Errors != nil {
		detail += " " + string(body.Errors)
	}
	return &apiError{
		status: response.StatusCode, code: body.Code, detail: req.redact(detail), withBot: req.token == "",
		retryAfter: cmp.Or(parseSeconds(body.RetryAfter.String()), parseSeconds(response.Header.Get("Retry-After"))),
		global:     body.Global || response.Header.Get("X-Ratelimit-Global") == "true",
	}
}

// parseSeconds reads a wait such as "1.5". It returns 0 for anything else.
func parseSeconds(text string) time.Duration {
	wait, _ := time.ParseDuration(text + "s")
	return max(wait, 0)
}

func (e *apiError) Error() string {
	if e.code == 0 {
		return fmt.Sprintf("HTTP %d: %s", e.status, e.detail)
	}
	return fmt.Sprintf("HTTP %d, code %d: %s", e.status, e.code, e.detail)
}

// Unwrap says which kind of refusal e is. It returns nil for a fault that may pass.
func (e *apiError) Unwrap() []error {
	switch {
	case e.status/100 != 4 || e.status == http.StatusRequestTimeout || e.status == http.StatusTooManyRequests:
		return nil
	case e.status == http.StatusUnauthorized && e.withBot:
		return []error{ErrTokenRejected}
	case e.status == http.StatusRequestEntityTooLarge:
		return []error{reply.ErrRejected}
	}
	switch e.code {
	case discordgo.ErrCodeInvalidFormBody, discordgo.ErrCodeCannotSendEmptyMessage, discordgo.ErrCodeUnknownEmoji,
		discordgo.ErrCodeRequestEntityTooLarge, codeInvalidJSON, codeBlockedContent:
		return []error{reply.ErrRejected}
	case discordgo.ErrCodeUnknownMessage:
		return []error{reply.ErrUnreachable, ErrMessageGone}
	}
	return []error{reply.ErrUnreachable} // This includes the 401 for an interaction's token that has expired.
}

// uncertain describes a request that may have taken effect, although its last try
// failed with err. It does not wrap err, which could pass for a definite refusal.
func uncertain(err error) error {
	return errors.New("it is not known whether Discord acted: " + err.Error())
}
