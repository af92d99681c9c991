package reply

import "github.com/bwmarrin/discordgo"

// Message is the body of a message or of an edit. It has its own JSON form,
// because discordgo's types cannot flag an edit as Components V2, give a picture
// alt text, or leave out the keys that V2 forbids.
type Message struct {
	Flags   discordgo.MessageFlags `json:"flags,omitempty"`
	Content string                 `json:"content,omitempty"`
	// In an edit, a nil list keeps what the message has, and an empty one removes it.
	Components  []Component  `json:"components,omitzero"`
	Attachments []Attachment `json:"attachments,omitzero"`
	Pings       Pings        `json:"allowed_mentions"`
}

// Pings lists the ids of the only users and roles whom a message may notify.
type Pings struct {
	Parse none     `json:"parse"`
	Users []string `json:"users,omitempty"`
	Roles []string `json:"roles,omitempty"`
}

// none is a list that is always empty, and never null.
type none = [0]string

// Component is a text display, an action row, a button or a menu.
type Component struct {
	Type       discordgo.ComponentType `json:"type"`
	Content    string                  `json:"content,omitempty"`
	Components []Component             `json:"components,omitempty"`
	Style      discordgo.ButtonStyle   `json:"style,omitempty"`
	Label      string                  `json:"label,omitempty"`
	Emoji      *Emoji                  `json:"emoji,omitempty"`
	CustomID   string                  `json:"custom_id,omitempty"`
	Disabled   bool                    `json:"disabled,omitempty"`
	// URL is where a link button leads. Such a button has no CustomID.
	URL string `json:"url,omitempty"`
	// Accessory is the button beside a section's text.
	Accessory *Component `json:"accessory,omitempty"`
	// ID is an optional number that Discord stores with the component.
	ID int32 `json:"id,omitempty"`
	// Options are a menu's entries, and Placeholder is what it shows while none is selected.
	Options     []MenuOption `json:"options,omitempty"`
	Placeholder string       `json:"placeholder,omitempty"`
}

// MenuOption is one entry of a menu.
type MenuOption struct {
	Label    string `json:"label"`
	Value    string `json:"value"`
	Selected bool   `json:"default,omitempty"`
}

// Emoji is a Unicode emoji by its Name alone, or a server's own with its ID.
type Emoji struct {
	ID       string `json:"id,omitempty"`
	Name     string `json:"name"`
	Animated bool   `json:"animated,omitempty"`
}

// Attachment is a PNG picture. ID is its index among the message's attachments.
type Attachment struct {
	ID          int    `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description"`
	PNG         []byte `json:"-"`
}
