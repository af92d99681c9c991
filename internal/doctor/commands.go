package doctor

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"tttbot/internal/discord"
)

// compareCommands fails unless Discord has exactly the commands that this version registers.
func compareCommands(registered, wanted []*discordgo.ApplicationCommand) error {
	var missing, outdated, foreign []string
	for _, want := range wanted {
		switch have := find(registered, want); {
		case have == nil:
			missing = append(missing, want.Name)
		case !reflect.DeepEqual(essentials(have), essentials(want)):
			outdated = append(outdated, want.Name)
		}
	}
	for _, have := range registered {
		if have.Type != discord.EntryPointCommand && find(wanted, have) == nil {
			foreign = append(foreign, have.Name)
		}
	}

	var findings []string
	for _, group := range []struct {
		problem string
		names   []string
	}{{"not registered", missing}, {"out of date", outdated}, {"not this version's", foreign}} {
		if group.names != nil {
			findings = append(findings, group.problem+": "+strings.Join(group.names, ", "))
		}
	}
	if findings == nil {
		return nil
	}
	return fmt.Errorf(`%s; start or restart the bot, which registers them; if that does not help, look for `+
		`"Discord refused the commands" in its log, and stop any other program that uses this token`, strings.Join(findings, "; "))
}

func find(commands []*discordgo.ApplicationCommand, like *discordgo.ApplicationCommand) *discordgo.ApplicationCommand {
	for _, c := range commands {
		if c.Name == like.Name && c.Type == like.Type {
			return c
		}
	}
	return nil
}

// essentials is a command without what Discord adds, such as its id, and with one spelling for
// what Discord may return in another: an empty list or none, a number's type, a set's order.
func essentials(c *discordgo.ApplicationCommand) discordgo.ApplicationCommand {
	return discordgo.ApplicationCommand{
		Type: c.Type, Name: c.Name, Description: c.Description, DefaultMemberPermissions: c.DefaultMemberPermissions,
		NameLocalizations:        new(nilIfEmpty(valueOf(c.NameLocalizations))),
		DescriptionLocalizations: new(nilIfEmpty(valueOf(c.DescriptionLocalizations))),
		Contexts:                 new(sorted(valueOf(c.Contexts))),
		IntegrationTypes:         new(sorted(valueOf(c.IntegrationTypes))),
		Options:                  essentialOptions(c.Options),
	}
}

func essentialOptions(options []*discordgo.ApplicationCommandOption) (essential []*discordgo.ApplicationCommandOption) {
	for _, original := range options {
		o := *original
		o.NameLocalizations, o.DescriptionLocalizations = nilIfEmpty(o.NameLocalizations), nilIfEmpty(o.DescriptionLocalizations)
		o.ChannelTypes, o.Options, o.Choices = sorted(o.ChannelTypes), essentialOptions(o.Options), nil
		for _, c := range original.Choices {
			value := c.Value
			if number, ok := value.(float64); ok { // JSON gives every number this type.
				value = int64(number)
			}
			o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{
				Name: c.Name, NameLocalizations: nilIfEmpty(c.NameLocalizations), Value: fmt.Sprint(value),
			})
		}
		essential = append(essential, &o)
	}
	return essential
}

func nilIfEmpty(translations map[discordgo.Locale]string) map[discordgo.Locale]string {
	if len(translations) == 0 {
		return nil
	}
	return translations
}

func sorted[T cmp.Ordered](set []T) []T { return slices.Sorted(slices.Values(set)) }

func valueOf[T any](pointer *T) T { return *cmp.Or(pointer, new(T)) }
