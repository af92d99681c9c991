package fakediscord

import (
	"fmt"
	"slices"
	"strings"
)

// Usage is one runnable form of a slash command: the command, with any subcommand.
type Usage struct {
	Name        string // Such as "/poll start".
	Description string // In the user's language.
	Options     []Option

	command Command
	path    []Option // The group and the subcommand, if any.
}

// Line is a slash command as someone typed it, split but not yet checked.
type Line struct {
	Usage
	Stray     string // Text between the name and the first option, which belongs to no option.
	Arguments []Argument
}

// Argument is the text typed for one option.
type Argument struct {
	Option Option
	Text   string
}

// Usages lists the slash commands that the user can run in the channel.
func (c Client) Usages() []Usage {
	defer c.server.lock()()
	return c.usages()
}

func (c Client) usages() []Usage {
	var usages []Usage
	for _, command := range c.commands() {
		if command.Type == SlashCommand {
			usages = append(usages, Usage{"/" + command.Name, command.DescriptionIn(c.User.Locale), command.Options, command, nil}.leaves(c.User.Locale)...)
		}
	}
	return usages
}

// leaves lists the subcommands of a command or group, or else the usage itself.
func (u Usage) leaves(locale string) []Usage {
	if len(u.Options) == 0 || !u.Options[0].nests() {
		return []Usage{u}
	}
	var leaves []Usage
	for _, o := range u.Options {
		leaves = append(leaves, Usage{u.Name + " " + o.Name, o.DescriptionIn(locale), o.Options, u.command, append(slices.Clip(u.path), o)}.leaves(locale)...)
	}
	return leaves
}

// Parse splits a line such as "/poll start topic:Pizza or pasta days:3". A value runs
// up to the next word that starts with an option's name and a colon. As in Discord's
// client, the first option needs no name if it is required.
func (c Client) Parse(text string) (Line, error) {
	defer c.server.lock()()
	return c.parse(text)
}

func (c Client) parse(text string) (Line, error) {
	words := strings.Fields(text)
	typed := strings.Join(words, " ")
	usage, ok := find(c.usages(), func(u Usage) bool { return strings.HasPrefix(strings.ToLower(typed)+" ", u.Name+" ") })
	if !ok {
		return Line{}, fmt.Errorf("%q is not a command on offer here", typed)
	}
	line := Line{Usage: usage}
	value := &line.Stray
	for _, word := range words[1+len(usage.path):] {
		name, rest, labelled := strings.Cut(word, ":")
		if option, ok := find(usage.Options, func(o Option) bool { return labelled && strings.EqualFold(o.Name, name) }); ok {
			line.Arguments = append(line.Arguments, Argument{Option: option})
			value, word = &line.Arguments[len(line.Arguments)-1].Text, rest
		}
		*value = strings.TrimSpace(*value + " " + word)
	}
	if line.Stray != "" && len(line.Options) > 0 && line.Options[0].Required && !line.Has(line.Options[0]) {
		line.Stray, line.Arguments = "", slices.Insert(line.Arguments, 0, Argument{line.Options[0], line.Stray})
	}
	return line, nil
}

// Has reports whether the line gives an option.
func (l Line) Has(o Option) bool {
	return slices.ContainsFunc(l.Arguments, func(a Argument) bool { return a.Option.Name == o.Name })
}
