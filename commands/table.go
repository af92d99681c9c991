package commands

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/locale"
)

// family is a slash command, such as /ttt, which only holds subcommands.
type family struct {
	name     string
	commands []command
}

// command is one subcommand. The catalogues describe it under "family.command",
// and each option under "family.command.option".
type command struct {
	name    string
	run     func(*Handler, context.Context, request) (reply.Reply, error)
	options []option
}

type option struct {
	name     string
	kind     discordgo.ApplicationCommandOptionType
	required bool
	suggests bool
	min, max int // Of a number, or of a text's length. A max of 0 is no limit.
	choices  []choice
}

// choice is one of an option's values. Its name is a key in the catalogues, or the same in every language.
type choice struct {
	value int
	key   locale.Key
	name  string
}

const (
	textOption   = discordgo.ApplicationCommandOptionString
	numberOption = discordgo.ApplicationCommandOptionInteger
	switchOption = discordgo.ApplicationCommandOptionBoolean
	userOption   = discordgo.ApplicationCommandOptionUser
)

func table() []family {
	return []family{{name: "ttt", commands: []command{
		{name: "new", run: (*Handler).newGame, options: []option{
			{name: "rows", kind: numberOption, min: board.MinSide, max: board.MaxSide},
			{name: "cols", kind: numberOption, min: board.MinSide, max: board.MaxSide},
			{name: "length", kind: numberOption, min: board.MinSide, max: board.MaxSide},
			{name: "opponent", kind: userOption},
			{name: "shape", kind: numberOption, choices: []choice{
				{value: int(board.Line), key: "shape.line"},
				{value: int(board.L), name: "L"},
			}},
			{name: "side", kind: numberOption, choices: []choice{
				{value: int(board.X), name: "X"},
				{value: int(board.O), name: "O"},
				{value: int(board.Empty), key: "side.random"},
			}},
			{name: "level", kind: numberOption, choices: levelChoices()},
			{name: "hints", kind: switchOption},
		}},
		{name: "move", run: (*Handler).typedMove, options: []option{
			{name: "cell", kind: textOption, required: true, suggests: true, max: 20},
		}},
		{name: "board", run: (*Handler).summonBoard},
		{name: "hint", run: (*Handler).typedHint},
		{name: "resign", run: (*Handler).typedResign},
		{name: "review", run: (*Handler).reviewLast},
		{name: "help", run: (*Handler).help},
	}}}
}

func levelChoices() []choice {
	var choices []choice
	for level := solver.Easy; level <= solver.Perfect; level++ {
		choices = append(choices, choice{value: int(level), key: view.LevelNames[level]})
	}
	return choices
}

func (h *Handler) runCommand(ctx context.Context, r request) (reply.Reply, error) {
	for _, family := range table() {
		for _, command := range family.commands {
			if r.name == family.name+" "+command.name {
				return command.run(h, ctx, r)
			}
		}
	}
	return reply.Reply{}, view.ErrUnknown
}

func (h *Handler) help(_ context.Context, r request) (reply.Reply, error) {
	var topics []view.Topic
	for _, family := range table() {
		for _, command := range family.commands {
			topics = append(topics, view.Topic{
				Command:     "/" + family.name + " " + command.name,
				Description: locale.Key(family.name + "." + command.name),
			})
		}
	}
	return private(r.voice().Help(topics)), nil
}
