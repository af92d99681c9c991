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

// commandCheck holds commands to Discord's limits.
type commandCheck struct {
	problems
	size int // Characters in the current command.
}

func checkCommands(commands []Command, userInstall bool) *refusal {
	var k commandCheck
	k.require(commands != nil, "body", "must be a list")
	names := map[CommandType][]string{}
	for i, c := range commands {
		path := strconv.Itoa(i)
		c.Type = cmp.Or(c.Type, SlashCommand)
		k.require(!slices.Contains(names[c.Type], c.Name), path+".name", "%q is used twice", c.Name)
		names[c.Type] = append(names[c.Type], c.Name)
		k.command(path, c)
		k.availability(path, c, userInstall)
	}
	k.count("slash_commands", len(names[SlashCommand]), 0, 100)
	k.count("user_commands", len(names[UserCommand]), 0, 15)
	k.count("message_commands", len(names[MessageCommand]), 0, 15)
	k.count("entry_point_commands", len(names[EntryPointCommand]), 0, 1)
	return k.refusal()
}

func (k *commandCheck) command(path string, c Command) {
	k.size = 0
	switch c.Type {
	case SlashCommand:
		k.naming(path, c.Naming)
		k.options(path+".options", c.Options, 0)
	case UserCommand, MessageCommand:
		k.text(path+".name", c.Name, c.Names, 32)
		k.require(c.Description == "" && len(c.Descriptions)+len(c.Options) == 0, path, "a context menu command has no description or options")
	case EntryPointCommand:
		k.text(path+".name", c.Name, c.Names, 32)
		k.require(c.Handler == 1 || c.Handler == 2, path+".handler", "must be 1 or 2")
	default:
		k.require(false, path+".type", "%d is unknown", c.Type)
	}
	k.require(k.size <= maxCommandSize, path, "has %d characters, over %d", k.size, maxCommandSize)
}

func (k *commandCheck) availability(path string, c Command, userInstall bool) {
	for _, install := range c.IntegrationTypes {
		k.require(install == guildInstalled || install == userInstalled && userInstall, path+".integration_types", "%d is not enabled for the application", install)
	}
	for _, context := range c.Contexts {
		k.require(inGuild <= context && context <= inPrivateChannel, path+".contexts", "%d is unknown", context)
	}
	if c.Permissions != nil {
		_, err := strconv.ParseUint(*c.Permissions, 10, 64)
		k.require(err == nil, path+".default_member_permissions", "must be a decimal number")
	}
}

// options checks the options of a command (parent 0), a group or a subcommand.
func (k *commandCheck) options(path string, options []Option, parent OptionType) {
	k.count(path, len(options), 0, maxOptions)
	for i, o := range options {
		path := index(path, i)
		k.naming(path, o.Naming)
		k.require(o.Type >= Subcommand && o.Type <= 11, path+".type", "%d is unknown", o.Type)
		k.require(o.nests() == options[0].nests(), path+".type", "subcommands and parameters cannot be siblings")
		k.require(parent != SubcommandGroup || o.Type == Subcommand, path+".type", "a group holds only subcommands")
		k.require(parent != Subcommand || !o.nests(), path+".type", "a subcommand holds only parameters")
		k.require(o.nests() || len(o.Options) == 0, path+".options", "a parameter has no options")
		k.require(!o.Required || i == 0 || options[i-1].Required, path+".required", "required options must come first")
		k.require(!o.Autocomplete || len(o.Choices) == 0, path+".autocomplete", "cannot go with choices")
		for _, sibling := range options[:i] {
			k.require(!o.clashes(sibling.Naming) && !sibling.clashes(o.Naming), path+".name", "%q or a translation of it is used twice", o.Name)
		}
		k.choices(path+".choices", o.Choices, o.Type)
		k.options(path+".options", o.Options, o.Type)
	}
}

func (n Naming) clashes(sibling Naming) bool {
	for locale, name := range n.Names {
		if name == sibling.Name || name == sibling.Names[locale] {
			return true
		}
	}
	return n.Name == sibling.Name
}

func (k *commandCheck) choices(path string, choices []Choice, of OptionType) {
	k.count(path, len(choices), 0, maxChoices)
	for i, c := range choices {
		path := index(path, i)
		k.text(path+".name", c.Name, c.Names, 100)
		k.text(path+".value", c.Text(), nil, 100)
		k.require(strings.HasPrefix(string(c.Value), `"`) == (of == StringOption), path+".value", "is not of the option's type")
	}
}

func (k *commandCheck) naming(path string, n Naming) {
	k.text(path+".name", n.Name, n.Names, 32)
	k.text(path+".description", n.Description, n.Descriptions, 100)
	for _, name := range append(slices.Collect(maps.Values(n.Names)), n.Name) {
		k.require(name == strings.ToLower(name) && !strings.ContainsFunc(name, barredFromNames), path+".name", "%q must be lower case, without spaces or symbols", name)
	}
}

func barredFromNames(r rune) bool {
	return !unicode.In(r, unicode.L, unicode.N, unicode.Devanagari, unicode.Thai) && !strings.ContainsRune("-_'", r)
}

// text checks a field and its translations, and counts the longest toward the command's size.
func (k *commandCheck) text(path, text string, translations map[string]string, most int) {
	k.length(path, text, 1, most)
	longest := utf8.RuneCountInString(text)
	for locale, translation := range translations {
		path := path + "_localizations." + locale
		k.require(slices.Contains(strings.Fields(locales), locale), path, "is not one of Discord's locales")
		k.length(path, translation, 1, most)
		longest = max(longest, utf8.RuneCountInString(translation))
	}
	k.size += longest
}
