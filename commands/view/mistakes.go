package view

import (
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/coach"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// maxDrawingCells is how many of the moves that would have held a draw are named.
const maxDrawingCells = 3

// lesson says what a mistake allowed, what would have been better, and which idea was missed.
func (v Voice) lesson(g game.Game, l coach.Lesson) string {
	args := locale.Args{"Number": strconv.Itoa(l.Number), "Cell": l.Cell.String(), "User": v.mentionOf(g.Player(l.Player))}
	title := v.Fill("review.move", args)
	if l.Kind == solver.WrongSwap {
		title = v.Fill("review.wrong_swap", args)
	}
	var idea string
	if l.Attack.Exists() {
		idea = v.Text("review.overlooked") + "\n" + v.attack(l.Attack)
	}
	wasted := v.words().Dead(coach.DeadCells(l.Position) & board.SetOf(l.Cell))
	return join("\n", title, v.allowed(l.Mistake)+" "+v.betterChoice(l.Mistake), idea, v.words().Line(l.Attack), wasted)
}

// allowed says what the opponent could do after a mistake.
func (v Voice) allowed(m solver.Mistake) string {
	answer, moves := locale.Args{"Cell": m.Allowed.Cell.String()}, m.Allowed.Value.Moves()
	switch {
	case m.Kind == solver.StrongOpening:
		return v.Text("review.allowed_swap")
	case m.After == solver.Draw:
		return v.Fill("review.allowed_draw", answer)
	case moves == 1:
		return v.Fill("review.allowed_win_now", answer)
	default:
		return v.Count("review.allowed_win", moves, answer)
	}
}

// betterChoice says what the player should have done instead.
func (v Voice) betterChoice(m solver.Mistake) string {
	better, moves := locale.Args{"Cell": m.Better.String()}, m.Missed.Moves()
	switch {
	case m.Kind == solver.MissedSwap:
		return v.Count("review.missed_swap", moves, better)
	case m.Before == solver.Draw:
		cells := slices.AppendSeq([]board.Cell{m.Better}, (m.Held &^ board.SetOf(m.Better)).All())
		return v.Fill("review.missed_draw", locale.Args{"Cells": v.words().AnyOf(cells[:min(len(cells), maxDrawingCells)])})
	case moves == 1:
		return v.Fill("review.missed_win_now", better)
	default:
		return v.Count("review.missed_win_later", moves, better)
	}
}

// retryButton offers to play again from just before a mistake.
func (v Voice) retryButton(g game.Game, m solver.Mistake) reply.Component {
	verb, name := Retry, v.Text("button.retry")
	if m.Kind == solver.WrongSwap {
		name = v.Text("button.retry_swap")
	}
	if swapWasOpen(g, m) {
		verb = RetryWithSwap
	}
	return button(name, discordgo.PrimaryButton, on(g, verb).with(m.Number-1))
}

// swapWasOpen reports whether the choice about the swap had still to be made at the time of a mistake.
func swapWasOpen(g game.Game, m solver.Mistake) bool {
	return g.Chosen.Swap && (m.Number == 1 || m.Number == 2 && (!g.Swapped || m.Kind == solver.WrongSwap))
}
