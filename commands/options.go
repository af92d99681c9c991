package commands

import (
	"time"

	"github.com/bwmarrin/discordgo"
)

// options are the values given with a command.
type options []*discordgo.ApplicationCommandInteractionDataOption

// given returns an option's value, and whether it was given.
func given[T string | float64 | bool](all options, name string) (value T, ok bool) {
	for _, option := range all {
		if option.Name == name {
			value, ok = option.Value.(T)
		}
	}
	return value, ok
}

// text is empty if the option was left out.
func (o options) text(name string) string {
	value, _ := given[string](o, name)
	return value
}

// number is 0 if the option was left out.
func (o options) number(name string) int {
	value, _ := given[float64](o, name)
	return int(value)
}

// seconds is 0 if the option was left out.
func (o options) seconds(name string) time.Duration {
	return time.Duration(o.number(name)) * time.Second
}

// on is false if the option was left out.
func (o options) on(name string) bool {
	value, _ := given[bool](o, name)
	return value
}
