package commands

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// challengeMenu names the command in a user's context menu, which is /ttt new with them as opponent.
const challengeMenu = "Challenge to tic-tac-toe"

// family is a slash command, such as /ttt, which only holds subcommands.
type family struct {
	name     string
	managers bool // Only for a server's members with Manage Server.
	commands []command
}

// command is one subcommand. The catalogues describe it under "family.command",
// and each option under "family.command.option".
type command struct {
	name    string
	run     commandHandler
	options []option
}

type commandHandler func(*Handler, context.Context, request) (reply.Reply, error)

type option struct {
	name      string
	kind      optionKind
	required  bool
	suggest   commandHandler // Answers autocomplete, if set.
	min, max  int            // Of a number, or of a text's length. A max of 0 is no limit.
	choices   []choice
	channels  []discordgo.ChannelType // The kinds that the picker offers, or nil for all.
	languages bool                    // The choices are the bot's languages.
}

// choice is one of an option's values. Its name is a key in the catalogues, or the same in every language.
type choice struct {
	value int
	key   locale.Key
	name  string
}

type optionKind = discordgo.ApplicationCommandOptionType

const (
	textOption    = discordgo.ApplicationCommandOptionString
	numberOption  = discordgo.ApplicationCommandOptionInteger
	switchOption  = discordgo.ApplicationCommandOptionBoolean
	userOption    = discordgo.ApplicationCommandOptionUser
	channelOption = discordgo.ApplicationCommandOptionChannel
	roleOption    = discordgo.ApplicationCommandOptionRole
)

// feature is one part of the bot, with its rows of the tables of commands and buttons.
type feature struct {
	commands []command // Under /ttt.
	admin    []command // Under /ttt-admin.
	buttons  []button
}

func features() []feature {
	return []feature{
		challengeFeature(), movesFeature(), hintFeature(), reviewFeature(), analysisFeature(), puzzleFeature(),
		recordsFeature(), settingsFeature(), moderationFeature(), eraseFeature(), arenaFeature(), seasonFeature(), helpFeature(),
	}
}

func table() []family {
	players, managers := family{name: "ttt"}, family{name: "ttt-admin", managers: true}
	for _, f := range features() {
		players.commands, managers.commands = append(players.commands, f.commands...), append(managers.commands, f.admin...)
	}
	return []family{players, managers}
}

func (h *Handler) runCommand(ctx context.Context, r request) (reply.Reply, error) {
	if r.name == challengeMenu {
		return h.newGame(ctx, r)
	}
	for _, family := range h.table {
		for _, command := range family.commands {
			switch {
			case r.name != family.name+" "+command.name:
			case family.managers && !r.Manager: // A server can override the permission that was registered.
				return reply.Reply{}, game.ErrNotManager
			case r.kind == discordgo.InteractionApplicationCommandAutocomplete:
				return command.suggest(ctx, h, r)
			default:
				return command.run(h, ctx, r)
			}
		}
	}
	return reply.Reply{}, view.ErrUnknown
}

// suggest answers autocomplete. A command has at most one option with suggestions.
func (c command) suggest(ctx context.Context, h *Handler, r request) (reply.Reply, error) {
	for _, option := range c.options {
		if option.suggest != nil {
			return option.suggest(h, ctx, r)
		}
	}
	return reply.Reply{}, view.ErrUnknown
}
