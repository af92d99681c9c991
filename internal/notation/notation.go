// Package notation reads a variant, a game or a board as people type and paste them.
package notation

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"tttbot/board"
)

// MaxLength is the most characters that [Parse] reads.
const MaxLength = 500

// Game is a position and legal moves played from it. The game may be over at either end.
type Game struct {
	Start board.Position
	Moves []board.Cell
}

// After returns the position after the first n moves.
func (g Game) After(n int) board.Position {
	p := g.Start
	for _, c := range g.Moves[:max(0, min(n, len(g.Moves)))] {
		p, _ = p.Play(c) // The moves are legal.
	}
	return p
}

// Position returns the position after all the moves.
func (g Game) Position() board.Position { return g.After(len(g.Moves)) }

// String writes the game as [Parse] reads it.
func (g Game) String() string {
	words := []string{g.Start.Rules().String()}
	if g.Start != board.Start(g.Start.Rules()) {
		words = append(words, g.Start.Grid().String())
	}
	for _, c := range g.Moves {
		words = append(words, c.String())
	}
	return strings.Join(words, " ")
}

// Parse reads a variant, then a board if there is one, then any moves:
//
//	4x4/L
//	3x3/3 b2 b1
//	3x3/3 .O./.X./... a1
//
// It ignores letter case, quotes, Markdown and commas, and the number that follows
// a puzzle's board. Rows may be on lines of their own. 3x3 has only one variant, so
// there the length may be left out, and before a board the whole variant.
// The error is an [*Error].
func Parse(text string) (Game, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return Game{}, &Error{Cause: TooLong, err: fmt.Errorf("a position has at most %d characters", MaxLength)}
	}
	text = clean(text)
	variant := variantPrefix.FindString(text)
	rows, words := cutBoard(text[len(variant):])
	rules, err := readVariant(variant, rows, text)
	if err != nil {
		return Game{}, err
	}
	g := Game{Start: board.Start(rules)}
	if rows != "" {
		if g.Start, err = readBoard(rules, rows); err != nil {
			return Game{}, err
		}
		if len(words) == 1 && puzzleLength.MatchString(words[0]) {
			words = nil
		}
	}
	if g.Moves, err = readMoves(g.Start, words); err != nil {
		return Game{}, err
	}
	return g, nil
}

var (
	// codeFence matches the start of a Markdown code block that names a language.
	codeFence     = regexp.MustCompile("^\\s*```[a-z]+\\r?\\n")
	variantPrefix = regexp.MustCompile(`^\d+\s*x\s*\d+(\s*/\s*(\d+|l))?`)
	word          = regexp.MustCompile(`\S+`)
	boardWord     = regexp.MustCompile(`[./]|^[xo]+$|^[xo]..`)
	puzzleLength  = regexp.MustCompile(`^[1-9]\d?$`)

	// lookAlikes undoes what phones and other keyboards make of dots, x and o. The letters are Cyrillic.
	lookAlikes = strings.NewReplacer("…", "...", "。", ".", "×", "x", "х", "x", "о", "o", "\r", "\n")
)

// clean returns text in lower case, with spaces for whatever only separates or decorates its words.
func clean(text string) string {
	text = codeFence.ReplaceAllString(strings.ToLower(width.Fold.String(text)), "")
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r): // Invisible, such as a zero-width space.
			return -1
		case r != '\n' && unicode.IsSpace(r), unicode.Is(unicode.Quotation_Mark, r), strings.ContainsRune("`*|>,;:、", r):
			return ' '
		}
		return r
	}, lookAlikes.Replace(text)))
}

// cutBoard splits text into the board at its start, if any, and the words that follow.
func cutBoard(text string) (rows string, words []string) {
	end := 0
	for _, at := range word.FindAllStringIndex(text, -1) {
		next := text[at[0]:at[1]]
		if _, err := readCell(next); err == nil || !boardWord.MatchString(next) {
			break
		}
		end = at[1]
	}
	return strings.TrimSpace(text[:end]), strings.Fields(text[end:])
}

// readVariant reads the variant that text starts with, or takes a 3x3 board for the only variant of its size.
func readVariant(variant, rows, text string) (board.Rules, error) {
	const classic = "3x3/3"
	variant = strings.Join(strings.Fields(variant), "")
	switch variant {
	case "3x3":
		variant = classic
	case "":
		if lines := splitRows(rows, board.MinSide); len(lines) != board.MinSide || len(lines[0]) != board.MinSide {
			return board.Rules{}, &Error{Cause: NoVariant, err: fmt.Errorf("%.20q: %w", text, board.ErrNotAVariant)}
		}
		variant = classic
	}
	rules, err := board.ParseRules(variant)
	if err != nil {
		return board.Rules{}, &Error{Cause: variantCause(err), err: err}
	}
	return rules, nil
}

func readBoard(rules board.Rules, rows string) (board.Position, error) {
	grid, err := board.ParseGrid(strings.Join(splitRows(rows, rules.Cols()), "/"))
	if errors.Is(err, board.ErrSize) {
		return board.Position{}, &Error{Cause: BoardSizeDiffers, err: fmt.Errorf("the board is not that of %s: %w", rules, err)}
	} else if err != nil {
		return board.Position{}, &Error{Cause: BadBoard, err: err}
	}
	p, err := board.NewPosition(rules, grid)
	if err != nil {
		return board.Position{}, &Error{Cause: positionCause(rules, grid), err: err}
	}
	return p, nil
}

// splitRows cuts a board at slashes and line breaks, or else at spaces. If neither
// marks the rows, it cuts after every cols cells.
func splitRows(text string, cols int) (rows []string) {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '/' || r == '\n' }) {
		if row := strings.ReplaceAll(line, " ", ""); row != "" {
			rows = append(rows, row)
		}
	}
	if len(rows) != 1 {
		return rows
	}
	cells := []rune(rows[0])
	if words := strings.Fields(text); len(words) > 1 && len(words) < len(cells) {
		return words
	}
	rows = nil
	for row := range slices.Chunk(cells, cols) {
		rows = append(rows, string(row))
	}
	return rows
}

func readMoves(p board.Position, words []string) ([]board.Cell, error) {
	var moves []board.Cell
	for n, word := range words {
		c, err := readCell(word)
		if err == nil {
			p, err = p.Play(c)
		}
		if err != nil {
			return nil, &Error{Cause: moveCause(err), Move: n + 1, err: fmt.Errorf("move %d: %w", n+1, err)}
		}
		moves = append(moves, c)
	}
	return moves, nil
}

// readCell allows for the full stop after a game that ends a sentence.
func readCell(word string) (board.Cell, error) { return board.ParseCell(strings.TrimSuffix(word, ".")) }
