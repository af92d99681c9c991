package commands

import (
	"cmp"
	"slices"
	"time"

	"tttbot/board"
	"tttbot/internal/discord"
)

// options are the values given with a command. An option that was left out reads as zero.
type options []discord.Option

// find returns an option, and whether it was given.
func (o options) find(name string) (discord.Option, bool) {
	for _, option := range o {
		if option.Name == name {
			return option, true
		}
	}
	return discord.Option{}, false
}

func (o options) text(name string) string {
	option, _ := o.find(name)
	return option.Text
}

func (o options) number(name string) int {
	option, _ := o.find(name)
	return option.Number
}

func (o options) seconds(name string) time.Duration {
	return time.Duration(o.number(name)) * time.Second
}

func (o options) on(name string) bool {
	option, _ := o.find(name)
	return option.On
}

// off reports whether a switch was given as False.
func (o options) off(name string) bool {
	option, given := o.find(name)
	return given && !option.On
}

// has reports whether any of the named options was given.
func (o options) has(names ...string) bool {
	return slices.ContainsFunc(o, func(option discord.Option) bool { return slices.Contains(names, option.Name) })
}

func (o options) namesBoard() bool { return o.has("rows", "cols", "length", "shape") }

// board returns the rules that the options name. A side that is left out is the shortest.
func (o options) board() (board.Rules, error) {
	rows, cols := cmp.Or(o.number("rows"), board.MinSide), cmp.Or(o.number("cols"), board.MinSide)
	return board.NewRules(rows, cols, o.number("length"), board.Shape(o.number("shape")))
}
