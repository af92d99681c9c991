package fakediscord

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Slash runs a command as it would be typed: "/poll start days:3 host:@ann in:#general".
// A choice is given by its name; a user, role or channel by its name or its mention.
func (c Client) Slash(text string) *Interaction { return c.slash(text, commandInteraction) }

// Autocomplete asks for suggestions for the line's last option, as in "/poll end topic:pi".
func (c Client) Autocomplete(text string) *Interaction { return c.slash(text, autocompleteInteraction) }

func (c Client) slash(text string, kind interactionType) *Interaction {
	defer c.server.lockForChange()()
	line, err := c.parse(text)
	if err == nil {
		err = c.checkLine(line, kind)
	}
	if err != nil {
		return c.fail(err)
	}

	i, named := &Interaction{kind: kind, command: line.Name}, resolved{}
	var options []object
	for n, a := range line.Arguments {
		option := object{"name": a.Option.Name, "type": a.Option.Type}
		if kind == autocompleteInteraction && n == len(line.Arguments)-1 {
			option["value"], option["focused"], i.focused = a.Text, true, a.Option.Type // Text, even for a number.
		} else if option["value"], err = c.value(a, named); err != nil {
			return c.fail(fmt.Errorf("%s: %w", a.Option.Name, err))
		}
		options = append(options, option)
	}
	for _, step := range slices.Backward(line.path) {
		options = []object{{"name": step.Name, "type": step.Type, "options": append([]object{}, options...)}}
	}
	data := line.command.wireData(named)
	if options != nil {
		data["options"] = options
	}
	return c.send(i, data)
}

func (c Client) checkLine(line Line, kind interactionType) error {
	if line.Stray != "" {
		return fmt.Errorf("%q is not an option of %s: write options as name:value", line.Stray, line.Name)
	}
	for n, a := range line.Arguments {
		if (Line{Arguments: line.Arguments[:n]}).Has(a.Option) {
			return fmt.Errorf("%s is given twice", a.Option.Name)
		}
		if a.Text == "" && kind == commandInteraction && !c.unchecked {
			return fmt.Errorf("%s needs a value", a.Option.Name)
		}
	}
	if kind == autocompleteInteraction {
		if n := len(line.Arguments); n == 0 || !line.Arguments[n-1].Option.Autocomplete {
			return errors.New("the line does not end in an option with autocomplete")
		}
		return nil
	}
	if missing, ok := find(line.Options, func(o Option) bool { return o.Required && !line.Has(o) }); ok && !c.unchecked {
		return fmt.Errorf("%s needs the option %s", line.Name, missing.Name)
	}
	return nil
}

// value converts an argument to what Discord sends. A user, role or channel is also added to named.
func (c Client) value(a Argument, named resolved) (any, error) {
	o := a.Option
	if choice, ok := find(o.Choices, func(choice Choice) bool { return strings.EqualFold(choice.Name, a.Text) }); ok {
		return choice.Value, nil
	} else if len(o.Choices) > 0 && !c.unchecked {
		return nil, fmt.Errorf("%q is not one of the choices", a.Text)
	}
	switch o.Type {
	case StringOption:
		least, most := max(o.MinLength, 1), cmp.Or(o.MaxLength, 6000)
		if n := utf8.RuneCountInString(a.Text); (n < least || n > most) && !c.unchecked {
			return nil, fmt.Errorf("give %d to %d characters", least, most)
		}
		return a.Text, nil
	case IntegerOption:
		return c.integer(a)
	case BooleanOption:
		if yes, err := strconv.ParseBool(a.Text); err == nil {
			return yes, nil
		}
		return nil, fmt.Errorf("%q is neither True nor False", a.Text)
	case UserOption, ChannelOption, RoleOption:
		return c.resolve(a, named)
	case Subcommand, SubcommandGroup:
	}
	return nil, fmt.Errorf("options of type %d are not modelled", o.Type)
}

func (c Client) integer(a Argument) (int64, error) {
	n, err := strconv.ParseInt(a.Text, 10, 54)
	switch least, most := a.Option.MinValue, a.Option.MaxValue; {
	case err != nil:
		return 0, fmt.Errorf("%q is not a whole number", a.Text)
	case c.unchecked:
	case least != nil && float64(n) < *least:
		return 0, fmt.Errorf("give %v or more", *least)
	case most != nil && float64(n) > *most:
		return 0, fmt.Errorf("give %v or less", *most)
	}
	return n, nil
}

// resolve finds the user, role or channel that an argument names, and returns its id.
func (c Client) resolve(a Argument, named resolved) (string, error) {
	world, kind, kinds := &c.server.world, a.Option.Type, a.Option.ChannelKinds
	is := func(id, name string) bool {
		return strings.Trim(a.Text, "<@&#>") == id || strings.EqualFold(strings.TrimLeft(a.Text, "@#"), name)
	}
	if u, ok := find(world.users, func(u User) bool { return kind == UserOption && is(u.ID, u.Name) }); ok {
		named.addUser(u, world.isMember(u, c.Channel.Guild))
		return u.ID, nil
	}
	if r, ok := find(world.rolesIn(c.Channel.Guild), func(r Role) bool {
		return kind == RoleOption && is(r.ID, strings.TrimPrefix(r.Name, "@"))
	}); ok {
		named.add("roles", r.ID, r.wire())
		return r.ID, nil
	}
	if in, ok := find(world.channels, func(in Channel) bool {
		return kind == ChannelOption && is(in.ID, in.Name) && in.Guild.ID == c.Channel.Guild.ID && (kinds == nil || slices.Contains(kinds, in.Kind))
	}); ok {
		channel := world.wireChannel(in)
		channel["permissions"], channel["app_permissions"] = c.User.permissions().String(), world.appPermissions(in).String()
		named.add("channels", in.ID, channel)
		return in.ID, nil
	}
	return "", fmt.Errorf("found no %q to choose here", a.Text)
}

// resolved holds what a command's options name, by kind and then by id.
type resolved map[string]object

func (r resolved) add(kind, id string, value object) {
	if r[kind] == nil {
		r[kind] = object{}
	}
	r[kind][id] = value
}

func (r resolved) addUser(u User, member bool) {
	r.add("users", u.ID, u.wire())
	if member {
		r.add("members", u.ID, u.wireMember())
	}
}

func (c Command) wireData(named resolved) object {
	data := object{"id": c.ID, "name": c.Name, "type": c.Type}
	if len(named) > 0 {
		data["resolved"] = named
	}
	return data
}
