package demo

import (
	"maps"
	"slices"
	"strings"
	"time"

	"tttbot/internal/fakediscord"
)

// scrollback is how many of a channel's latest messages the page shows.
const scrollback = 100

// view is all that the page shows to one user in one channel.
type view struct {
	Channel   string            `json:"channel"` // The name of the open channel.
	ChannelID string            `json:"channelID"`
	Channels  []string          `json:"channels"` // The ids of the home channel, then of its threads, newest first.
	Bot       string            `json:"bot"`
	Seats     []seatView        `json:"seats"`
	Language  string            `json:"language"`
	Languages []string          `json:"languages"`
	Names     map[string]string `json:"names"`   // Of users, roles and channels, by id.
	Members   []string          `json:"members"` // The ids of those whom a user menu offers.
	Shortcuts []shortcut        `json:"shortcuts"`
	Messages  []messageView     `json:"messages"`
}

type seatView struct {
	Name      string            `json:"name"`
	Pings     int               `json:"pings"`
	LastPings map[string]string `json:"lastPings"` // The id of the latest message that pings the user, by channel id.
}

// shortcut is a button beside the messages. Pressing it posts Text to the route that Action names.
type shortcut struct {
	Label  string `json:"label"`
	Detail string `json:"detail"`
	Action string `json:"action"`
	Text   string `json:"text"`
}

type messageView struct {
	ID          string                   `json:"id"`
	Created     time.Time                `json:"created"`
	Invoker     string                   `json:"invoker,omitempty"`
	Command     string                   `json:"command,omitempty"`
	Private     bool                     `json:"private,omitempty"`
	Thinking    bool                     `json:"thinking,omitempty"`
	HasThread   bool                     `json:"hasThread,omitempty"` // The thread has the same id.
	PingsYou    bool                     `json:"pingsYou,omitempty"`
	LaidOut     bool                     `json:"laidOut,omitempty"` // It has Components V2, and so shows only the files that a component names.
	Content     string                   `json:"content,omitempty"`
	Components  []fakediscord.Component  `json:"components,omitempty"`
	Attachments []fakediscord.Attachment `json:"attachments,omitempty"`
}

func (d *site) view(s seat) view {
	v := view{
		Channel: s.Channel.Name, ChannelID: s.Channel.ID, Channels: []string{d.home.ID},
		Bot: d.discord.Bot().Name, Seats: d.seatViews(), Names: d.names(),
		Language: s.User.Locale, Languages: languages(s.Commands()),
		Members: append(slices.Clone(d.userIDs), d.discord.Bot().ID), Shortcuts: d.shortcuts(s), Messages: []messageView{},
	}
	for _, thread := range slices.Backward(d.discord.Threads(d.home)) {
		v.Channels = append(v.Channels, thread.ID)
	}
	messages := s.Messages()
	for _, m := range messages[max(0, len(messages)-scrollback):] {
		v.Messages = append(v.Messages, messageView{
			ID: m.ID, Created: m.Created, Invoker: m.Invoker.Name, Command: m.Command,
			Private: m.Ephemeral(), Thinking: m.Thinking(), HasThread: slices.Contains(v.Channels, m.ID),
			PingsYou: m.Edits == 0 && slices.ContainsFunc(m.Pings, func(target string) bool { return reaches(target, s.User) }),
			LaidOut:  m.V2(), Content: m.Content, Components: m.Components, Attachments: m.Attachments,
		})
	}
	return v
}

func (d *site) seatViews() []seatView {
	var seats []seatView
	users := d.users()
	for _, u := range users {
		seats = append(seats, seatView{Name: u.Name, Pings: d.discord.Pings(u), LastPings: map[string]string{}})
	}
	for _, ping := range d.discord.Notifications() {
		m, exists := d.discord.Message(ping.Message.ID)
		for number, u := range users {
			if exists && reaches(ping.Target, u) {
				seats[number].LastPings[m.Channel.ID] = m.ID
			}
		}
	}
	return seats
}

// reaches reports whether a ping of a user, a role or everyone notifies u.
func reaches(target string, u fakediscord.User) bool {
	return target == u.ID || target == "everyone" || slices.ContainsFunc(u.Roles, func(r fakediscord.Role) bool { return r.ID == target })
}

func (d *site) names() map[string]string {
	names := map[string]string{}
	for _, u := range d.discord.Users() {
		names[u.ID] = u.Name
	}
	for _, role := range d.discord.Roles() {
		names[role.ID] = role.Name
	}
	names[d.home.Guild.ID] = "everyone" // That role has the id of its server.
	for _, c := range append(d.discord.Threads(d.home), d.home) {
		names[c.ID] = c.Name
	}
	return names
}

// languages lists English and the locales into which the bot has translated its commands.
func languages(commands []fakediscord.Command) []string {
	locales := []string{"en-US"}
	for _, command := range commands {
		locales = slices.AppendSeq(locales, maps.Keys(command.Descriptions))
	}
	slices.Sort(locales)
	return slices.Compact(locales)
}

// shortcuts are the suggestions that the user can run, and then the commands in the
// context menu of the user's partner.
func (d *site) shortcuts(s seat) []shortcut {
	fill := strings.NewReplacer("{other}", s.partner.Name, "{bot}", d.discord.Bot().Name).Replace
	shortcuts := []shortcut{}
	for _, suggestion := range d.suggestions {
		command := fill(suggestion.Command)
		if line, err := s.Parse(command); err == nil && line.Stray == "" {
			shortcuts = append(shortcuts, shortcut{Label: fill(suggestion.Label), Detail: fill(suggestion.Detail), Action: "suggestion", Text: command})
		}
	}
	for _, command := range s.Commands() {
		if command.Type == fakediscord.UserCommand {
			shortcuts = append(shortcuts, shortcut{Label: command.Name, Detail: "From the context menu on " + s.partner.Name, Action: "menu", Text: command.Name})
		}
	}
	return shortcuts
}
