package doctor

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"tttbot/internal/discord"
)

// A summary is the self-test's result for a bug report. It may be made public, so of an error it keeps only
// Discord's own refusal, without ids. Other errors can name the host's proxy, network or channel.
type summary struct {
	passed, failures []string
}

func (s *summary) add(step string, err error) {
	failed, ofRequest := errors.AsType[requestError](err)
	switch {
	case err == nil:
		s.passed = append(s.passed, step)
	case ofRequest && discord.Refused(failed.cause):
		s.failures = append(s.failures, step+": "+regexp.MustCompile(`\d{15,}`).ReplaceAllString(failed.cause.Error(), "ID"))
	case ofRequest:
		s.failures = append(s.failures, step+": Discord was down, busy or out of reach")
	default:
		s.failures = append(s.failures, step+": not as expected")
	}
}

// text is a Markdown code block under a heading.
func (s *summary) text(heading string) string {
	var b strings.Builder
	fmt.Fprintf(&b, "```\n%s\npassed: %s\n", heading, strings.Join(s.passed, ", "))
	for _, failure := range s.failures {
		fmt.Fprintf(&b, "failed %s\n", strings.Join(strings.Fields(failure), " "))
	}
	return b.String() + "```\n"
}
