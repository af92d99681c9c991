// Package textfile reads small text files as people's editors save them.
package textfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxSize = 64 << 10
	// maxPipeWait is how long the program that writes to a pipe has to finish.
	maxPipeWait = 5 * time.Second
)

var (
	// ErrTooLarge means that a file is past the size limit.
	ErrTooLarge = errors.New("the file is larger than 64 KiB")
	// ErrSilentPipe means that a file is a pipe, and that its text did not come in time.
	ErrSilentPipe = errors.New("it is a pipe, and no program finished writing to it within 5 seconds")
)

// Read returns the text of a file of at most 64 KiB, which is UTF-8 unless a byte-order mark
// says UTF-16. It waits at most 5 seconds for a pipe. Its errors are of type [*fs.PathError].
func Read(path string) (string, error) {
	// Without O_NONBLOCK, opening a named pipe waits until a program opens it for writing.
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return "", err
	}
	defer file.Close()

	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	var data []byte
	if info.Mode()&fs.ModeNamedPipe != 0 {
		data, err = readPipe(file, time.Now().Add(maxPipeWait))
	} else {
		data, err = io.ReadAll(io.LimitReader(file, maxSize+1))
	}
	if err != nil {
		return "", err
	}
	if len(data) > maxSize {
		return "", &fs.PathError{Op: "read", Path: path, Err: ErrTooLarge}
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	if err != nil {
		return "", &fs.PathError{Op: "decode", Path: path, Err: err}
	}
	return text, nil
}

// readPipe tries until the deadline, because a pipe reads as empty until its writer has opened it.
func readPipe(pipe *os.File, deadline time.Time) ([]byte, error) {
	_ = pipe.SetReadDeadline(deadline) // Where pipes have no deadlines, a read returns EAGAIN instead of waiting.
	var data bytes.Buffer
	for limited := io.LimitReader(pipe, maxSize+1); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		switch _, err := data.ReadFrom(limited); {
		case err == nil && data.Len() > 0:
			return data.Bytes(), nil
		case err != nil && !errors.Is(err, syscall.EAGAIN) && !errors.Is(err, os.ErrDeadlineExceeded):
			return nil, err
		}
	}
	return nil, &fs.PathError{Op: "read", Path: pipe.Name(), Err: ErrSilentPipe}
}
