package fakediscord

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	locales = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW"

	maxOptions     = 25
	maxChoices     = 25
	maxCommandSize = 8000
)

// commandValidator checks commands against Discord's limits.
type commandValidator struct {
	problems
	size int // Characters in the current command.
}

func checkCommands(commands []Command, userInstall bool) *refusal {
	var v commandValidator
	v.require(commands != nil, "body", "must be a list")
	names := map[CommandType][]string{}
	for i, c := range commands {
		path := strconv.Itoa(i)
		c.Type = cmp.Or(c.Type, SlashCommand)
		v.require(!slices.Contains(names[c.Type], c.Name), path+".name", "%q is used twice", c.Name)
		names[c.Type] = append(names[c.Type], c.Name)
		v.command(path, c)
		v.availability(path, c, userInstall)
	}
	v.count("slash_commands", len(names[SlashCommand]), 0, 100)
	v.count("user_commands", len(names[UserCommand]), 0, 15)
	v.count("message_commands", len(names[MessageCommand]), 0, 15)
	v.count("entry_point_commands", len(names[EntryPointCommand]), 0, 1)
	return v.refusal()
}

func (v *commandValidator) command(path string, c Command) {
	v.size = 0
	switch c.Type {
	case SlashCommand:
		v.naming(path, c.Naming)
		v.options(path+".options", c.Options, 0)
	case UserCommand, MessageCommand:
		v.text(path+".name", c.Name, c.Names, 32)
		v.require(c.Description == "" && len(c.Descriptions)+len(c.Options) == 0, path, "a context menu command has no description or options")
	case EntryPointCommand:
		v.text(path+".name", c.Name, c.Names, 32)
		v.require(c.Handler == 1 || c.Handler == 2, path+".handler", "must be 1 or 2")
	default:
		v.require(false, path+".type", "%d is unknown", c.Type)
	}
	v.require(v.size <= maxCommandSize, path, "has %d characters, over %d", v.size, maxCommandSize)
}

func (v *commandValidator) availability(path string, c Command, userInstall bool) {
	for _, install := range c.IntegrationTypes {
		v.require(install == guildInstalled || install == userInstalled && userInstall, path+".integration_types", "%d is not enabled for the application", install)
	}
	for _, context := range c.Contexts {
		v.require(inGuild <= context && context <= inPrivateChannel, path+".contexts", "%d is unknown", context)
	}
	if c.Permissions != nil {
		_, err := strconv.ParseUint(*c.Permissions, 10, 64)
		v.require(err == nil, path+".default_member_permissions", "must be a decimal number")
	}
}

// options checks the options of a command (parent 0), a group or a subcommand.
func (v *commandValidator) options(path string, options []Option, parent OptionType) {
	v.count(path, len(options), 0, maxOptions)
	for i, o := range options {
		path := index(path, i)
		v.naming(path, o.Naming)
		v.require(o.Type >= Subcommand && o.Type <= 11, path+".type", "%d is unknown", o.Type)
		v.require(o.nests() == options[0].nests(), path+".type", "subcommands and parameters cannot be siblings")
		v.require(parent != SubcommandGroup || o.Type == Subcommand, path+".type", "a group holds only subcommands")
		v.require(parent != Subcommand || !o.nests(), path+".type", "a subcommand holds only parameters")
		v.require(o.nests() || len(o.Options) == 0, path+".options", "a parameter has no options")
		v.require(!o.Required || i == 0 || options[i-1].Required, path+".required", "required options must come first")
		v.require(!o.Autocomplete || len(o.Choices) == 0, path+".autocomplete", "cannot go with choices")
		for _, sibling := range options[:i] {
			v.require(!o.clashes(sibling.Naming) && !sibling.clashes(o.Naming), path+".name", "%q or a translation of it is used twice", o.Name)
		}
		v.choices(path+".choices", o.Choices, o.Type)
		v.options(path+".options", o.Options, o.Type)
	}
}

// clashes reports whether the name, or a translation of it, is also a sibling's.
func (n Naming) clashes(sibling Naming) bool {
	for locale, name := range n.Names {
		if name == sibling.Name || name == sibling.Names[locale] {
			return true
		}
	}
	return n.Name == sibling.Name
}

func (v *commandValidator) choices(path string, choices []Choice, of OptionType) {
	v.count(path, len(choices), 0, maxChoices)
	for i, c := range choices {
		path := index(path, i)
		v.text(path+".name", c.Name, c.Names, 100)
		v.text(path+".value", c.Text(), nil, 100)
		v.require(strings.HasPrefix(string(c.Value), `"`) == (of == StringOption), path+".value", "is not of the option's type")
	}
}

func (v *commandValidator) naming(path string, n Naming) {
	v.text(path+".name", n.Name, n.Names, 32)
	v.text(path+".description", n.Description, n.Descriptions, 100)
	for _, name := range append(slices.Collect(maps.Values(n.Names)), n.Name) {
		v.require(name == strings.ToLower(name) && !strings.ContainsFunc(name, forbiddenInNames), path+".name", "%q must be lower case, without spaces or symbols", name)
	}
}

func forbiddenInNames(r rune) bool {
	return !unicode.In(r, unicode.L, unicode.N, unicode.Devanagari, unicode.Thai) && !strings.ContainsRune("-_'", r)
}

// text checks a field and its translations, and counts the longest toward the command's size.
func (v *commandValidator) text(path, text string, translations map[string]string, most int) {
	v.length(path, text, 1, most)
	longest := utf8.RuneCountInString(text)
	for locale, translation := range translations {
		path := path + "_localizations." + locale
		v.require(slices.Contains(strings.Fields(locales), locale), path, "is not one of Discord's locales")
		v.length(path, translation, 1, most)
		longest = max(longest, utf8.RuneCountInString(translation))
	}
	v.size += longest
}
