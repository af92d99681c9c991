package fakediscord

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"
)

// Violation is a request that a correct bot would not have made, with the reason.
// Nearly all are refused too; a missing allowed_mentions is only recorded.
type Violation string

// Violations lists the bot's violations so far.
func (s *Server) Violations() []Violation {
	defer s.lock()()
	return slices.Clone(s.violations)
}

// TakeViolations is Violations, but also forgets them: for a test that provokes some.
func (s *Server) TakeViolations() []Violation {
	defer s.lockForChange()()
	taken := s.violations
	s.violations = nil
	return taken
}

func (s *Server) recordViolation(format string, args ...any) {
	s.violations = appendBounded(s.violations, Violation(fmt.Sprintf(format, args...)))
}

// refusal is an error as the REST API reports it.
type refusal struct {
	status, code int
	message      string
	problems     problems // If there are any, the request is a violation.
	retryAfter   float64  // With 429, in seconds.
	global       bool     // With 429.
}

func unknownChannel() *refusal { return &refusal{status: 404, code: 10003, message: "Unknown Channel"} }
func unknownMessage() *refusal { return &refusal{status: 404, code: 10008, message: "Unknown Message"} }
func missingAccess() *refusal  { return &refusal{status: 403, code: 50001, message: "Missing Access"} }

func missingPermissions() *refusal {
	return &refusal{status: 403, code: 50013, message: "Missing Permissions"}
}

func threadArchived() *refusal {
	return &refusal{status: 400, code: 50083, message: "Thread is archived"}
}

func wrongChannelKind() *refusal {
	return &refusal{status: 400, code: 50024, message: "Cannot execute action on this channel type"}
}

// wire is the error's JSON, in which each problem is nested under its path, as on Discord.
func (r *refusal) wire() object {
	body := object{"code": r.code, "message": r.message}
	if r.status == http.StatusTooManyRequests {
		body["retry_after"], body["global"] = r.retryAfter, r.global
	}
	for _, p := range r.problems {
		node := body
		for step := range strings.SplitSeq("errors."+p.path, ".") {
			child, ok := node[step].(object)
			if !ok {
				child = object{}
				node[step] = child
			}
			node = child
		}
		node["_errors"] = []object{{"code": "INVALID", "message": p.reason}}
	}
	return body
}

// problem is what is wrong with one field, whose path is like components.0.label.
type problem struct{ path, reason string }

func (p problem) String() string { return p.path + ": " + p.reason }

// problems collects everything that is wrong with one request.
type problems []problem

// require adds a problem unless ok.
func (p *problems) require(ok bool, path, reason string, args ...any) {
	if !ok {
		*p = append(*p, problem{path, fmt.Sprintf(reason, args...)})
	}
}

func (p *problems) count(path string, n, least, most int) {
	p.require(least <= n && n <= most, path, "must be between %d and %d in length, not %d", least, most, n)
}

func (p *problems) length(path, text string, least, most int) {
	p.count(path, utf8.RuneCountInString(text), least, most)
}

// refusal turns the problems into error 50035. It is nil if there are none.
func (p *problems) refusal() *refusal {
	if len(*p) == 0 {
		return nil
	}
	return &refusal{status: 400, code: 50035, message: "Invalid Form Body", problems: *p}
}

func invalid(path, reason string, args ...any) *refusal {
	var p problems
	p.require(false, path, reason, args...)
	return p.refusal()
}

func index(path string, i int) string { return fmt.Sprintf("%s.%d", path, i) }
