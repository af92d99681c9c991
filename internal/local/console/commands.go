package console

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"tttbot/board"
	"tttbot/internal/local/savefile"
)

const help = `  1 2          play row 1, column 2, counting from 0 at the top left
  c2           the same cell by name: column letter, then row number from 1
  hint         name a best move, and say why
  undo         take back the last move, and the computer's answer to it
  save [FILE]  save the game; FILE is ` + savefile.Default + ` unless given
  load [FILE]  replace this game with a saved one
  help         show this list
  quit         leave without saving`

var errNotAMove = errors.New("type a row and a column (1 1), a cell's name (b2), or help")

var rowAndColumn = regexp.MustCompile(`^(-?\d{1,9})(?: ?, ?| )(-?\d{1,9})$`)

// parseMove reads "1 2", "1,2" or "c2". The cell may lie off the board.
func parseMove(line string) (board.Cell, error) {
	if numbers := rowAndColumn.FindStringSubmatch(strings.Join(strings.Fields(line), " ")); numbers != nil {
		row, _ := strconv.Atoi(numbers[1]) // Nine digits always fit.
		col, _ := strconv.Atoi(numbers[2])
		return board.Cell{Row: row, Col: col}, nil
	}
	cell, err := board.ParseCell(line)
	if err != nil {
		return cell, errNotAMove
	}
	return cell, nil
}

// splitCommand returns a line's first word, in lower case, and the rest as it was typed.
func splitCommand(line string) (word, argument string) {
	line = strings.TrimSpace(line)
	if end := strings.IndexFunc(line, unicode.IsSpace); end >= 0 {
		line, argument = line[:end], strings.TrimSpace(line[end:])
	}
	return strings.ToLower(line), argument
}

// fileName reads a file name as a shell would: it may be in quotes, or start with ~/.
// No name means the default file.
func fileName(typed string) string {
	if last := len(typed) - 1; last > 0 && typed[0] == typed[last] && strings.ContainsAny(typed[:1], `"'`) {
		typed = typed[1:last]
	}
	if rest, ok := strings.CutPrefix(typed, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return cmp.Or(typed, savefile.Default)
}
