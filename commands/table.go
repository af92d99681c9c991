package commands

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/notation"
	"tttbot/internal/puzzle"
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
	name         string
	kind         optionKind
	required     bool
	autocomplete bool
	min, max     int // Of a number, or of a text's length. A max of 0 is no limit.
	choices      []choice
	channels     []discordgo.ChannelType // The kinds that the picker offers, or nil for all.
	languages    bool                    // The choices are the bot's languages.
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

func table() []family {
	return []family{
		{name: "ttt", commands: playerCommands()},
		{name: "ttt-admin", managers: true, commands: adminCommands()},
	}
}

func playerCommands() []command {
	return []command{
		{name: "new", run: (*Handler).newGame, options: newGameOptions()},
		{name: "move", run: (*Handler).typedMove, options: []option{
			{name: "cell", kind: textOption, required: true, autocomplete: true, max: 20},
		}},
		{name: "board", run: (*Handler).showBoard, options: []option{{name: "text", kind: switchOption}}},
		{name: "games", run: (*Handler).listGames},
		{name: "hint", run: (*Handler).typedHint},
		{name: "draw", run: doing(game.OfferDraw{})},
		{name: "undo", run: doing(game.Undo{})},
		{name: "resign", run: (*Handler).typedResign, options: []option{{name: "match", kind: switchOption}}},
		{name: "review", run: (*Handler).reviewLast},
		{name: "analyze", run: (*Handler).typedAnalysis, options: []option{{name: "position", kind: textOption, max: notation.MaxLength}}},
		{name: "puzzle", run: (*Handler).typedPuzzle, options: []option{
			{name: "length", kind: numberOption, min: puzzle.MinLength, max: puzzle.MaxLength},
		}},
		{name: "stats", run: (*Handler).stats, options: []option{{name: "user", kind: userOption}}},
		{name: "history", run: (*Handler).history},
		{name: "leaderboard", run: (*Handler).leaderboard, options: []option{
			{name: "period", kind: numberOption, choices: []choice{
				{value: thisMonth, key: "period.month"},
				{value: lastMonth, key: "period.last_month"},
				{value: allTime, key: "period.all_time"},
			}},
		}},
		{name: "forget", run: (*Handler).askForget},
		{name: "help", run: (*Handler).help},
	}
}

func newGameOptions() []option {
	var levels []choice
	for level := solver.Easy; level <= solver.Perfect; level++ {
		levels = append(levels, choice{value: int(level), key: view.LevelNames[level]})
	}
	return []option{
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
		{name: "level", kind: numberOption, choices: levels},
		{name: "pace", kind: numberOption, choices: []choice{
			{value: seconds(game.BlitzClock), key: "pace.blitz"},
			{value: 0, key: "pace.normal"},
			{value: seconds(game.DailyClock), key: "pace.daily"},
		}},
		{name: "hints", kind: switchOption},
		{name: "swap", kind: switchOption},
		{name: "games", kind: numberOption, min: 1, max: game.MaxMatchGames},
	}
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
			default:
				return command.run(h, ctx, r)
			}
		}
	}
	return reply.Reply{}, view.ErrUnknown
}

// help lists each of the players' commands. Managers also get one line for all of theirs.
func (h *Handler) help(_ context.Context, r request) (reply.Reply, error) {
	var topics []view.Topic
	for _, family := range h.table {
		switch {
		case !family.managers:
			for _, command := range family.commands {
				topics = append(topics, view.Topic{family.name, command.name})
			}
		case r.Manager:
			topics = append(topics, view.Topic{family.name})
		}
	}
	return private(r.voice().Help(topics)), nil
}
