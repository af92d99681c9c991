// Package puzzle holds the daily and practice puzzles, and a user's attempts at
// them, as pure values.
//
// [Daily] gives the puzzle of a [Day]. An [Attempt] changes in two stages:
// [Attempt.Try] or [Attempt.GiveUp] searches and returns a [Change], and
// [Attempt.Apply] then makes that change without searching, so it can run inside
// a database transaction. [StreakOf] counts the days solved in a row.
//
// [OpenPractice] picks a puzzle by its [Theme], as hard as the user's [Skill] calls for.
package puzzle

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tttbot/board"
	"tttbot/internal/symmetry"
)

// The shortest and the longest puzzles, counted in the winner's moves.
const (
	MinLength = 2
	MaxLength = 6
)

// ErrLength means that a text gives a length that no puzzle has.
var ErrLength = fmt.Errorf("a puzzle's length runs from %d to %d moves", MinLength, MaxLength)

// Puzzle is a position with X to move, in which exactly one move wins or, in a defence, avoids losing.
// Neither side can win at once, so that move is never a forced block.
type Puzzle struct {
	Position board.Position
	// Length is the number of moves that X needs against the longest defence. In a defence,
	// it is the number that O needs after the wrong move that holds out longest.
	Length int
	// Defence means that X cannot win, and must find the move that holds the draw.
	Defence bool
}

// defenceSuffix ends the text of a defence.
const defenceSuffix = " defend"

// Parse reads a puzzle as [Puzzle.String] writes it. It does not check the solution.
func Parse(text string) (Puzzle, error) {
	text, defence := strings.CutSuffix(strings.TrimSpace(text), defenceSuffix)
	words := strings.Fields(text)
	if len(words) != 3 {
		return Puzzle{}, fmt.Errorf("%.50q: a puzzle is a variant, a board and a length", text)
	}
	rules, err := board.ParseRules(words[0])
	if err != nil {
		return Puzzle{}, err
	}
	grid, err := board.ParseGrid(words[1])
	if err != nil {
		return Puzzle{}, err
	}
	position, err := board.NewPosition(rules, grid)
	if err != nil {
		return Puzzle{}, err
	}
	if position.Outcome() != board.Running || position.Turn() != board.X {
		return Puzzle{}, errors.New("a puzzle is a running game with X to move")
	}
	length, err := strconv.Atoi(words[2])
	if err != nil || length < MinLength || length > MaxLength {
		return Puzzle{}, fmt.Errorf("%.20q: %w", words[2], ErrLength)
	}
	return Puzzle{Position: position, Length: length, Defence: defence}, nil
}

// String returns the variant, the board and the length, such as "3x4/L .X../O.../XOXO 3".
// For a defence, the word "defend" follows.
func (p Puzzle) String() string {
	text := fmt.Sprintf("%s %s %d", p.Position.Rules(), p.Position.Grid(), p.Length)
	if p.Defence {
		return text + defenceSuffix
	}
	return text
}

// LeadsTo reports whether other is the puzzle's position or one that play can reach
// from it, however the board is turned or mirrored. Analysing such a position could
// give the solution away.
func (p Puzzle) LeadsTo(other board.Position) bool {
	rules, mine, theirs := p.Position.Rules(), p.Position.Grid(), other.Grid()
	for _, s := range symmetry.Between(rules, other.Rules()) {
		kept := func(m board.Mark) bool { return s.Cells(rules, mine.Cells(m))&^theirs.Cells(m) == 0 }
		if kept(board.X) && kept(board.O) {
			return true
		}
	}
	return false
}
