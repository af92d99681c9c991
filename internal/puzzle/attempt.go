package puzzle

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tttbot/board"
	"tttbot/board/solver"
)

// Refusals change nothing. An illegal move is refused with one of package board's errors.
var (
	// ErrStale means that a click was repeated or came from an outdated board.
	// The user should be shown the attempt as it is now.
	ErrStale = errors.New("the attempt has moved on")
	// ErrFinished means that the puzzle is already solved or given up.
	ErrFinished = errors.New("the attempt is finished")
	// ErrNotFound means that the user has no such attempt, usually because they erased their records.
	ErrNotFound = errors.New("no such attempt")
	// ErrJustShared means that the result was shared less than a minute ago.
	ErrJustShared = errors.New("the result has just been shared")
)

// Status is how an attempt stands. The numbers are stored, and must not change.
type Status uint8

// The statuses.
const (
	Trying Status = iota
	Solved
	GivenUp
)

// Attempt is one user's progress with one puzzle. No method changes it.
//
// Store one for each user and Day: the Puzzle and the lines as their String, the Request as its
// Code, and the other fields as integers. An attempt never expires, so it can be finished after midnight.
type Attempt struct {
	// Day is the date of a daily puzzle, or [Practice].
	Day    Day
	Puzzle Puzzle
	// Request is what the user asked to practise, or zero.
	Request Request
	Status  Status
	// Step rises with every change. A button carries the Day and the Step that it was shown with.
	Step int
	// Tries is 1 at first, and rises with each wrong move.
	Tries int
	// Moves holds the user's right moves, each followed by the bot's defence.
	Moves Line

	// Refutation is empty unless the last change was a wrong move. It then continues Moves with
	// that move and O's best reply, and goes on to the end of the game if O wins.
	Refutation Line
	// WrongVerdict is what that wrong move was worth to X. A win means that it wins too slowly.
	WrongVerdict solver.Verdict
	// Solution is empty until the user gives up. It then continues Moves to X's win, or is the one move of a defence.
	Solution Line
	// SharedAt is when the user last shared the result, or zero.
	SharedAt time.Time
}

// StartDaily begins an attempt at the puzzle of a day.
func StartDaily(day Day) Attempt { return Attempt{Day: day, Puzzle: Daily(day), Tries: 1} }

// CanShare reports whether the attempt is a solved daily puzzle.
func (a Attempt) CanShare() bool { return a.Status == Solved && a.Day != Practice }

// Share notes that the user posts the result now. It refuses a second post
// within a minute, so that a double click posts once.
func (a Attempt) Share(now time.Time) (Attempt, error) {
	switch {
	case !a.CanShare():
		return a, ErrNotFound
	case now.Sub(a.SharedAt).Abs() < time.Minute:
		return a, ErrJustShared
	}
	a.SharedAt = now
	return a, nil
}

// Validate checks an attempt that was loaded from storage.
func (a Attempt) Validate() error {
	if a.Status > GivenUp {
		return fmt.Errorf("unknown status %d", a.Status)
	}
	for _, rest := range []Line{a.Refutation, a.Solution} {
		line := slices.Concat(a.Moves, rest)
		if _, err := line.From(a.Puzzle.Position); err != nil {
			return fmt.Errorf("moves %q in puzzle %s: %w", line, a.Puzzle, err)
		}
	}
	return nil
}

// Position returns the board after Moves. A wrong move is never on it.
func (a Attempt) Position() board.Position {
	p, _ := a.Moves.From(a.Puzzle.Position) // The moves of a valid attempt are legal.
	return p
}

// MovesLeft returns how many more moves X may take to win.
func (a Attempt) MovesLeft() int { return a.Puzzle.Length - (len(a.Moves)+1)/2 }

// Change is what a search has decided about a click. [Attempt.Apply] makes it.
type Change struct{ next Attempt }

// Try judges a move that the user clicked at step. It searches, so call it outside any transaction.
//
// A move that still wins in time is right, and the bot answers it with the longest defence.
// A defence is solved by the move that does not lose. Any other move gets
// a Refutation, and the user tries again from the same position.
func (a Attempt) Try(ctx context.Context, step int, c board.Cell) (Change, error) {
	next, err := a.nextStep(step)
	if err != nil {
		return Change{}, err
	}
	after, err := a.Position().Play(c)
	if err != nil {
		return Change{}, err
	}
	if after.Outcome() == board.XWins {
		next.Status, next.Moves = Solved, slices.Concat(a.Moves, Line{c})
		return Change{next}, nil
	}
	reply, err := bestMove(ctx, after)
	if err != nil {
		return Change{}, err
	}
	if a.Puzzle.Defence && reply.Value.Verdict != solver.Win {
		next.Status, next.Moves = Solved, Line{c}
		return Change{next}, nil
	}
	if reply.Value.Verdict == solver.Loss && reply.Value.Moves() < a.MovesLeft() {
		next.Moves = slices.Concat(a.Moves, Line{c, reply.Cell})
		return Change{next}, nil
	}

	answer := Line{reply.Cell}
	if reply.Value.Verdict == solver.Win {
		if answer, err = mainLine(ctx, after); err != nil {
			return Change{}, err
		}
	}
	next.Tries++
	next.Refutation, next.WrongVerdict = slices.Concat(Line{c}, answer), -reply.Value.Verdict
	return Change{next}, nil
}

// GiveUp finds the Solution for a user who gave up at step. It searches, so call it outside any transaction.
func (a Attempt) GiveUp(ctx context.Context, step int) (Change, error) {
	next, err := a.nextStep(step)
	if err != nil {
		return Change{}, err
	}
	if next.Solution, err = mainLine(ctx, a.Position()); err != nil {
		return Change{}, err
	}
	if a.Puzzle.Defence {
		next.Solution = next.Solution[:1]
	}
	next.Status = GivenUp
	return Change{next}, nil
}

// nextStep checks that a click at step may change the attempt, and returns a copy to change.
func (a Attempt) nextStep(step int) (Attempt, error) {
	switch {
	case step != a.Step:
		return a, ErrStale
	case a.Status != Trying:
		return a, ErrFinished
	}
	a.Step++
	a.Refutation, a.WrongVerdict = nil, solver.Draw
	return a, nil
}

// Apply returns the attempt after the change, or [ErrStale] if the attempt is
// no longer the one that was searched.
func (a Attempt) Apply(c Change) (Attempt, error) {
	if c.next.Day != a.Day || c.next.Puzzle != a.Puzzle || c.next.Step != a.Step+1 {
		return a, ErrStale
	}
	c.next.Request = a.Request // It can change without a step.
	return c.next, nil
}
