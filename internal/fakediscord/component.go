package fakediscord

import "slices"

// ComponentType is the kind of a [Component].
type ComponentType int

// The components that the fake knows.
const (
	ActionRow    ComponentType = 1
	Button       ComponentType = 2
	SelectMenu   ComponentType = 3
	UserMenu     ComponentType = 5
	Section      ComponentType = 9
	TextDisplay  ComponentType = 10
	Thumbnail    ComponentType = 11
	MediaGallery ComponentType = 12
	Separator    ComponentType = 14
	Container    ComponentType = 17
)

// ButtonStyle is a button's colour.
type ButtonStyle int

// The styles of button.
const (
	Blurple ButtonStyle = iota + 1
	Grey
	Green
	Red
	Link
)

// Component is any part of a message's layout.
type Component struct {
	Type       ComponentType `json:"type"`
	ID         int           `json:"id,omitempty"`
	Content    string        `json:"content,omitempty"`
	Components []Component   `json:"components,omitempty"`
	Accessory  *Component    `json:"accessory,omitempty"`
	Items      []GalleryItem `json:"items,omitempty"`
	Style      ButtonStyle   `json:"style,omitempty"`
	Label      string        `json:"label,omitempty"`
	Emoji      *Emoji        `json:"emoji,omitempty"`
	CustomID   string        `json:"custom_id,omitempty"`
	URL        string        `json:"url,omitempty"`
	Disabled   bool          `json:"disabled,omitempty"`

	AccentColor *int `json:"accent_color,omitempty"` // Of a container.

	// Of a select menu.
	Options     []MenuOption `json:"options,omitempty"`
	Placeholder string       `json:"placeholder,omitempty"`
	MinValues   *int         `json:"min_values,omitempty"`
	MaxValues   *int         `json:"max_values,omitempty"`
}

// IsMenu reports whether the component is a select menu of either kind.
func (c Component) IsMenu() bool { return c.Type == SelectMenu || c.Type == UserMenu }

// GalleryItem is a picture in a media gallery.
type GalleryItem struct {
	Media struct {
		URL string `json:"url"`
	} `json:"media"`
	Description string `json:"description,omitempty"`
}

// walk visits components at any depth, in reading order, until visit returns false.
func walk(components []Component, visit func(*Component) bool) bool {
	for i := range components {
		c := &components[i]
		if !visit(c) || !walk(c.Components, visit) || c.Accessory != nil && !visit(c.Accessory) {
			return false
		}
	}
	return true
}

// numberComponents gives each component that has no id the lowest one that is free.
func numberComponents(components []Component, taken []int) {
	last := 0
	walk(components, func(c *Component) bool {
		for c.ID == 0 {
			if last++; !slices.Contains(taken, last) {
				c.ID = last
			}
		}
		return true
	})
}
