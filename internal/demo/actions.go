package demo

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"tttbot/internal/fakediscord"
)

var errGone = errors.New("that message is gone")

// input is what the page says about something that the user did.
type input struct {
	Text     string                    `json:"text"`    // A command line, a context menu's command, or a locale.
	Message  string                    `json:"message"` // An id.
	Button   string                    `json:"button"`  // A custom id.
	Menu     string                    `json:"menu"`    // A custom id.
	MenuType fakediscord.ComponentType `json:"menuType"`
	Values   []string                  `json:"values"` // What was chosen in the menu.
}

// action makes the handler for something that a user does. It answers when the bot has
// responded, or with the reason why the action failed.
func (d *site) action(act func(context.Context, seat, input) error) http.HandlerFunc {
	return d.withSeat(func(w http.ResponseWriter, req *http.Request, s seat) {
		var in input
		if err := json.NewDecoder(req.Body).Decode(&in); err != nil {
			http.Error(w, "the request is malformed or too long", http.StatusBadRequest)
		} else if asked := req.URL.Query().Get("channel"); asked != "" && asked != s.Channel.ID {
			http.Error(w, "that thread is gone", http.StatusUnprocessableEntity)
		} else if err := act(req.Context(), s, in); err != nil {
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		}
	})
}

func runSuggestion(ctx context.Context, s seat, in input) error {
	in.Text = strings.ReplaceAll(in.Text, "{soon}", time.Now().UTC().Add(2*time.Minute).Format("Mon 15:04"))
	return runCommand(ctx, s, in)
}

func runCommand(ctx context.Context, s seat, in input) error {
	_, err := s.Slash(in.Text).Response(ctx)
	return err
}

func runUserCommand(ctx context.Context, s seat, in input) error {
	_, err := s.UserCommand(in.Text, s.partner).Response(ctx)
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

func choose(ctx context.Context, s seat, in input) error {
	m, ok := s.message(in.Message)
	if !ok {
		return errGone
	}
	_, err := s.Select(m, fakediscord.Component{Type: in.MenuType, CustomID: in.Menu}, in.Values...).Response(ctx)
	return err
}

func (d *site) setLanguage(_ context.Context, s seat, in input) error {
	if !slices.Contains(languages(s.Commands()), in.Text) {
		return fmt.Errorf("the bot does not speak %q", in.Text)
	}
	s.User.Locale = in.Text
	d.discord.UpdateUser(s.User)
	return nil
}

func (d *site) dismiss(_ context.Context, s seat, in input) error {
	m, ok := s.message(in.Message)
	if !ok || !m.Ephemeral() {
		return errGone
	}
	d.discord.DeleteMessage(m.ID)
	return nil
}
