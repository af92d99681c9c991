package fakediscord

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"time"
)

// Integration types, and the contexts in which a command can be run.
const (
	guildInstalled, userInstalled      = 0, 1
	inGuild, inBotDM, inPrivateChannel = 0, 1, 2
)

// Client is one user looking at one channel. It is a value: change a copy's User to
// act with another locale, other roles or other permissions.
type Client struct {
	User    User
	Channel Channel

	server    *Server
	endpoint  string
	unchecked bool
}

// Client opens a channel as a user.
func (s *Server) Client(u User, c Channel) Client { return Client{User: u, Channel: c, server: s} }

// Via returns a client whose interactions go to an HTTP endpoint instead of the gateway.
func (c Client) Via(url string) Client {
	c.endpoint = url
	return c
}

// Unchecked returns a client that sends what a real one normally would not: commands
// hidden from the user, values out of range, missing options, clicks on disabled buttons.
func (c Client) Unchecked() Client {
	c.unchecked = true
	return c
}

// Messages lists the channel as the user sees it, oldest first.
func (c Client) Messages() []Message {
	defer c.server.lock()()
	var seen []Message
	for m := range c.server.messages.all() {
		if c.sees(m) && c.server.world.accessTo(c.Channel) != Deleted {
			seen = append(seen, m)
		}
	}
	return seen
}

func (c Client) sees(m Message) bool {
	return m.Channel.ID == c.Channel.ID && (!m.Ephemeral() || m.Invoker.ID == c.User.ID)
}

// Commands lists the registered commands that the user is offered in the channel.
func (c Client) Commands() []Command {
	defer c.server.lock()()
	return c.commands()
}

func (c Client) commands() []Command {
	s := c.server
	var commands []Command
	if s.world.installedIn(c.Channel.Guild.ID) {
		commands = s.commands[c.Channel.Guild.ID]
	}
	return slices.DeleteFunc(slices.Concat(commands, s.commands[""]), func(command Command) bool {
		return !c.unchecked && !c.offered(command)
	})
}

func (c Client) offered(command Command) bool {
	installs := command.IntegrationTypes
	byGuild := c.server.world.installedAt(c.Channel) && (installs == nil || slices.Contains(installs, guildInstalled))
	byUser := c.server.settings.UserInstall && (installs == nil || slices.Contains(installs, userInstalled))
	if !byGuild && !byUser || command.Contexts != nil && !slices.Contains(command.Contexts, c.context()) {
		return false
	}
	if command.Permissions == nil || c.context() != inGuild || c.User.Permissions&Administrator != 0 {
		return true
	}
	needed := Permissions(snowflake(*command.Permissions))
	return needed != 0 && needed&^c.User.permissions() == 0
}

func (c Client) context() int {
	switch {
	case c.Channel.Guild.ID != "":
		return inGuild
	case c.Channel.Kind == BotDM:
		return inBotDM
	}
	return inPrivateChannel
}

// Click presses the first button with a label, on a snapshot that may be out of date.
func (c Client) Click(m Message, label string) *Interaction {
	button, ok := m.Button(label)
	if !ok {
		return c.fail(fmt.Errorf("no button is labelled %q in %q", label, m))
	}
	return c.Press(m, button)
}

// Press presses a button that need not be on the message, so a test can make up its custom id.
func (c Client) Press(m Message, button Component) *Interaction {
	return c.use(m, button, object{"component_type": Button})
}

// use sends the interaction of a button or a menu. It takes the lock.
func (c Client) use(m Message, control Component, data object) *Interaction {
	defer c.server.lockForChange()()
	switch {
	case c.unchecked:
	case control.Disabled || !c.sees(m):
		return c.fail(fmt.Errorf("%q is disabled, or %s cannot see it", cmp.Or(control.Label, control.CustomID), c.User.Name))
	case control.Style == Link:
		return c.fail(fmt.Errorf("%q is a link, which sends no interaction", control.Label))
	}
	data["custom_id"], data["id"] = control.CustomID, control.ID
	return c.send(&Interaction{kind: componentInteraction, clicked: m, customID: control.CustomID}, data)
}

// Say posts a plain message of the user's own, which pings nobody.
func (c Client) Say(text string) Message {
	s := c.server
	defer s.lockForChange()()
	m := s.emptyMessage(c.Channel)
	m.Author, m.Content = c.User, text
	s.publish(m)
	s.world.addToThread(c.Channel, c.User.ID)
	return m
}

// UserCommand picks a command from the context menu of another user.
func (c Client) UserCommand(name string, target User) *Interaction {
	defer c.server.lockForChange()()
	command, ok := find(c.commands(), func(command Command) bool { return command.Type == UserCommand && command.Name == name })
	if !ok {
		return c.fail(fmt.Errorf("no user command %q is on offer here", name))
	}
	named := resolved{}
	named.addUser(target, c.server.world.isMember(target, c.Channel.Guild))
	data := command.wireData(named)
	data["target_id"] = target.ID
	return c.send(&Interaction{kind: commandInteraction, command: name}, data)
}

// Raw sends an interaction of any type with any data, such as a command that is no longer registered.
func (c Client) Raw(kind int, data string) *Interaction {
	defer c.server.lockForChange()()
	if !json.Valid([]byte(data)) {
		return c.fail(fmt.Errorf("%q is not JSON", data))
	}
	return c.send(&Interaction{kind: interactionType(kind), focused: StringOption}, json.RawMessage(data))
}

func (c Client) fail(err error) *Interaction { return &Interaction{client: c, err: err} }

func (c Client) send(i *Interaction, data any) *Interaction {
	s := c.server
	switch guild := c.Channel.Guild; {
	case c.unchecked:
	case !c.Channel.holdsMessages():
		return c.fail(fmt.Errorf("%s is a forum or a category, where nobody can type", c.Channel.Name))
	case s.world.accessTo(c.Channel) == Deleted:
		return c.fail(fmt.Errorf("%s has been deleted", c.Channel.Name))
	case s.world.accessTo(c.Channel) == Locked && c.User.permissions()&ManageThreads == 0:
		return c.fail(fmt.Errorf("%s is locked", c.Channel.Name))
	case guild.ID != "" && !s.world.isMember(c.User, guild):
		return c.fail(fmt.Errorf("%s has left the guild", c.User.Name))
	}
	i.client, i.ID, i.Token = c, s.newID(), "aW50ZXJhY3Rpb246"+rand.Text()+rand.Text() // "interaction:" in base 64.
	i.sent, i.answered = time.Now(), make(chan struct{})
	i.deadline = i.sent.Add(s.settings.ResponseWindow)

	payload := c.wireOrigin()
	payload["id"], payload["token"], payload["type"], payload["data"] = i.ID, i.Token, i.kind, data
	if i.clicked.ID != "" {
		payload["message"] = s.wireMessage(i.clicked)
	}
	i.payload = encode(payload)
	s.interactions.put(i.Token, i)
	s.deliver(i)
	return i
}

// forcesPrivate reports whether Discord makes every response to this client ephemeral: in a guild
// that has not added the application, if the user may not show its messages to others.
func (c Client) forcesPrivate() bool {
	const needed = UseExternalApps | SendMessages
	return c.context() == inGuild && !c.server.world.installedAt(c.Channel) && c.User.permissions()&needed != needed
}

// wireOrigin is the part of an interaction that says who sent it and from where.
func (c Client) wireOrigin() object {
	world, guild := &c.server.world, c.Channel.Guild
	owners := object{"1": c.User.ID}
	if world.installedIn(guild.ID) {
		owners = object{"0": guild.ID}
	} else if c.Channel.Kind == BotDM {
		owners = object{"0": "0"}
	}
	origin := object{
		"application_id": AppID, "version": 1, "locale": c.User.Locale, "context": c.context(),
		"channel_id": c.Channel.ID, "channel": world.wireChannel(c.Channel), "attachment_size_limit": maxFileSize,
		"app_permissions": world.appPermissions(c.Channel).String(), "authorizing_integration_owners": owners,
	}
	if c.server.settings.OmitChannelID {
		delete(origin, "channel_id")
	}
	if guild.ID == "" {
		origin["user"] = c.User.wire()
		return origin
	}
	member := c.User.wireMember()
	member["user"] = c.User.wire()
	origin["member"], origin["guild_id"], origin["guild_locale"] = member, guild.ID, guild.Locale
	return origin
}
