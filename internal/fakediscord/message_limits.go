package fakediscord

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxComponents = 40
	maxV2Text     = 4000
	maxContent    = 2000
	maxAltText    = 1024
)

// messageCheck holds one message to Discord's limits.
type messageCheck struct {
	problems
	world      *world
	components int
	text       int
	ids        []int
	customIDs  []string
	shown      []string // The attachments that components name.
}

func (k *messageCheck) message(m Message) {
	if m.V2() {
		k.require(m.Content == "", "content", "is not allowed with Components V2")
		k.children("components", m.Components, ActionRow, Section, TextDisplay, MediaGallery, Separator, Container)
		k.require(k.components <= maxComponents, "components", "%d components are more than %d", k.components, maxComponents)
		k.require(k.text <= maxV2Text, "components", "%d characters of text are more than %d", k.text, maxV2Text)
	} else {
		k.length("content", m.Content, 0, maxContent)
		k.count("components", len(m.Components), 0, 5)
		k.children("components", m.Components, ActionRow)
	}
	k.count("attachments", len(m.Attachments), 0, 10)
	for i, a := range m.Attachments {
		k.length(index("attachments", i)+".description", a.Description, 0, maxAltText)
		k.require(!m.V2() || slices.Contains(k.shown, a.Filename), index("attachments", i), "is hidden, as no component names it")
	}
	for _, name := range k.shown {
		k.require(slices.ContainsFunc(m.Attachments, func(a Attachment) bool { return a.Filename == name }), "components", "no attachment is named %q", name)
	}
}

func (k *messageCheck) children(path string, components []Component, allowed ...ComponentType) {
	for i, c := range components {
		k.component(index(path, i), c, allowed...)
	}
}

func (k *messageCheck) component(path string, c Component, allowed ...ComponentType) {
	k.components++
	k.require(slices.Contains(allowed, c.Type), path+".type", "must be one of %v, not %d", allowed, c.Type)
	k.require(c.ID == 0 || !slices.Contains(k.ids, c.ID), path+".id", "%d is used twice", c.ID)
	k.require(0 <= c.ID && c.ID <= math.MaxInt32, path+".id", "must be between 0 and %d", math.MaxInt32)
	k.ids = append(k.ids, c.ID)

	inside := path + ".components"
	switch c.Type {
	case ActionRow:
		k.count(inside, len(c.Components), 1, 5)
		k.children(inside, c.Components, Button, SelectMenu)
		hasMenu := slices.ContainsFunc(c.Components, func(child Component) bool { return child.Type == SelectMenu })
		k.require(!hasMenu || len(c.Components) == 1, inside, "a select menu must be alone in its row")
	case Container:
		k.count(inside, len(c.Components), 1, maxComponents)
		k.children(inside, c.Components, ActionRow, Section, TextDisplay, MediaGallery, Separator)
	case Section:
		k.count(inside, len(c.Components), 1, 3)
		k.children(inside, c.Components, TextDisplay)
		if k.require(c.Accessory != nil, path+".accessory", "is required"); c.Accessory != nil {
			k.component(path+".accessory", *c.Accessory, Button, Thumbnail)
		}
	case TextDisplay:
		k.length(path+".content", strings.TrimSpace(c.Content), 1, maxV2Text)
		k.text += utf8.RuneCountInString(c.Content)
	case MediaGallery:
		k.gallery(path+".items", c.Items)
	case Button:
		k.button(path, c)
	case SelectMenu:
		k.menu(path, c)
	case Separator, Thumbnail:
	}
}

func (k *messageCheck) gallery(path string, items []GalleryItem) {
	k.count(path, len(items), 1, 10)
	for i, item := range items {
		k.length(index(path, i)+".description", item.Description, 0, maxAltText)
		if name, ok := strings.CutPrefix(item.Media.URL, "attachment://"); ok {
			k.shown = append(k.shown, name)
		}
	}
}

func (k *messageCheck) button(path string, b Component) {
	k.require(Blurple <= b.Style && b.Style <= Link, path+".style", "%d is unknown", b.Style)
	k.length(path+".label", b.Label, 0, 80)
	k.require(strings.TrimSpace(b.Label) != "" || b.Emoji != nil, path+".label", "a button needs a label or an emoji")
	k.emoji(path, b.Emoji)
	k.require(b.URL == "" || b.CustomID == "", path, "cannot have both a url and a custom_id")
	if b.Style == Link {
		k.length(path+".url", b.URL, 1, 512)
		return
	}
	k.customID(path, b.CustomID)
}

func (k *messageCheck) emoji(path string, e *Emoji) {
	k.require(e == nil || k.world.usable(*e), path+".emoji", "Invalid emoji %v", e)
}

func (k *messageCheck) customID(path, id string) {
	k.length(path+".custom_id", id, 1, 100)
	k.require(!slices.Contains(k.customIDs, id), path+".custom_id", "%q is used twice", id)
	k.customIDs = append(k.customIDs, id)
}
