package bot

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
)

// Discord's error codes that discordgo does not name.
const (
	codeTooManyOldEdits = 30046
	codeInvalidJSON     = 50109
	codeBlockedContent  = 200000
)

const maxErrorBody = 16 << 10

// apiError is a response other than success. It unwraps to [reply.ErrRejected] or
// [reply.ErrUnreachable] if trying again cannot help.
type apiError struct {
	status     int
	code       int
	detail     string
	retryAfter time.Duration
	global     bool
}

func readAPIError(response *http.Response) *apiError {
	var body struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter float64         `json:"retry_after"`
		Global     bool            `json:"global"`
	}
	// Proxies answer in HTML, which leaves only the status and the headers.
	_ = json.NewDecoder(io.LimitReader(response.Body, maxErrorBody)).Decode(&body)
	headerWait, _ := strconv.ParseFloat(response.Header.Get("Retry-After"), 64)

	e := &apiError{
		status:     response.StatusCode,
		code:       body.Code,
		detail:     cmp.Or(body.Message, http.StatusText(response.StatusCode)),
		retryAfter: time.Duration(cmp.Or(body.RetryAfter, headerWait) * float64(time.Second)),
		global:     body.Global || response.Header.Get("X-Ratelimit-Global") != "",
	}
	if body.Errors != nil {
		e.detail += " " + string(body.Errors)
	}
	return e
}

func (e *apiError) Error() string {
	if e.code == 0 {
		return fmt.Sprintf("HTTP %d: %s", e.status, e.detail)
	}
	return fmt.Sprintf("HTTP %d, code %d: %s", e.status, e.code, e.detail)
}

func (e *apiError) Unwrap() error {
	switch e.code {
	case discordgo.ErrCodeInvalidFormBody, discordgo.ErrCodeCannotSendEmptyMessage, discordgo.ErrCodeUnknownEmoji,
		discordgo.ErrCodeRequestEntityTooLarge, codeInvalidJSON, codeBlockedContent:
		return reply.ErrRejected
	case 0, codeTooManyOldEdits:
		// Without a code it is a proxy or the bot token, which says nothing of the target.
		return nil
	}
	if e.passing() {
		return nil
	}
	return reply.ErrUnreachable
}

func (e *apiError) passing() bool {
	return e.status >= http.StatusInternalServerError ||
		e.status == http.StatusTooManyRequests || e.status == http.StatusRequestTimeout
}

// refused reports whether err is a definite answer, as opposed to a fault that may pass.
func refused(err error) bool {
	e, ok := errors.AsType[*apiError](err)
	return ok && !e.passing()
}

func hasCode(err error, code int) bool {
	e, ok := errors.AsType[*apiError](err)
	return ok && e.code == code
}

// unauthorized reports whether Discord turned down the bot token. An expired
// interaction token has the same status, but with a code of its own.
func unauthorized(err error) bool {
	e, ok := errors.AsType[*apiError](err)
	return ok && e.status == http.StatusUnauthorized && (e.code == 0 || e.code == discordgo.ErrCodeUnauthorized)
}
