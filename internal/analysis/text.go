package analysis

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tttbot/board"
	"tttbot/internal/notation"
)

// ErrNotABoard means that a text was not written by [Board.String].
var ErrNotABoard = errors.New("not the state of an analysis board")

// String writes the board in at most 88 characters: the starting position, the game, the line
// that is stepped through, and how many of its moves are shown, such as "3x3/3:gb:ga:2".
// Old messages keep these texts in their buttons, so the format must not change.
func (b Board) String() string {
	start := notation.Game{Start: b.line.Start}
	return strings.Join([]string{start.String(), letters(b.game), letters(b.line.Moves), strconv.Itoa(b.shown)}, ":")
}

// Parse reads what [Board.String] wrote, and checks that every move is legal.
func Parse(text string) (Board, error) {
	if parts := strings.Split(text, ":"); len(parts) == 4 {
		given, startErr := notation.Parse(parts[0])
		game, gameErr := readLetters(given.Start, parts[1])
		line, lineErr := readLetters(given.Start, parts[2])
		shown, shownErr := strconv.Atoi(parts[3])
		if errors.Join(startErr, gameErr, lineErr, shownErr) == nil {
			b := Board{game: game, line: notation.Game{Start: given.Start, Moves: line}}.show(shown)
			if b.String() == text {
				return b, nil
			}
		}
	}
	return Board{}, fmt.Errorf("%.100q: %w", text, ErrNotABoard)
}

// Letter names a cell in one character: a to e for the first row, f to j for the second, and so on.
func Letter(c board.Cell) rune { return 'a' + rune(c.Row*board.MaxSide+c.Col) }

// CellOf is the reverse of [Letter]. Any other character gives a cell that is off the board.
func CellOf(letter rune) board.Cell {
	n := int(letter - 'a')
	return board.Cell{Row: n / board.MaxSide, Col: n % board.MaxSide}
}

func letters(moves []board.Cell) string {
	var text strings.Builder
	for _, c := range moves {
		text.WriteRune(Letter(c))
	}
	return text.String()
}

func readLetters(p board.Position, text string) (moves []board.Cell, err error) {
	for _, letter := range text {
		c := CellOf(letter)
		if p, err = p.Play(c); err != nil {
			return nil, err
		}
		moves = append(moves, c)
	}
	return moves, nil
}
