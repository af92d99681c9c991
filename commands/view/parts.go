// Package view turns games into Discord messages, with pure functions. It also
// writes the ids of buttons and reads them back.
//
// The only text from users in a message is display names, and those are escaped. No
// message pings anyone: the outbox names the users whom a new message may notify.
package view

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"tttbot/commands/reply"
	"tttbot/internal/locale"
)

// Voice writes messages in one language.
type Voice struct{ locale.Language }

// In returns the Voice that serves a Discord locale.
func In(discordLocale string) Voice { return Voice{locale.For(discordLocale)} }

// ID writes one of Discord's ids.
func ID[T ~int64](id T) string { return strconv.FormatInt(int64(id), 10) }

// message lays out parts with Components V2, leaving out empty rows.
func message(parts ...reply.Component) reply.Message {
	parts = slices.DeleteFunc(parts, func(part reply.Component) bool {
		return part.Type != discordgo.SeparatorComponent && part.Content == "" && len(part.Components) == 0
	})
	return reply.Message{Flags: discordgo.MessageFlagsIsComponentsV2, Components: parts}
}

// text joins lines, leaving out the empty ones.
func text(lines ...string) reply.Component {
	return reply.Component{Type: discordgo.TextDisplayComponent, Content: join("\n", lines...)}
}

func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

func row(buttons ...reply.Component) reply.Component {
	return reply.Component{Type: discordgo.ActionsRowComponent, Components: buttons}
}

// beside sets a button to the right of a text.
func beside(words, accessory reply.Component) reply.Component {
	return reply.Component{Type: discordgo.SectionComponent, Components: []reply.Component{words}, Accessory: &accessory}
}

// gap keeps a thumb that aims at one row of buttons off the next.
func gap() reply.Component { return reply.Component{Type: discordgo.SeparatorComponent} }

func button(label string, style discordgo.ButtonStyle, id Button) reply.Component {
	return reply.Component{Type: discordgo.ButtonComponent, Label: label, Style: style, CustomID: id.String()}
}

func heading(line string) string { return "### " + line }

// small sets notes on one line of small print.
func small(notes ...string) string {
	if line := join(" · ", notes...); line != "" {
		return "-# " + line
	}
	return ""
}

// countdown shows as "in 5 minutes", in each reader's own language.
func countdown(t time.Time) string { return "<t:" + ID(t.Unix()) + ":R>" }

// duration uses the largest unit that is exact.
func (v Voice) duration(d time.Duration) string {
	switch {
	case d%time.Hour == 0:
		return v.Count("time.hours", int(d/time.Hour), nil)
	case d%time.Minute == 0:
		return v.Count("time.minutes", int(d/time.Minute), nil)
	default:
		return v.Count("time.seconds", int(d.Round(time.Second)/time.Second), nil)
	}
}
