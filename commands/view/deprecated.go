package view

import (
	"time"

	"tttbot/board"
	"tttbot/board/solver"
)

// This file holds what only programs written for earlier releases use.

// Request is the shape and the level that a challenger asked for.
//
// Deprecated: A game now keeps both, so nothing takes a Request.
type Request struct {
	Shape board.Shape
	Level solver.Level
}

// AgainstComputer reports whether the opponent is the computer.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) AgainstComputer() bool { return l.game.AgainstComputer() }

// BothMoved reports whether each player has taken a turn.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) BothMoved() bool { return l.game.BothMoved() }

// CanRematch reports whether a rematch can still be agreed.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) CanRematch() bool { return l.game.CanRematch() }

// CanSwap reports whether the player to move may swap.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) CanSwap() bool { return l.game.CanSwap() }

// CanUndo reports whether the challenger has a turn to take back.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) CanUndo() bool { return l.game.CanUndo() }

// ComputerToMove reports whether it is the computer's turn.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) ComputerToMove() bool { return l.game.ComputerToMove() }

// CountsForPair reports whether the game can count towards the daily limit for two people.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) CountsForPair() bool { return l.game.Ranked() && !l.game.Unfair }

// CurrentPing returns the number of the ping that should be in the channel.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) CurrentPing() int { return l.game.CurrentPing() }

// Due returns when the game's timer is next due.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) Due() time.Time { return l.game.Due() }

// ForPoints reports whether the game can score.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) ForPoints() bool { return l.game.ForPoints() }

// HasEmoji reports whether either mark is shown as an emoji.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) HasEmoji() bool { return l.game.HasEmoji() }

// Held reports whether the clock waits for the turn to be shown.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) Held() bool { return l.game.Held() }

// InMatch reports whether the game is one of a match.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) InMatch() bool { return l.game.InMatch() }

// MatchContinues reports whether another game of the match follows.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) MatchContinues() bool { return l.game.MatchContinues() }

// NextLevel returns the level to offer after a win over the computer.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) NextLevel() solver.Level { return l.game.NextLevel() }

// Obsolete reports whether the game is a closed challenge that can be erased.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) Obsolete(now time.Time) bool { return l.game.Obsolete(now) }

// OpensBeforeSwap reports whether the next move may be taken over.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) OpensBeforeSwap() bool { return l.game.OpensBeforeSwap() }

// Points returns what the player of m was paid when the game ended.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) Points(m board.Mark) int { return l.game.Points.Of(m) }

// Ranked reports whether the game puts its players on the leaderboard.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) Ranked() bool { return l.game.Ranked() }

// ThreadIdleTime returns how long the game's thread must stay open.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) ThreadIdleTime() time.Duration { return l.game.ThreadIdleTime() }

// ThreadName returns the name of the game's thread.
//
// Deprecated: A LinkedGame is only for [Voice.Games].
func (l LinkedGame) ThreadName() string { return ThreadName(l.game) }
