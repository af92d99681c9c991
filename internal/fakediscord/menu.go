package fakediscord

import (
	"cmp"
	"fmt"
	"slices"
)

// MenuOption is one entry of a select menu.
type MenuOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       *Emoji `json:"emoji,omitempty"`
	Default     bool   `json:"default,omitempty"` // The menu shows it as chosen.
}

// Menus lists the message's select menus.
func (m Message) Menus() []Component { return slices.Collect(m.each(SelectMenu, UserMenu)) }

// menuFace is the text of a closed menu: the chosen option, or else the placeholder.
func (c Component) menuFace() string {
	chosen, _ := find(c.Options, func(o MenuOption) bool { return o.Default })
	return cmp.Or(chosen.Label, c.Placeholder) + " ▾"
}

// Choose picks the first menu option with a label, on a snapshot that may be out of date.
func (c Client) Choose(m Message, optionLabel string) *Interaction {
	for menu := range m.each(SelectMenu) {
		if option, ok := find(menu.Options, func(o MenuOption) bool { return o.Label == optionLabel }); ok {
			return c.Select(m, menu, option.Value)
		}
	}
	return c.fail(fmt.Errorf("no menu option is labelled %q in %q", optionLabel, m))
}

// ChooseUser picks someone in the message's first user menu.
func (c Client) ChooseUser(m Message, u User) *Interaction {
	for menu := range m.each(UserMenu) {
		return c.Select(m, menu, u.ID)
	}
	return c.fail(fmt.Errorf("there is no user menu in %q", m))
}

// Select sends values for a menu that need not be on the message, so a test can make up both.
// The values of a user menu are ids.
func (c Client) Select(m Message, menu Component, values ...string) *Interaction {
	data := object{"component_type": SelectMenu, "values": append([]string{}, values...)}
	if menu.Type == UserMenu {
		data["component_type"], data["resolved"] = UserMenu, c.resolveUsers(values)
	}
	return c.use(m, menu, data)
}

// resolveUsers takes the lock.
func (c Client) resolveUsers(ids []string) resolved {
	defer c.server.lock()()
	named, world := resolved{}, &c.server.world
	for _, u := range world.users {
		if slices.Contains(ids, u.ID) {
			named.addUser(u, world.isMember(u, c.Channel.Guild))
		}
	}
	return named
}

func (v *messageValidator) menu(path string, menu Component) {
	const maxMenuOptions = 25
	v.customID(path, menu.CustomID)
	v.length(path+".placeholder", menu.Placeholder, 0, 150)

	least, most := *cmp.Or(menu.MinValues, new(1)), *cmp.Or(menu.MaxValues, new(1))
	v.require(0 <= least && least <= most, path+".min_values", "must be between 0 and max_values")
	if menu.Type == UserMenu {
		v.require(len(menu.Options) == 0, path+".options", "a user menu has none")
		v.require(1 <= most && most <= maxMenuOptions, path+".max_values", "must be between 1 and %d", maxMenuOptions)
		return
	}
	v.count(path+".options", len(menu.Options), 1, maxMenuOptions)
	v.require(1 <= most && most <= len(menu.Options), path+".max_values", "must be between 1 and the number of options")

	var values []string
	chosen := 0
	for i, o := range menu.Options {
		path := index(path+".options", i)
		v.length(path+".label", o.Label, 1, 100)
		v.length(path+".value", o.Value, 1, 100)
		v.length(path+".description", o.Description, 0, 100)
		v.emoji(path, o.Emoji)
		v.require(!slices.Contains(values, o.Value), path+".value", "%q is used twice", o.Value)
		values = append(values, o.Value)
		if o.Default {
			chosen++
		}
	}
	v.require(chosen <= most, path+".options", "%d defaults are more than max_values", chosen)
}
