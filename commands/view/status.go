package view

import (
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

func (v Voice) turn(g game.Game) reply.Component {
	args := locale.Args{"User": mention(g.Mover()), "Mark": g.Board.Position().Turn().String()}
	if g.ComputerToMove() {
		return text(v.Fill("board.thinking", args), small(v.lastMove(g)))
	}
	deadline := v.Fill("board.deadline", locale.Args{"When": countdown(g.Deadline)})
	return text(v.Fill("board.turn", args), v.offer(g, "board.draw_offered"), small(v.lastMove(g), deadline, v.series(g)))
}

func (v Voice) verdict(g game.Game) reply.Component {
	return text(heading(v.result(g)), v.offer(g, "board.rematch_offered"), small(v.lastMove(g), v.series(g)))
}

var results = map[game.Ending]locale.Key{
	game.Completed: "result.completed",
	game.Blocked:   "result.blocked",
	game.Agreed:    "result.agreed",
	game.Resigned:  "result.resigned",
	game.TimedOut:  "result.timed_out",
	game.CalledOff: "result.called_off",
	game.Stopped:   "result.stopped",
}

// result says how a game ended, in the same words on the board, in the history and in a review.
func (v Voice) result(g game.Game) string {
	var winning []string
	for c := range g.Board.Position().WinningCells().All() {
		winning = append(winning, c.String())
	}
	return v.Fill(results[g.Ending], locale.Args{"Winner": v.name(g.Player(g.Winner)), "Cells": join(" ", winning...)})
}

func (v Voice) lastMove(g game.Game) string {
	moves := g.Board.Moves()
	if len(moves) == 0 {
		return ""
	}
	last := moves[len(moves)-1]
	return v.Fill("board.last_move", locale.Args{"Mark": g.Board.Position().Grid().At(last).String(), "Cell": last.String()})
}

func (v Voice) offer(g game.Game, key locale.Key) string {
	if g.Offer == board.Empty {
		return ""
	}
	return v.Fill(key, locale.Args{"User": mention(g.Player(g.Offer))})
}

func (v Voice) series(g game.Game) string {
	if g.Earlier.Games == 0 {
		return ""
	}
	score := g.Score()
	return v.Fill("board.series", locale.Args{
		"Number": strconv.Itoa(g.Earlier.Games + 1),
		"Score":  fmt.Sprintf("%s %d–%d %s", v.name(g.Challenger), score.ChallengerWins, score.OpponentWins, v.name(g.Opponent)),
	})
}

// controls puts Resign first: furthest from a right thumb, and never wrapped to the bottom.
func (v Voice) controls(g game.Game) reply.Component {
	second := button(v.Text("button.offer_draw"), discordgo.SecondaryButton, on(g, Draw))
	second.Disabled = !g.BothMoved()
	switch {
	case g.AgainstComputer():
		second = button(v.Text("button.undo"), discordgo.SecondaryButton, on(g, Undo))
		second.Disabled = !g.CanUndo()
	case g.Offer != board.Empty:
		second = button(v.Text("button.accept_draw"), discordgo.PrimaryButton, on(g, Draw))
	}
	buttons := []reply.Component{button(v.Text("button.resign"), discordgo.SecondaryButton, on(g, AskResign)), second}
	if g.Hints {
		buttons = append(buttons, button(v.Text("button.hint"), discordgo.SecondaryButton, on(g, Hint)))
	}
	return row(buttons...)
}

func (v Voice) afterGame(g game.Game) reply.Component {
	review := button(v.Text("button.review"), discordgo.SecondaryButton, on(g, Review))
	if !g.CanRematch() {
		return row(review)
	}
	return row(button(v.Text("button.rematch"), discordgo.PrimaryButton, on(g, Rematch)), review)
}
