// Package gui is the graphical game: an embedded page, and the game that it shows.
//
// The server holds the one game, so every tab shows the same one and a reload
// loses nothing. Each action names the version of the game that its page was
// showing, and is refused if the game has changed since.
package gui

import (
	"context"
	"crypto/rand"
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"tttbot/internal/local/localgame"
	"tttbot/internal/plumbing/doubletap"
)

//go:embed page
var files embed.FS

var (
	errChanged   = errors.New("nothing was done, because the game had changed in another tab. This is the game now")
	errRestarted = errors.New("nothing was done, because tttbot gui was restarted. This is the game now")
	errNoVersion = errors.New("this page is out of date: reload it")
)

// version identifies one state of the game, even across restarts.
type version struct {
	Run      string `json:"run"`      // Random, and new each time that the program starts.
	Revision int    `json:"revision"` // Raised by each action that changes the game.
}

// check says why a request was not made from this version, or returns nil.
func (v version) check(r *http.Request) error {
	switch {
	case r.FormValue("run") == "":
		return errNoVersion
	case r.FormValue("run") != v.Run:
		return errRestarted
	case r.FormValue("revision") != strconv.Itoa(v.Revision):
		return errChanged
	}
	return nil
}

type server struct {
	mu         sync.Mutex
	game       localgame.Game
	version    version
	lastChange string // The notice of the latest change, for the tabs that did not make it.
}

// New returns the page for game. If it is the computer's turn, it moves first.
// The handler does not check who is asking, so serve it with package loopback.
func New(ctx context.Context, game localgame.Game) (http.Handler, error) {
	page, err := fs.Sub(files, "page")
	if err != nil {
		return nil, err
	}
	computersMove, err := game.PlayComputer(ctx)
	if err != nil {
		return nil, err
	}
	s := &server{game: game, version: version{Run: rand.Text()}, lastChange: joinSentences(game.Sides(), computersMove)}

	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	doubletap.Register(mux)
	mux.HandleFunc("GET /choices", func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, listChoices()) })
	mux.HandleFunc("GET /game", func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, s.current()) })
	for name, act := range map[string]action{
		"move":     {run: move, changesGame: true},
		"undo":     {run: undo, changesGame: true},
		"new":      {run: newGame, changesGame: true},
		"opponent": {run: changeOpponent, changesGame: true},
		"load":     {run: load, changesGame: true},
		"save":     {run: save},
		"hint":     {run: hint},
	} {
		mux.HandleFunc("POST /"+name, func(w http.ResponseWriter, r *http.Request) { writeJSON(w, s.apply(act, r)) })
	}
	return mux, nil
}

func writeJSON[T any](w http.ResponseWriter, value T) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // This fails only if the tab has closed.
}

func (s *server) current() view {
	s.mu.Lock()
	defer s.mu.Unlock()
	return render(&s.game, s.version, message{Notice: s.lastChange})
}

// apply runs an action, and returns the game with what became of the action.
func (s *server) apply(act action, r *http.Request) view {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.version.check(r); err != nil {
		return render(&s.game, s.version, message{Notice: localgame.Sentence(err), Problem: true, Outdated: true})
	}
	result, err := s.try(act, r)
	if err != nil {
		result = message{Notice: localgame.Sentence(err), Problem: true}
	}
	return render(&s.game, s.version, result)
}

// try runs an action and the computer's answer on a copy of the game, and keeps
// the copy only if both succeed and the action has no question to ask first.
func (s *server) try(act action, r *http.Request) (message, error) {
	next := s.game
	result, err := act.run(&next, r)
	if err != nil || result.Question != nil {
		return result, err
	}
	computersMove, err := next.PlayComputer(r.Context())
	if err != nil {
		return message{}, err
	}
	result.Notice = joinSentences(result.Notice, computersMove)
	if act.changesGame {
		s.version.Revision++
		s.lastChange = result.Notice
	}
	s.game = next
	return result, nil
}

// joinSentences joins two sentences, either of which may be "".
func joinSentences(first, second string) string { return strings.TrimSpace(first + " " + second) }
