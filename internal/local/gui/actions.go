package gui

import (
	"errors"
	"fmt"
	"net/http"

	"tttbot/board"
	"tttbot/internal/local/localgame"
	"tttbot/internal/local/savefile"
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
	advice := fmt.Sprintf("Hint: %s %s.", best.Cell, best.Reason)
	return message{Notice: joinSentences(advice, best.Details), Hint: best.Cell.String()}, nil
}

func newGame(g *localgame.Game, r *http.Request) (message, error) {
	next, err := setup{Variant: r.FormValue("variant"), Level: r.FormValue("level"), Side: r.FormValue("side")}.start()
	if err != nil {
		return message{}, err
	}
	if g.Unsaved() && !confirmed(r) {
		return ask("This game is not saved. Start a new game anyway?", "Keep playing", "Start a new game"), nil
	}
	*g = next
	return message{Notice: joinSentences("New game.", g.Sides())}, nil
}

func save(g *localgame.Game, r *http.Request) (message, error) {
	if g.SaveWouldReplaceOther(savefile.Default) && !confirmed(r) {
		return ask(savefile.Default+" holds something other than this game. Replace it?", "Keep the file", "Replace it"), nil
	}
	saved, err := g.Save(savefile.Default)
	return message{Notice: saved}, err
}

func load(g *localgame.Game, r *http.Request) (message, error) {
	next := *g
	loaded, err := next.Load(savefile.Default)
	if err != nil {
		return message{}, err
	}
	if g.Unsaved() && next.Position != g.Position && !confirmed(r) {
		return ask("This game is not saved. Load "+savefile.Default+" anyway?", "Keep playing", "Load"), nil
	}
	*g = next
	if !g.ComputersTurn() {
		return message{Notice: loaded}, nil
	}
	// The file does not record the sides. But a game against the computer can only
	// be saved on the person's turn, so the side to move is the person's.
	g.Computer.Mark = g.Computer.Mark.Opponent()
	return message{Notice: fmt.Sprintf("%s It is %s's turn, so the sides have changed. %s", loaded, g.Position.Turn(), g.Sides())}, nil
}

func ask(text, no, yes string) message {
	return message{Question: &question{Text: text, No: no, Yes: yes}}
}
