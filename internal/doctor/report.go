// Package doctor checks an installation for its host, and prints what is wrong and how to cure it.
package doctor

import (
	"fmt"
	"io"
	"strings"
)

// Report prints the doctor's findings, a line for each check.
type Report struct {
	out    io.Writer
	failed []string
}

// NewReport returns a Report that prints to out.
func NewReport(out io.Writer) *Report { return &Report{out: out} }

// Require prints found if err is nil, and otherwise a failure. It reports whether the check passed.
func (r *Report) Require(check, found string, err error) bool {
	if err != nil {
		r.failed = append(r.failed, check)
	}
	r.print("FAIL", check, found, err)
	return err == nil
}

// Advise prints found if err is nil, and otherwise a warning. It is for faults that do not stop the bot from working.
func (r *Report) Advise(check, found string, err error) { r.print("warn", check, found, err) }

// Err names the checks that failed, or is nil.
func (r *Report) Err() error {
	if r.failed == nil {
		return nil
	}
	return fmt.Errorf("failed: %s", strings.Join(r.failed, ", "))
}

func (r *Report) print(severity, check, found string, err error) {
	verdict := "ok"
	if err != nil {
		verdict, found = severity, err.Error()
	}
	fmt.Fprintf(r.out, "%-4s  %-10s  %s\n", verdict, check, strings.Join(strings.Fields(found), " "))
}
