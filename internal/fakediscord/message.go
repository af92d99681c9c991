package fakediscord

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"
)

// Flags are a message's flags.
type Flags int

const (
	flagNoEmbeds  Flags = 1 << 2
	flagHasThread Flags = 1 << 5
	flagEphemeral Flags = 1 << 6
	flagLoading   Flags = 1 << 7
	flagSilent    Flags = 1 << 12
	flagV2        Flags = 1 << 15
)

// Message is a snapshot of a message. Later edits do not change it.
type Message struct {
	ID            string
	Channel       Channel
	Author        User // The bot, unless the message comes from [Client.Say].
	Created       time.Time
	Flags         Flags
	Content       string
	Components    []Component
	Attachments   []Attachment
	Invoker       User     // Whose interaction made it. Nobody else sees it, if it is ephemeral.
	Command       string   // What they ran, such as "/poll start"; empty for a click.
	InteractionID string   // Of that interaction; empty if the bot's token posted it.
	Pings         []string // The ids of the users and roles that its arrival notified, or "everyone".
	Edits         int
}

// Attachment is an uploaded file.
type Attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"` // The alt text.
	Data        []byte `json:"-"`
}

// Ephemeral reports whether only the Invoker sees the message.
func (m Message) Ephemeral() bool { return m.Flags&flagEphemeral != 0 }

// Thinking reports whether the message is a deferral that has not been filled in yet.
func (m Message) Thinking() bool { return m.Flags&flagLoading != 0 }

// V2 reports whether the message is laid out by Components V2.
func (m Message) V2() bool { return m.Flags&flagV2 != 0 }

// Text is the message's content, or its text displays joined by line breaks.
func (m Message) Text() string {
	var texts []string
	for c := range m.each(TextDisplay) {
		texts = append(texts, c.Content)
	}
	return m.Content + strings.Join(texts, "\n")
}

// Rows lists the buttons, or the menu, of each action row.
func (m Message) Rows() [][]Component {
	var rows [][]Component
	for c := range m.each(ActionRow) {
		rows = append(rows, c.Components)
	}
	return rows
}

// Button finds the first button with a label.
func (m Message) Button(label string) (Component, bool) {
	for c := range m.each(Button) {
		if c.Label == label {
			return c, true
		}
	}
	return Component{}, false
}

// String is the text, then a line for each section's button, row and attachment. A button reads
// [label], or (label) if it is disabled, and a menu reads [chosen option ▾].
func (m Message) String() string {
	lines := []string{m.Text()}
	for holder := range m.each(Section, ActionRow) {
		row := holder.Components
		if holder.Type == Section {
			row = []Component{*holder.Accessory}
		}
		faces := make([]string, len(row))
		for i, button := range row {
			face := button.Label
			if button.IsMenu() {
				face = button.menuFace()
			} else if button.Emoji != nil {
				face = strings.TrimSpace(button.Emoji.String() + " " + face)
			}
			if faces[i] = "[" + face + "]"; button.Disabled {
				faces[i] = "(" + face + ")"
			}
		}
		lines = append(lines, strings.Join(faces, " "))
	}
	for _, a := range m.Attachments {
		lines = append(lines, a.Filename+": "+a.Description)
	}
	return strings.Join(lines, "\n")
}

// each yields the components of some types, at any depth, in reading order.
func (m Message) each(kinds ...ComponentType) iter.Seq[Component] {
	return func(yield func(Component) bool) {
		walk(m.Components, func(c *Component) bool { return !slices.Contains(kinds, c.Type) || yield(*c) })
	}
}

// Message returns a message as it is now, unless it has been deleted.
func (s *Server) Message(id string) (Message, bool) {
	defer s.lock()()
	m, ok := s.messages.values[id]
	return m, ok
}

// WaitMessage returns a message once it satisfies done.
func (s *Server) WaitMessage(ctx context.Context, id string, done func(Message) bool) (Message, error) {
	var m Message
	err := s.Wait(ctx, func() (exists bool) {
		m, exists = s.Message(id)
		return exists && done(m)
	})
	if err != nil {
		return m, fmt.Errorf("wait for a change to %q: %w", m, err)
	}
	return m, nil
}

// DeleteMessage deletes a message as a moderator would, or dismisses an ephemeral one.
func (s *Server) DeleteMessage(id string) {
	defer s.lockForChange()()
	s.remove(id)
}
