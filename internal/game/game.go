// Package game is the life of a Discord game, from challenge to result, as pure
// values. [Apply] gives the next game or a refusal; time is always an argument.
package game

import (
	"time"

	"tttbot/board"
	"tttbot/board/solver"
)

// Phase is how far a game has come. The numbers are stored.
type Phase uint8

// The phases.
const (
	Pending  Phase = 1 // A challenge waits for an answer.
	Running  Phase = 2
	Finished Phase = 3
	Closed   Phase = 4 // A challenge never became a game.
)

// Ending is why a game is Finished or a challenge Closed. The numbers are stored.
type Ending uint8

// The endings.
const (
	NotEnded  Ending = 0
	Completed Ending = 1 // The winner made the shape.
	Blocked   Ending = 2 // Nobody could win any more.
	Resigned  Ending = 3
	TimedOut  Ending = 4
	CalledOff Ending = 5 // Time ran out before both had moved.
	Declined  Ending = 6
	Cancelled Ending = 7
	Lapsed    Ending = 8
	Replaced  Ending = 9
	Agreed    Ending = 10 // A draw was offered and accepted.
	Stopped   Ending = 11 // By an admin.
)

// Terms are what a challenger proposes.
type Terms struct {
	Place      Place
	Language   string // The Discord locale of the shared board.
	Challenger UserID
	Opponent   UserID // 0 while anyone may accept. Either player is 0 once forgotten.
	// ChallengerMark is settled from the start. With RandomSides, the card keeps it secret.
	ChallengerMark board.Mark
	RandomSides    bool
	Level          solver.Level // 0 unless Opponent is the computer.
	Clock          time.Duration
	Hints          bool
	OneAtATime     bool // No other game may run in the channel.
	Emoji          BySide[Emoji]
	Earlier        Series // The score of the games that this is a rematch of.
}

// Game is a challenge and all that comes of it.
type Game struct {
	ID ID
	// Version counts commits, so that of two racing changes only one is stored.
	Version int64
	Terms

	Board board.Game
	// Step counts the changes that outdate the buttons shown before them.
	Step   int
	Hinted BySide[bool]
	// Offer is who has offered a draw or, once the game is Finished, a rematch.
	Offer     board.Mark
	Rematched bool

	Phase  Phase
	Ending Ending
	Winner board.Mark

	CreatedAt time.Time
	Deadline  time.Time // Of the challenge, the move or the offer of a rematch.
	EndedAt   time.Time

	Display Display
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

func (s BySide[T]) with(m board.Mark, value T) BySide[T] {
	if m == board.O {
		s.O = value
	} else {
		s.X = value
	}
	return s
}

// New returns a challenge that lapses after wait. The computer accepts at once.
func New(id ID, rules board.Rules, terms Terms, wait time.Duration, now time.Time) (Game, error) {
	if terms.Opponent == terms.Challenger {
		return Game{}, ErrSelf
	}
	g := Game{ID: id, Terms: terms, Board: board.NewGame(rules), Phase: Pending, CreatedAt: now, Deadline: now.Add(wait)}
	if g.AgainstComputer() {
		return g.start(now), nil
	}
	return g, nil
}

// AgainstComputer reports whether the opponent is the computer.
func (t Terms) AgainstComputer() bool { return t.Level != 0 }

// Player returns who plays m.
func (t Terms) Player(m board.Mark) UserID {
	if m == t.ChallengerMark {
		return t.Challenger
	}
	return t.Opponent
}

// MarkOf returns the mark that user plays, or Empty for an onlooker.
func (t Terms) MarkOf(user UserID) board.Mark {
	switch user {
	case t.Challenger:
		return t.ChallengerMark
	case t.Opponent:
		return t.ChallengerMark.Opponent()
	default:
		return board.Empty
	}
}

// People lists the players other than the computer, in id order.
func (t Terms) People() []UserID {
	if t.AgainstComputer() {
		return []UserID{t.Challenger}
	}
	return []UserID{min(t.Challenger, t.Opponent), max(t.Challenger, t.Opponent)}
}

// Mover returns whose turn it is.
func (g Game) Mover() UserID { return g.Player(g.Board.Position().Turn()) }

// BothMoved reports whether each player has made a move.
func (g Game) BothMoved() bool { return g.Board.Len() >= 2 }

// ComputerToMove reports whether the computer owes a move.
func (g Game) ComputerToMove() bool {
	return g.Phase == Running && g.AgainstComputer() && g.Mover() == g.Opponent
}

func (g Game) start(now time.Time) Game {
	g.Phase = Running
	return g.nextTurn(now)
}

func (g Game) nextTurn(now time.Time) Game {
	g.Step++
	g.Deadline = now.Add(g.Clock)
	return g
}

// end is the one way out of a challenge or a game.
func (g Game) end(why Ending, winner board.Mark, now time.Time) Game {
	if g.Phase == Pending {
		g.Phase = Closed
	} else {
		g.Phase = Finished
	}
	g.Step++
	g.Ending, g.Winner, g.EndedAt = why, winner, now
	g.Offer, g.Deadline = board.Empty, time.Time{}
	return g
}
