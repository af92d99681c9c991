package commands

import (
	"github.com/bwmarrin/discordgo"

	"tttbot/internal/locale"
)

// Commands returns the [Definitions].
func (h *Handler) Commands(userInstall bool) []*discordgo.ApplicationCommand {
	return Definitions(userInstall)
}

// Definitions returns the commands to register with Discord. userInstall is whether the
// application allows users to install it: Discord refuses every command if one claims that wrongly.
func Definitions(userInstall bool) []*discordgo.ApplicationCommand {
	installs := []discordgo.ApplicationIntegrationType{discordgo.ApplicationIntegrationGuildInstall}
	contexts := []discordgo.InteractionContextType{discordgo.InteractionContextGuild, discordgo.InteractionContextBotDM}
	if userInstall {
		installs = append(installs, discordgo.ApplicationIntegrationUserInstall)
		contexts = append(contexts, discordgo.InteractionContextPrivateChannel)
	}

	texts := translations(locale.Commands())
	_, menuNames := texts.of("menu.challenge")
	all := []*discordgo.ApplicationCommand{{
		Type: discordgo.UserApplicationCommand, Name: challengeMenu, NameLocalizations: &menuNames,
		IntegrationTypes: &installs, Contexts: &contexts,
	}}
	for _, family := range table() {
		command := texts.family(family)
		command.IntegrationTypes, command.Contexts = &installs, &contexts
		if family.managers {
			command.IntegrationTypes, command.Contexts = new(installs[:1]), new(contexts[:1]) // Servers only.
			command.DefaultMemberPermissions = new(int64(discordgo.PermissionManageGuild))
		}
		all = append(all, command)
	}
	return all
}

// translations holds the commands' descriptions by locale.
type translations map[string]locale.Language

// of returns a text in English, and in every other language.
func (t translations) of(key locale.Key) (string, map[discordgo.Locale]string) {
	others := make(map[discordgo.Locale]string, len(t))
	for tag, texts := range t {
		if tag != locale.English {
			others[discordgo.Locale(tag)] = texts.Text(key)
		}
	}
	return t[locale.English].Text(key), others
}

func (t translations) family(f family) *discordgo.ApplicationCommand {
	description, translated := t.of(locale.Key(f.name))
	parent := &discordgo.ApplicationCommand{
		Type: discordgo.ChatApplicationCommand, Name: f.name, Description: description, DescriptionLocalizations: &translated,
	}
	for _, command := range f.commands {
		path := f.name + "." + command.name
		sub := t.option(path, option{name: command.name, kind: discordgo.ApplicationCommandOptionSubCommand})
		for _, option := range command.options {
			sub.Options = append(sub.Options, t.option(path+"."+option.name, option))
		}
		parent.Options = append(parent.Options, sub)
	}
	return parent
}

func (t translations) option(path string, o option) *discordgo.ApplicationCommandOption {
	wire := &discordgo.ApplicationCommandOption{Type: o.kind, Name: o.name, Required: o.required, Autocomplete: o.suggest != nil, ChannelTypes: o.channels}
	wire.Description, wire.DescriptionLocalizations = t.of(locale.Key(path))
	switch {
	case o.kind == textOption:
		wire.MaxLength = o.max
	case o.max != 0:
		wire.MinValue, wire.MaxValue = new(float64(o.min)), float64(o.max)
	}
	for _, c := range o.choices {
		choice := &discordgo.ApplicationCommandOptionChoice{Name: c.name, Value: c.value}
		if c.key != "" {
			choice.Name, choice.NameLocalizations = t.of(c.key)
		}
		wire.Choices = append(wire.Choices, choice)
	}
	if o.languages {
		for _, tag := range locale.Languages() {
			wire.Choices = append(wire.Choices, &discordgo.ApplicationCommandOptionChoice{Name: t[tag].Text("language"), Value: tag})
		}
	}
	return wire
}
