// Package textfile reads small text files as people's editors save them.
package textfile

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxSize = 64 << 10

// ErrTooLarge means that a file is past the size limit.
var ErrTooLarge = errors.New("the file is larger than 64 KiB")

// Read returns the text of a file of at most 64 KiB, which is UTF-8 unless a
// byte-order mark says UTF-16. Its errors are of type [*fs.PathError].
func Read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()

	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	tooLarge := &fs.PathError{Op: "read", Path: path, Err: ErrTooLarge}
	if info.Size() > maxSize {
		return "", tooLarge
	}
	// A pipe or a device states no size, so the read has a limit too.
	data, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxSize {
		return "", tooLarge
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	if err != nil {
		return "", &fs.PathError{Op: "decode", Path: path, Err: err}
	}
	return text, nil
}
