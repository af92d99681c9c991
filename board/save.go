package board

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// ErrNotASave means that a text does not hold a saved game.
var ErrNotASave = errors.New("not a saved game")

// FormatSave writes p as a save file: its variant, then its marks as integers, row by row.
func FormatSave(p Position) string {
	lines := []string{p.rules.String()}
	for row := range p.rules.Rows() {
		marks := make([]string, p.rules.Cols())
		for col := range marks {
			marks[col] = strconv.Itoa(int(p.grid.At(Cell{Row: row, Col: col})))
		}
		lines = append(lines, strings.Join(marks, " "))
	}
	return strings.Join(lines, "\n") + "\n"
}

// ParseSave reads what [FormatSave] writes, with any white space and line ends.
// Nine integers with no variant above them are a 3x3/3 game. The error wraps [ErrNotASave],
// or [ErrImpossible] if no game could reach the position.
func ParseSave(text string) (Position, error) {
	rules, digits, err := readSave(saveLines(text))
	if err != nil {
		return Position{}, fmt.Errorf("%w: %w", ErrNotASave, err)
	}
	g := Start(rules).grid
	for c := range rules.Cells().All() {
		g = g.with(c, Mark(digits[c.Row*rules.Cols()+c.Col]-'0'))
	}
	return NewPosition(rules, g)
}

// saveLine is a line that is not blank, without its white space.
type saveLine struct {
	number int
	text   string
}

var lineEnd = regexp.MustCompile(`\r\n?|\n`)

func saveLines(text string) []saveLine {
	var lines []saveLine
	for n, line := range lineEnd.Split(text, -1) {
		if packed := strings.Join(strings.Fields(line), ""); packed != "" {
			lines = append(lines, saveLine{number: n + 1, text: packed})
		}
	}
	return lines
}

// readSave returns the variant, and one digit for each of its cells.
func readSave(lines []saveLine) (Rules, string, error) {
	if len(lines) == 0 {
		return Rules{}, "", errors.New("it is empty")
	}
	if strings.Trim(lines[0].text, "0123456789") == "" {
		return readClassicSave(lines)
	}
	rules, err := ParseRules(lines[0].text)
	if err != nil {
		return Rules{}, "", fmt.Errorf("line %d: %w", lines[0].number, err)
	}
	rows := lines[1:]
	digits, err := joinDigits(rows)
	if err != nil {
		return Rules{}, "", err
	}
	// Check each row, since those of another board, such as 4x3 for 3x4, can add up to the right count.
	// One cell to a line, or several whole rows on one, is fine.
	for _, row := range rows {
		if width := len(row.text); width%rules.Cols() != 0 && len(rows) != len(digits) {
			return Rules{}, "", fmt.Errorf("line %d: a row of %s has %d cells, not %d", row.number, rules, rules.Cols(), width)
		}
	}
	if want := rules.Cells().Len(); len(digits) != want {
		return Rules{}, "", fmt.Errorf("%s has %d cells, not %d", rules, want, len(digits))
	}
	return rules, digits, nil
}

func readClassicSave(lines []saveLine) (Rules, string, error) {
	digits, err := joinDigits(lines)
	if err != nil {
		return Rules{}, "", err
	}
	if len(digits) != MinSide*MinSide {
		return Rules{}, "", fmt.Errorf("with no first line such as 4x5/3 the board has 9 cells, not %d", len(digits))
	}
	return Rules{rows: MinSide, cols: MinSide, length: MinSide}, digits, nil
}

func joinDigits(lines []saveLine) (string, error) {
	var digits strings.Builder
	for _, line := range lines {
		if rest := strings.TrimLeft(line.text, "012"); rest != "" {
			return "", fmt.Errorf("line %d: a cell is 0 (empty), 1 (X) or 2 (O), not %.1q", line.number, rest)
		}
		digits.WriteString(line.text)
	}
	return digits.String(), nil
}
