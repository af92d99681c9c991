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

// messageValidator checks one message against Discord's limits.
type messageValidator struct {
	problems
	world      *world
	components int
	text       int
	ids        []int
	customIDs  []string
	shown      []string // The attachments that components name.
}

func (v *messageValidator) message(m Message) {
	if m.V2() {
		v.require(m.Content == "", "content", "is not allowed with Components V2")
		v.children("components", m.Components, ActionRow, Section, TextDisplay, MediaGallery, Separator, Container)
		v.require(v.components <= maxComponents, "components", "%d components are more than %d", v.components, maxComponents)
		v.require(v.text <= maxV2Text, "components", "%d characters of text are more than %d", v.text, maxV2Text)
	} else {
		v.length("content", m.Content, 0, maxContent)
		v.count("components", len(m.Components), 0, 5)
		v.children("components", m.Components, ActionRow)
	}
	v.count("attachments", len(m.Attachments), 0, 10)
	for i, a := range m.Attachments {
		v.length(index("attachments", i)+".description", a.Description, 0, maxAltText)
		v.require(!m.V2() || slices.Contains(v.shown, a.Filename), index("attachments", i), "is hidden, as no component names it")
	}
	for _, name := range v.shown {
		v.require(slices.ContainsFunc(m.Attachments, func(a Attachment) bool { return a.Filename == name }), "components", "no attachment is named %q", name)
	}
}

func (v *messageValidator) children(path string, components []Component, allowed ...ComponentType) {
	for i, c := range components {
		v.component(index(path, i), c, allowed...)
	}
}

func (v *messageValidator) component(path string, c Component, allowed ...ComponentType) {
	v.components++
	v.require(slices.Contains(allowed, c.Type), path+".type", "must be one of %v, not %d", allowed, c.Type)
	v.require(c.ID == 0 || !slices.Contains(v.ids, c.ID), path+".id", "%d is used twice", c.ID)
	v.require(0 <= c.ID && c.ID <= math.MaxInt32, path+".id", "must be between 0 and %d", math.MaxInt32)
	v.ids = append(v.ids, c.ID)

	inside := path + ".components"
	switch c.Type {
	case ActionRow:
		v.count(inside, len(c.Components), 1, 5)
		v.children(inside, c.Components, Button, SelectMenu, UserMenu)
		hasMenu := slices.ContainsFunc(c.Components, Component.IsMenu)
		v.require(!hasMenu || len(c.Components) == 1, inside, "a select menu must be alone in its row")
	case Container:
		v.count(inside, len(c.Components), 1, maxComponents)
		v.children(inside, c.Components, ActionRow, Section, TextDisplay, MediaGallery, Separator)
	case Section:
		v.count(inside, len(c.Components), 1, 3)
		v.children(inside, c.Components, TextDisplay)
		if v.require(c.Accessory != nil, path+".accessory", "is required"); c.Accessory != nil {
			v.component(path+".accessory", *c.Accessory, Button, Thumbnail)
		}
	case TextDisplay:
		v.length(path+".content", strings.TrimSpace(c.Content), 1, maxV2Text)
		v.text += utf8.RuneCountInString(c.Content)
	case MediaGallery:
		v.gallery(path+".items", c.Items)
	case Button:
		v.button(path, c)
	case SelectMenu, UserMenu:
		v.menu(path, c)
	case Separator, Thumbnail:
	}
}

func (v *messageValidator) gallery(path string, items []GalleryItem) {
	v.count(path, len(items), 1, 10)
	for i, item := range items {
		v.length(index(path, i)+".description", item.Description, 0, maxAltText)
		if name, ok := strings.CutPrefix(item.Media.URL, "attachment://"); ok {
			v.shown = append(v.shown, name)
		}
	}
}

func (v *messageValidator) button(path string, b Component) {
	v.require(Blurple <= b.Style && b.Style <= Link, path+".style", "%d is unknown", b.Style)
	v.length(path+".label", b.Label, 0, 80)
	v.require(strings.TrimSpace(b.Label) != "" || b.Emoji != nil, path+".label", "a button needs a label or an emoji")
	v.emoji(path, b.Emoji)
	v.require(b.URL == "" || b.CustomID == "", path, "cannot have both a url and a custom_id")
	if b.Style == Link {
		v.length(path+".url", b.URL, 1, 512)
		scheme, _, _ := strings.Cut(b.URL, "://")
		v.require(slices.Contains([]string{"http", "https", "discord"}, scheme), path+".url", "must be an http, https or discord address")
		return
	}
	v.customID(path, b.CustomID)
}

func (v *messageValidator) emoji(path string, e *Emoji) {
	v.require(e == nil || v.world.usable(*e), path+".emoji", "Invalid emoji %v", e)
}

func (v *messageValidator) customID(path, id string) {
	v.length(path+".custom_id", id, 1, 100)
	v.require(!slices.Contains(v.customIDs, id), path+".custom_id", "%q is used twice", id)
	v.customIDs = append(v.customIDs, id)
}
