package demo

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"tttbot/internal/fakediscord"
)

// scrollback is how many of the latest messages the page shows.
const scrollback = 100

// view is all that the page draws for one user.
type view struct {
	Channel   string            `json:"channel"`
	Bot       string            `json:"bot"`
	Seats     []seatView        `json:"seats"`
	Names     map[string]string `json:"names"` // Of users, roles and channels, by id.
	Shortcuts []shortcut        `json:"shortcuts"`
	Messages  []messageView     `json:"messages"`
}

type seatView struct {
	Name  string `json:"name"`
	Pings int    `json:"pings"`
}

// shortcut posts Text to the route Action.
type shortcut struct {
	Label  string `json:"label"`
	Detail string `json:"detail"`
	Action string `json:"action"`
	Text   string `json:"text"`
}

type messageView struct {
	ID          string                   `json:"id"`
	Created     time.Time                `json:"created"`
	Invoker     string                   `json:"invoker,omitempty"`
	Command     string                   `json:"command,omitempty"`
	Private     bool                     `json:"private,omitempty"`
	Thinking    bool                     `json:"thinking,omitempty"`
	PingsYou    bool                     `json:"pingsYou,omitempty"`
	Content     string                   `json:"content,omitempty"`
	Components  []fakediscord.Component  `json:"components,omitempty"`
	Attachments []fakediscord.Attachment `json:"attachments,omitempty"`
}

// stream sends the user's view as a server-sent event, at once and whenever it changes.
func (r *room) stream(w http.ResponseWriter, req *http.Request, s seat) {
	w.Header().Set("Content-Type", "text/event-stream")
	var sent []byte
	for {
		changed := r.discord.Changed()
		data, err := json.Marshal(r.view(s))
		if err != nil {
			return
		}
		if !bytes.Equal(data, sent) {
			sent = data
			if _, err := fmt.Fprintf(w, "data: %s\n\n", data); err != nil || http.NewResponseController(w).Flush() != nil {
				return
			}
		}
		select {
		case <-changed:
		case <-req.Context().Done():
			return
		}
	}
}

func (r *room) view(s seat) view {
	v := view{
		Channel: s.Channel.Name, Bot: r.discord.Bot().Name, Names: r.names(),
		Shortcuts: r.shortcuts(s), Messages: []messageView{},
	}
	for _, client := range r.seats {
		v.Seats = append(v.Seats, seatView{Name: client.User.Name, Pings: r.discord.Pings(client.User)})
	}
	messages := s.Messages()
	for _, m := range messages[max(0, len(messages)-scrollback):] {
		v.Messages = append(v.Messages, messageView{
			ID: m.ID, Created: m.Created, Invoker: m.Invoker.Name, Command: m.Command,
			Private: m.Ephemeral(), Thinking: m.Thinking(),
			PingsYou: m.Edits == 0 && slices.Contains(m.Pings, s.User.ID),
			Content:  m.Content, Components: m.Components, Attachments: m.Attachments,
		})
	}
	return v
}

func (r *room) names() map[string]string {
	names := map[string]string{}
	for _, u := range r.discord.Users() {
		names[u.ID] = u.Name
	}
	for _, role := range r.discord.Roles() {
		names[role.ID] = role.Name
	}
	for _, c := range r.discord.Channels() {
		names[c.ID] = c.Name
	}
	return names
}

// shortcuts are the suggestions, and then what the other user's context menu would offer.
func (r *room) shortcuts(s seat) []shortcut {
	fill := strings.NewReplacer("{other}", s.other.Name, "{bot}", r.discord.Bot().Name).Replace
	shortcuts := []shortcut{}
	for _, suggestion := range r.suggestions {
		shortcuts = append(shortcuts, shortcut{Label: fill(suggestion.Label), Detail: fill(suggestion.Detail), Action: "command", Text: fill(suggestion.Command)})
	}
	for _, command := range s.Commands() {
		if command.Type == fakediscord.UserCommand {
			shortcuts = append(shortcuts, shortcut{Label: command.Name, Detail: "From the context menu on " + s.other.Name, Action: "menu", Text: command.Name})
		}
	}
	return shortcuts
}
