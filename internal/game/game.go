// Package game is the life of a Discord game, from challenge to result, as pure values.
// A [Gate] starts a game, [Apply] gives the next game or a refusal, and time is always an argument.
package game

import (
	"time"

	"tttbot/board"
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

// Game is a challenge and all that comes of it.
type Game struct {
	ID ID
	// Version counts commits, so that a change made from an outdated copy is not stored.
	Version int64
	Terms

	Board board.Game
	// Preset is how many moves were on the board at the start. Only a retry of an earlier game has any.
	Preset int
	// Step counts the changes that outdate the buttons shown before them.
	Step    int
	Swapped bool // The second player took over X.
	Undone  bool // Moves were taken back after both players had moved.
	Hinted  BySide[bool]
	News    News
	// Offer is who has offered a draw or, once the game is Finished, a rematch.
	Offer     board.Mark
	Rematched bool
	Thread    ThreadState

	// Previous is the match's game before this one, or 0.
	Previous ID
	// LaterResult is how a later game ended the match. It is kept only by
	// a game that started a thread, since its message in the channel shows it.
	LaterResult MatchResult

	Phase  Phase
	Ending Ending
	Winner board.Mark
	// Quitter is who resigned, aborted, or let the game be called off.
	Quitter  board.Mark
	MatchEnd MatchEnd
	Scoring  Scoring
	// Points are what the match paid, if this game ended it.
	Points BySide[int]
	// ArenaPlaces are the players' places once an arena had counted this game, or 0.
	ArenaPlaces BySide[int]
	// CardRemoved is set once a closed challenge's card should be deleted.
	CardRemoved bool

	CreatedAt time.Time
	Deadline  time.Time // Of the challenge, the move or the offer of a rematch.
	// HeldSince is when the clock stopped to wait for the turn to be shown. It is zero while the clock runs.
	HeldSince time.Time
	// NextEditAt is when to edit the board although nobody has played: to correct a deadline that
	// has moved, or to learn whether its channel is still there.
	NextEditAt time.Time
	EndedAt    time.Time

	Ping        Ping
	MoverPinged bool // The player to move has had this turn's one ping.
}

// News is what a running game's latest step did that its cells do not show.
type News struct {
	DrawDeclined  bool      // The last move answered an offer of a draw.
	TakenBack     board.Set // The cells that an undo emptied.
	SwapTakenBack bool
}

// Mover returns whose turn it is.
func (g Game) Mover() Person { return g.Player(g.Board.Position().Turn()) }

// turns counts the turns taken, of which the swap is one.
func (g Game) turns() int {
	if g.Swapped {
		return g.Board.Len() + 1
	}
	return g.Board.Len()
}

// BothMoved reports whether each player has taken a turn. An undo does not change that.
func (g Game) BothMoved() bool { return g.turns() >= 2 || g.Undone }

// ComputerToMove reports whether it is the computer's turn.
func (g Game) ComputerToMove() bool {
	return g.Phase == Running && g.AgainstComputer() && g.Board.Position().Turn() != g.ChallengerMark
}

// LooksLike reports whether a card or board that shows before needs no edit to show g.
// That a hint was taken waits for the next edit, so that the opponent is not disturbed.
func (g Game) LooksLike(before Game) bool {
	visible := func(g Game) Game {
		g.Version, g.Place.Access, g.Hinted, g.LaterResult = 0, 0, BySide[bool]{}, NoMatchResult
		g.Deadline, g.HeldSince, g.Ping, g.MoverPinged = time.Time{}, time.Time{}, Ping{}, false
		if g.Phase == Finished { // A forgotten player may have thousands of boards, which stay as they are.
			g.Challenger, g.Opponent = Person{}, Person{}
		}
		return g
	}
	return visible(g) == visible(before)
}

// nextTurn gives the player to move a full clock, which waits until the turn has been shown.
func (g Game) nextTurn(now time.Time) Game {
	g.Step++
	g.News = News{}
	g.Deadline, g.HeldSince = now.Add(g.Clock), now
	g.NextEditAt = g.nextCheck(now)
	g.MoverPinged = false
	if !g.Ping.outlastsMoves() {
		g.Ping = g.Ping.ended()
	}
	if g.Daily() && !g.AgainstComputer() {
		g = g.ping(YourMove, g.Mover().ID)
	}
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
	g.Offer, g.News, g.Ping = board.Empty, News{}, g.Ping.ended()
	g.Deadline, g.HeldSince, g.NextEditAt = time.Time{}, time.Time{}, time.Time{}
	if g.Thread == ThreadWanted {
		g.Thread = NoThread
	}
	return g
}
