package game

import (
	"time"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/emoji"
)

// The clocks that a challenger can choose instead of the server's.
const (
	BlitzClock = 30 * time.Second
	DailyClock = 24 * time.Hour
)

// Terms say who plays, where and how.
type Terms struct {
	Place Place
	// Opponent is nobody while anyone may accept. Either player is nobody once they have been forgotten.
	Challenger, Opponent Person
	// ChallengerMark is settled from the start. With RandomSides, the card keeps it secret.
	ChallengerMark board.Mark
	RandomSides    bool
	Level          solver.Level // 0 unless Opponent is the computer.
	Arena          ArenaID
	Earlier        Series // The score of the earlier games of the match, or of a run of rematches.

	Unscored Unscored
	// OverLimit is set if the players had used up the day's games that score when the match began.
	OverLimit bool

	Chosen Choices
	Conditions
}

// Choices are what the players asked for. They are kept apart from what the server
// made of them, so that a later game can follow later settings.
type Choices struct {
	Pace    time.Duration // 0 for the server's clock.
	NoHints bool
	Swap    bool
	Games   int          // More than 1 makes a match.
	Level   solver.Level // Of the computer that an open challenge offers to its challenger.
	Shape   board.Shape  // As asked for: a small board turns the L into a line.
	Locale  string       // Of the place, for a server that has not set a language.
}

// Conditions are what [Gate] made of the choices under the server's settings.
type Conditions struct {
	Language string // The Discord locale of the public messages.
	Clock    time.Duration
	Hints    bool
	Emoji    BySide[emoji.Emoji]
	Unfair   bool // One player can force a win on these terms, so the game scores no points.
}

// AgainstComputer reports whether the opponent is the computer.
func (t Terms) AgainstComputer() bool { return t.Level != 0 }

// Daily reports whether the clock is so slow that its players may have a quick game beside this one.
func (c Conditions) Daily() bool { return c.Clock >= DailyClock }

// HasEmoji reports whether either mark is shown as an emoji.
func (c Conditions) HasEmoji() bool { return c.Emoji != BySide[emoji.Emoji]{} }

// Player returns who plays m.
func (t Terms) Player(m board.Mark) Person {
	if m == t.ChallengerMark {
		return t.Challenger
	}
	return t.Opponent
}

// MarkOf returns the mark that user plays, or Empty for an onlooker.
func (t Terms) MarkOf(user UserID) board.Mark {
	switch user {
	case t.Challenger.ID:
		return t.ChallengerMark
	case t.Opponent.ID:
		return t.ChallengerMark.Opponent()
	default:
		return board.Empty
	}
}

// Renamed returns the terms with the name that one of the players has now.
func (t Terms) Renamed(player Person) Terms {
	if player.ID == t.Challenger.ID {
		t.Challenger = player
	} else {
		t.Opponent = player
	}
	return t
}

// People lists the players other than the computer, in id order.
func (t Terms) People() []UserID {
	if t.AgainstComputer() || t.Opponent.ID == 0 {
		return []UserID{t.Challenger.ID}
	}
	return []UserID{min(t.Challenger.ID, t.Opponent.ID), max(t.Challenger.ID, t.Opponent.ID)}
}

// FairOn reports whether neither player can force a win under these choices. Where X
// can, it takes the swap on an L board, or a match in which both play X equally often.
func (c Choices) FairOn(rules board.Rules) bool {
	return !rules.ForcedWin() || c.Swap && rules.Shape() == board.L || c.Games > 1 && c.Games%2 == 0
}

// MadeFairOn returns the nearest choices that are [Choices.FairOn] rules.
func (c Choices) MadeFairOn(rules board.Rules) Choices {
	switch {
	case c.FairOn(rules):
	case rules.Shape() == board.L:
		c.Swap = true
	default:
		c.Games = max(c.Games, 1) + 1
	}
	return c
}

// BySide holds a value for each player.
type BySide[T any] struct{ X, O T }

// Of returns the value for m.
func (s BySide[T]) Of(m board.Mark) T {
	if m == board.O {
		return s.O
	}
	return s.X
}

// With returns s with the value for m replaced.
func (s BySide[T]) With(m board.Mark, value T) BySide[T] {
	if m == board.O {
		s.O = value
	} else {
		s.X = value
	}
	return s
}
