package puzzle

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"tttbot/board"
)

// ErrNoMatch means that no practice puzzle has the theme, shape and length asked for.
var ErrNoMatch = errors.New("no practice puzzle matches the request")

// Shapes says which winning shapes a user wants to practise. The numbers are stored, and must not change.
type Shapes uint8

// The choices of shape.
const (
	AnyShape Shapes = iota
	OnlyLines
	OnlyL
)

// Only returns the choice of one shape alone.
func Only(shape board.Shape) Shapes {
	if shape == board.L {
		return OnlyL
	}
	return OnlyLines
}

// Request says what a user wants to practise. A zero field leaves the choice open.
// A length with no theme asks for a win of any kind.
type Request struct {
	Theme  Theme
	Shapes Shapes
	Length int
}

// Code returns the request as a number, for a button or the database. Its decimal
// digits are the shapes, the theme and the length, so a length alone is its own code.
func (r Request) Code() int { return 100*int(r.Shapes) + 10*int(r.Theme) + r.Length }

// RequestOf reads a [Request.Code]. A number that is none gives a request that no puzzle matches.
func RequestOf(code int) Request {
	if code < 0 || code > 999 {
		return Request{Length: -1}
	}
	return Request{Shapes: Shapes(code / 100), Theme: Theme(code / 10 % 10), Length: code % 10}
}

// matches reports whether the request allows a puzzle, which has the given theme.
func (r Request) matches(p Puzzle, theme Theme) bool {
	switch {
	case r.Shapes != AnyShape && r.Shapes != Only(p.Position.Rules().Shape()), r.Length != 0 && r.Length != p.Length:
		return false
	case r.Theme != NoTheme:
		return r.Theme == theme
	case r.Length != 0:
		return !p.Defence
	default:
		return theme != NoTheme
	}
}

// OpenPractice returns an attempt at a puzzle that matches the request and suits the user's skills, or [ErrNoMatch].
//
// previous is the user's last practice attempt, or the zero Attempt. It is kept if it is unfinished and
// matches, so a repeated request gives the same puzzle. Otherwise the puzzle differs
// from that one, and the Step goes on rising, so that its buttons are stale.
func OpenPractice(previous Attempt, request Request, skills Skills, random *rand.Rand) (Attempt, error) {
	if previous.Tries > 0 && previous.Status == Trying && request.matches(previous.Puzzle, previous.Puzzle.Theme()) {
		previous.Request = request
		return previous, nil
	}
	wanted := request
	if wanted.Theme == NoTheme && wanted.Length == 0 {
		wanted.Theme = Themes[random.IntN(len(Themes))]
	}
	var choices []Puzzle
	for _, p := range practicePuzzles() {
		if wanted.matches(p.Puzzle, p.theme) && p.Puzzle != previous.Puzzle {
			choices = append(choices, p.Puzzle)
		}
	}
	if len(choices) == 0 {
		return Attempt{}, ErrNoMatch
	}
	if wanted.Theme != NoTheme {
		choices = atLevel(choices, skills[wanted.Theme].Level)
	}
	return Attempt{Puzzle: choices[random.IntN(len(choices))], Request: request, Step: previous.Step + 1, Tries: 1}, nil
}

// atLevel returns a fifth of puzzles: the easiest at the lowest level, and the hardest at the highest.
// It returns more of a short list, so that the same few do not keep coming back.
func atLevel(puzzles []Puzzle, level int) []Puzzle {
	const fewest = 15
	slices.SortStableFunc(puzzles, byDifficulty)
	size := max(len(puzzles)/5, min(len(puzzles), fewest))
	return puzzles[(len(puzzles)-size)*min(max(level, 0), Levels-1)/(Levels-1):][:size]
}

// byDifficulty orders puzzles by how far one must look ahead, and then by how many moves there are to choose from.
func byDifficulty(a, b Puzzle) int {
	free := func(p Puzzle) int { return p.Position.Grid().Cells(board.Empty).Len() }
	return cmp.Or(cmp.Compare(a.Length, b.Length), cmp.Compare(free(a), free(b)))
}

// OpenMissed returns a practice attempt at the puzzle of an earlier day. It replaces
// previous as [OpenPractice] does, unless that is already an attempt at this puzzle.
func OpenMissed(previous Attempt, day Day) Attempt {
	missed := Daily(day)
	if previous.Puzzle == missed {
		return previous
	}
	return Attempt{Puzzle: missed, Step: previous.Step + 1, Tries: 1}
}

// Another returns the request for a puzzle like this one: the one that
// opened it or, if none did, one for a win of the same length.
func (a Attempt) Another() Request { return cmp.Or(a.Request, Request{Length: a.Puzzle.Length}) }
