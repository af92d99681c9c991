// Package savefile keeps a game in a file, for the console game and the graphical game.
package savefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"tttbot/internal/plumbing/textfile"
)

// Default is the file, in the current directory, to use when none is named.
const Default = "tictactoe.txt"

var errNotOrdinary = errors.New("it is not an ordinary file")

// Load reads the game in an ordinary file. It refuses a named pipe or a
// device, because the game would stand still while it waited for the text.
func Load(path string) (Game, error) {
	if info, err := os.Stat(path); err == nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeDevice) != 0 {
		return Game{}, failure("load", path, errNotOrdinary)
	}
	return LoadFileOrPipe(path)
}

// LoadFileOrPipe is like [Load], but also reads a pipe, such as a shell's <(command).
func LoadFileOrPipe(path string) (Game, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return Game{}, failure("load", path, err)
	}
	game, err := parse(text)
	if err != nil {
		return Game{}, failure("load", path, err)
	}
	return game, nil
}

// Save writes game to a file, which is replaced whole or left as it was.
func Save(path string, game Game) error {
	target, err := writeTarget(path)
	if err == nil {
		err = atomic.WriteFile(target, strings.NewReader(format(game)))
	}
	if err != nil {
		return failure("save", path, err)
	}
	return nil
}

// IsOrdinary reports whether path is a file, rather than a pipe or a device.
func IsOrdinary(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// WouldReplace reports whether [Save] would overwrite a file that is not empty.
func WouldReplace(path string) bool {
	if _, err := writeTarget(path); err != nil {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0
}

// writeTarget follows symbolic links to the file to write, or says why it must not
// be written. An atomic write renames a new file over the old one, so without these
// checks it would also replace a link, a named pipe, a device or a read-only file.
func writeTarget(path string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		_, err = os.Stat(filepath.Dir(path))
		return path, err
	case err != nil:
		return "", err
	case info.IsDir():
		return "", errors.New("it is a directory")
	case !info.Mode().IsRegular():
		return "", errNotOrdinary
	case info.Mode()&0o200 == 0:
		return "", errors.New("it is read-only")
	}
	return filepath.EvalSymlinks(path)
}

// failure reports a failed save or load. It drops the path from the cause, so that the file is named only once.
func failure(verb, path string, cause error) error {
	if onPath, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = onPath.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, cause)
}
