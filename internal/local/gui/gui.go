// Package gui is the graphical game: an embedded page, and the game that it shows.
package gui

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"sync"

	"tttbot/board"
	"tttbot/internal/local/localgame"
	"tttbot/internal/local/savefile"
)

//go:embed page
var files embed.FS

// table holds the one game, so that it outlasts a reload of the page.
type table struct {
	mu   sync.Mutex
	game localgame.Game
}

// action changes a game and reports what it did. Its error is for the players to read.
type action func(*localgame.Game, *http.Request) (string, error)

// New returns the page for game, after any move that the computer owes. The
// handler does not check who is asking: serve it by package loopback.
func New(ctx context.Context, game localgame.Game) (http.Handler, error) {
	page, err := fs.Sub(files, "page")
	if err != nil {
		return nil, err
	}
	if _, err := game.Reply(ctx); err != nil {
		return nil, err
	}
	t := &table{game: game}
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.Handle("GET /game", t.handle(look))
	mux.Handle("POST /move", t.handle(move))
	mux.Handle("POST /new", t.handle(restart))
	mux.Handle("POST /save", t.handle(save))
	mux.Handle("POST /load", t.handle(load))
	return mux, nil
}

func (t *table) handle(act action) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(t.apply(act, r)) // A page that has gone needs no answer.
	})
}

// apply keeps an action together with the computer's reply, or neither.
func (t *table) apply(act action, r *http.Request) view {
	t.mu.Lock()
	defer t.mu.Unlock()
	next := t.game
	done, err := act(&next, r)
	if err != nil {
		return refusal(&t.game, err)
	}
	reply, err := next.Reply(r.Context())
	if err != nil {
		return refusal(&t.game, err)
	}
	t.game = next
	return render(&t.game, strings.TrimSpace(done+" "+reply))
}

func look(*localgame.Game, *http.Request) (string, error) { return "", nil }

func save(g *localgame.Game, _ *http.Request) (string, error) { return g.Save(savefile.Default) }

func load(g *localgame.Game, _ *http.Request) (string, error) { return g.Load(savefile.Default) }

func restart(g *localgame.Game, _ *http.Request) (string, error) {
	g.Position = board.Start(g.Position.Rules())
	return "New game.", nil
}

// move plays a cell for the mark of a mouse button or, with no mark, for whoever's turn it is.
func move(g *localgame.Game, r *http.Request) (string, error) {
	cell, err := board.ParseCell(r.FormValue("cell"))
	if err != nil {
		return "", err
	}
	turn := g.Position.Turn()
	mark, known := map[string]board.Mark{"X": board.X, "O": board.O, "": turn}[r.FormValue("mark")]
	if !known {
		return "", board.ErrNoMark
	}
	err = g.Play(mark, cell)
	if errors.Is(err, board.ErrNotYourTurn) {
		button := map[board.Mark]string{board.X: "left", board.O: "right"}[turn]
		return "", fmt.Errorf("it is %s's turn: use the %s button", turn, button)
	}
	return "", err
}
