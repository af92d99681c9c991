package view

import (
	"github.com/bwmarrin/discordgo"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/internal/game"
	"tttbot/internal/locale"
)

// MenuEntry is one entry of a menu on a challenge's card. Old cards keep their menus, so a Value never changes its meaning.
type MenuEntry struct {
	Value     string
	Amendment game.Amendment
	label     locale.Key
}

var menus = map[Verb][]MenuEntry{
	ChooseBoard: {
		{"classic", setBoard("3x3/3", false), "choose.classic"},
		{"five", setBoard("5x5/4", false), "choose.four_in_a_row"},
		{"small-l", setBoard("3x4/L", false), "choose.small_l"},
		{"large-l", setBoard("5x5/L", true), "choose.large_l"},
	},
	ChoosePace: {
		{"blitz", game.SetPace(game.BlitzClock), "choose.blitz"},
		{"normal", game.SetPace(0), "choose.normal"},
		{"daily", game.SetPace(game.DailyClock), "choose.daily"},
	},
	ChooseLevel: {
		{"easy", game.SetLevel(solver.Easy), "choose.easy"},
		{"medium", game.SetLevel(solver.Medium), "choose.medium"},
		{"hard", game.SetLevel(solver.Hard), "choose.hard"},
		{"perfect", game.SetLevel(solver.Perfect), "choose.perfect"},
	},
}

func setBoard(variant string, swap bool) game.SetBoard {
	rules, _ := board.ParseRules(variant) // A test chooses every entry.
	return game.SetBoard{Rules: rules, Swap: swap}
}

// MenuEntries returns the entries of the menu with the given verb.
func MenuEntries(verb Verb) []MenuEntry { return menus[verb] }

func (v Voice) menu(g game.Game, verb Verb, placeholder locale.Key) reply.Component {
	menu := reply.Component{Type: discordgo.SelectMenuComponent, CustomID: on(g, verb).String(), Placeholder: v.Text(placeholder)}
	for _, entry := range menus[verb] {
		menu.Options = append(menu.Options, reply.MenuOption{Label: v.Text(entry.label), Value: entry.Value, Selected: g.Has(entry.Amendment)})
	}
	return row(menu)
}

func (v Voice) opponentMenu(g game.Game) reply.Component {
	id := on(g, ChooseOpponent).with(int(g.Chosen.Level))
	return row(reply.Component{Type: discordgo.UserSelectMenuComponent, CustomID: id.String(), Placeholder: v.Text("choose.opponent")})
}
