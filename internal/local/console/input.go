package console

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
)

const (
	maxLine       = 4 << 10
	byteOrderMark = "\ufeff" // Moves piped in from a Windows file may start with one.
)

var errLineTooLong = errors.New("that line is too long: the limit is 4 KiB")

// lineReader reads lines in fixed memory, and can be interrupted while it waits.
type lineReader struct {
	buffer  *bufio.Reader
	midLine bool // The rest of a refused line is still to be skipped.
}

func newLineReader(in io.Reader) *lineReader {
	return &lineReader{buffer: bufio.NewReaderSize(in, maxLine)}
}

// next waits for a line. Nothing can cancel a read from a terminal, so if ctx ends
// first, the read is left to finish by itself and the reader must not be used again.
func (r *lineReader) next(ctx context.Context) (string, error) {
	type result struct {
		line string
		err  error
	}
	done := make(chan result, 1)
	go func() {
		line, err := r.read()
		done <- result{line, err}
	}()
	select {
	case got := <-done:
		return got.line, got.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (r *lineReader) read() (string, error) {
	for {
		skip := r.midLine
		line, more, err := r.buffer.ReadLine()
		r.midLine = more
		switch {
		case err != nil:
			return "", err
		case skip:
			continue
		case more:
			return "", errLineTooLong
		}
		return strings.TrimPrefix(string(line), byteOrderMark), nil
	}
}
