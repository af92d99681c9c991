package commands

import (
	"time"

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
