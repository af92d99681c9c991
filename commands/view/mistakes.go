package view

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

const (
	// maxRetryButtons fills one row.
	maxRetryButtons = 5
	// maxDrawingCells is how many of the moves that would have held a draw are named.
	maxDrawingCells = 3
)

// byImportance puts the last mistake first, since it settled the result. Next come those that turned a win
// into a loss. Among equals, a short win that was missed or allowed comes first, as the easiest to learn from.
func byImportance(mistakes []solver.Mistake) []solver.Mistake {
	ranked := slices.Clone(mistakes)
	slices.Reverse(ranked)
	if len(ranked) > 1 {
		slices.SortStableFunc(ranked[1:], func(a, b solver.Mistake) int {
			return cmp.Or(cmp.Compare(b.Before-b.After, a.Before-a.After), cmp.Compare(overlookedWin(a).Moves(), overlookedWin(b).Moves()))
		})
	}
	return ranked
}

// overlookedWin returns the win that a mistake allowed or, if it allowed none, the win that it missed.
func overlookedWin(m solver.Mistake) solver.Value {
	if m.After == solver.Loss {
		return m.Allowed.Value
	}
	return m.Missed
}

// inOrderOfPlay puts a wrong swap before the move that follows it, which has the same number.
func inOrderOfPlay(mistakes []solver.Mistake) []solver.Mistake {
	return slices.SortedFunc(slices.Values(mistakes), func(a, b solver.Mistake) int {
		return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(b.Kind, a.Kind))
	})
}

// mistakes lists those that are shown, and counts those that are left out.
func (v Voice) mistakes(g game.Game, shown []solver.Mistake, leftOut int) string {
	var lines []string
	for _, m := range inOrderOfPlay(shown) {
		lines = append(lines, "- "+v.mistakeTitle(g, m), "  "+v.allowed(m)+" "+v.betterChoice(m))
	}
	switch {
	case leftOut > 0:
		lines = append(lines, "- "+v.Count("review.left_out", leftOut, nil))
	case len(shown) == 0 && g.Board.Len() > g.Preset:
		lines = append(lines, v.Text("review.flawless"))
	}
	return join("\n", lines...)
}

func (v Voice) mistakeTitle(g game.Game, m solver.Mistake) string {
	mark := m.Mark
	if g.Swapped && (m.Number == 1 || m.Kind == solver.WrongSwap) { // The players have exchanged marks since.
		mark = mark.Opponent()
	}
	args := locale.Args{"Number": strconv.Itoa(m.Number), "Cell": m.Cell.String(), "User": v.mentionOf(g.Player(mark))}
	if m.Kind == solver.WrongSwap {
		return v.Fill("review.wrong_swap", args)
	}
	return v.Fill("review.move", args)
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
		return v.Fill("review.missed_draw", locale.Args{"Cells": v.anyOf(cells[:min(len(cells), maxDrawingCells)])})
	case moves == 1:
		return v.Fill("review.missed_win_now", better)
	default:
		return v.Count("review.missed_win_later", moves, better)
	}
}

// retryButtons offers to play again from just before each of the first few mistakes in ranked.
func (v Voice) retryButtons(g game.Game, ranked []solver.Mistake) reply.Component {
	var buttons []reply.Component
	for _, m := range inOrderOfPlay(ranked[:min(len(ranked), maxRetryButtons)]) {
		verb, name := Retry, v.Fill("button.retry_move", locale.Args{"Number": strconv.Itoa(m.Number)})
		switch {
		case len(ranked) == 1:
			name = v.Text("button.retry")
		case m.Kind == solver.WrongSwap:
			name = v.Text("button.retry_swap")
		}
		if swapWasOpen(g, m) {
			verb = RetryWithSwap
		}
		buttons = append(buttons, button(name, discordgo.PrimaryButton, on(g, verb).with(m.Number-1)))
	}
	return row(buttons...)
}

// swapWasOpen reports whether the choice about the swap had still to be made at the time of a mistake.
func swapWasOpen(g game.Game, m solver.Mistake) bool {
	return g.Chosen.Swap && (m.Number == 1 || m.Number == 2 && (!g.Swapped || m.Kind == solver.WrongSwap))
}
