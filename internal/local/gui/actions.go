package gui

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"tttbot/board"
	"tttbot/internal/local/localgame"
)

// action is something that a player can do on the page.
type action struct {
	// run does it. Its error is for the players to read.
	run func(*localgame.Game, *http.Request) (message, error)
	// changesGame is set if the other tabs are out of date afterwards.
	changesGame bool
}

// confirmed reports whether the player has already answered yes to the action's question.
func confirmed(r *http.Request) bool { return r.FormValue("confirmed") == "true" }

// move plays a cell for the mark of a mouse button or, with no mark, for whoever's turn it is.
func move(g *localgame.Game, r *http.Request) (message, error) {
	cell, err := board.ParseCell(r.FormValue("cell"))
	if err != nil {
		return message{}, err
	}
	turn := g.Position.Turn()
	mark := turn
	if name := r.FormValue("mark"); name != "" {
		if mark, err = parseMark(name); err != nil {
			return message{}, err
		}
	}
	err = g.Play(mark, cell)
	if errors.Is(err, board.ErrNotYourTurn) {
		button := map[board.Mark]string{board.X: "left", board.O: "right"}[turn]
		err = fmt.Errorf("it is %s's turn: use the %s button", turn, button)
	}
	return message{}, err
}

func undo(g *localgame.Game, _ *http.Request) (message, error) {
	undone, err := g.Undo()
	return message{Notice: undone}, err
}

func hint(g *localgame.Game, r *http.Request) (message, error) {
	best, err := g.Hint(r.Context())
	if err != nil {
		return message{}, err
	}
	notice := strings.ReplaceAll("Hint: "+best.Summary, "\n", " ")
	return message{Notice: notice, Details: strings.ReplaceAll(best.Details, "\n", " "), Hint: best.Cell.String()}, nil
}

func newGame(g *localgame.Game, r *http.Request) (message, error) {
	rules, err := board.ParseRules(r.FormValue("variant"))
	if err != nil {
		return message{}, err
	}
	computer, err := parseOpponent(r)
	if err != nil {
		return message{}, err
	}
	if g.Unsaved() && !confirmed(r) {
		return ask("This game is not saved. Start a new game anyway?", "Keep playing", "Start a new game"), nil
	}
	g.Restart(rules, computer)
	return message{Notice: joinSentences("New game.", g.Sides())}, nil
}

// changeOpponent goes on with the game against another opponent.
func changeOpponent(g *localgame.Game, r *http.Request) (message, error) {
	computer, err := parseOpponent(r)
	if err != nil {
		return message{}, err
	}
	g.Computer = computer
	return message{Notice: cmp.Or(g.Sides(), "This is now a game for two.")}, nil
}

func save(g *localgame.Game, r *http.Request) (message, error) {
	if g.SaveWouldReplaceOther(g.File()) && !confirmed(r) {
		return ask(g.File()+" holds something other than this game. Replace it?", "Keep the file", "Replace it"), nil
	}
	saved, err := g.Save(g.File())
	return message{Notice: saved}, err
}

func load(g *localgame.Game, r *http.Request) (message, error) {
	next := *g
	loaded, err := next.Load(g.File())
	if err != nil {
		return message{}, err
	}
	if g.Unsaved() && next.Position != g.Position && !confirmed(r) {
		return ask("This game is not saved. Load "+g.File()+" anyway?", "Keep playing", "Load"), nil
	}
	*g = next
	if g.Computer.Mark == board.Empty && !g.Over() {
		loaded += " To go on against the computer, choose “Board and opponent”."
	}
	return message{Notice: loaded}, nil
}

func ask(text, no, yes string) message {
	return message{Question: &question{Text: text, No: no, Yes: yes}}
}
