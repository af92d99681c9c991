package demo

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"tttbot/internal/fakediscord"
)

var errGone = errors.New("that message is gone")

// input is what the page says about something that the user did.
type input struct {
	Text    string `json:"text"`    // A command line, or the name of a context menu's command.
	Message string `json:"message"` // An id.
	Button  string `json:"button"`  // A custom id.
}

// action answers once the bot has, with the reason if the user's action came to nothing.
func (r *room) action(act func(context.Context, seat, input) error) http.HandlerFunc {
	return r.seated(func(w http.ResponseWriter, req *http.Request, s seat) {
		var in input
		if err := json.NewDecoder(req.Body).Decode(&in); err != nil {
			http.Error(w, "the request is malformed or too long", http.StatusBadRequest)
		} else if err := act(req.Context(), s, in); err != nil {
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		}
	})
}

func runCommand(ctx context.Context, s seat, in input) error {
	_, err := s.Slash(in.Text).Response(ctx)
	return err
}

func pickFromMenu(ctx context.Context, s seat, in input) error {
	_, err := s.UserCommand(in.Text, s.other).Response(ctx)
	return err
}

// click passes on the button as the page showed it, even if the message has changed since.
func click(ctx context.Context, s seat, in input) error {
	m, ok := s.message(in.Message)
	if !ok {
		return errGone
	}
	_, err := s.Press(m, fakediscord.Component{CustomID: in.Button}).Response(ctx)
	return err
}

func (r *room) dismiss(_ context.Context, s seat, in input) error {
	m, ok := s.message(in.Message)
	if !ok || !m.Ephemeral() {
		return errGone
	}
	r.discord.DeleteMessage(m.ID)
	return nil
}
