package fakediscord

import (
	"cmp"
	"slices"
	"strconv"
)

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the fake or its users care about.
const (
	Administrator Permissions = 1 << 3
	ManageServer  Permissions = 1 << 5

	// everyday lets one view, send, embed, attach and read history, and send in threads.
	everyday Permissions = 1<<10 | 1<<11 | 1<<14 | 1<<15 | 1<<16 | 1<<38
)

func (p Permissions) String() string { return strconv.FormatUint(uint64(p), 10) }

// User is a person or a bot, who is a member of every guild.
type User struct {
	ID, Name    string
	Bot         bool
	Locale      string // en-US by default.
	Roles       []Role
	Permissions Permissions // Beyond those of everyday chat.
}

// Mention is how a message or a command names the user.
func (u User) Mention() string { return "<@" + u.ID + ">" }

// Role is a role in every guild.
type Role struct{ ID, Name string }

// Guild is a server.
type Guild struct {
	ID, Name  string
	Locale    string // en-US by default.
	BotAbsent bool   // The bot starts outside it, so that only user installs work there.
}

// ChannelKind is Discord's channel type.
type ChannelKind int

// The kinds of channel.
const (
	GuildText ChannelKind = 0
	BotDM     ChannelKind = 1
	GroupDM   ChannelKind = 3
	Thread    ChannelKind = 11
)

// Channel is a place for messages.
type Channel struct {
	ID, Name string
	Kind     ChannelKind
	Guild    Guild  // For GuildText and Thread.
	ParentID string // For Thread.
}

// world is who and what exists.
type world struct {
	users    []User
	roles    []Role
	guilds   []Guild
	channels []Channel
	joined   map[string]bool   // By guild id.
	access   map[string]Access // By channel id.
	emoji    map[string]string // The owning guild's id, by emoji id.
	pings    map[string]int    // By user id.
}

func newWorld() world {
	return world{
		users:  []User{{ID: AppID, Name: "tttbot", Bot: true}},
		joined: map[string]bool{},
		access: map[string]Access{},
		emoji:  map[string]string{},
		pings:  map[string]int{},
	}
}

// Bot is the application's own user.
func (s *Server) Bot() User { return s.Users()[0] }

// Users lists everyone, the bot first.
func (s *Server) Users() []User {
	defer s.read()()
	return slices.Clone(s.world.users)
}

// Roles lists every role.
func (s *Server) Roles() []Role {
	defer s.read()()
	return slices.Clone(s.world.roles)
}

// Channels lists every channel.
func (s *Server) Channels() []Channel {
	defer s.read()()
	return slices.Clone(s.world.channels)
}

// AddUser makes the user exist, and returns it with its id and defaults filled in.
func (s *Server) AddUser(u User) User {
	defer s.write()()
	u.ID = cmp.Or(u.ID, s.newID())
	u.Name, u.Locale = cmp.Or(u.Name, "user"+u.ID), cmp.Or(u.Locale, "en-US")
	s.world.users = append(s.world.users, u)
	return u
}

// AddRole makes a role.
func (s *Server) AddRole(name string) Role {
	defer s.write()()
	role := Role{ID: s.newID(), Name: name}
	s.world.roles = append(s.world.roles, role)
	return role
}

// AddGuild makes the guild exist, and returns it with its id and defaults filled in.
// With up to 16 shards, the nth guild made, from 0, is on shard n modulo their number.
func (s *Server) AddGuild(g Guild) Guild {
	defer s.write()()
	const first = 720720 * 100_000 // A multiple of 1 to 16.
	g.ID = cmp.Or(g.ID, strconv.FormatInt((first+int64(len(s.world.guilds)))<<22, 10))
	g.Name, g.Locale = cmp.Or(g.Name, "guild"+g.ID), cmp.Or(g.Locale, "en-US")
	s.world.guilds = append(s.world.guilds, g)
	if !g.BotAbsent {
		s.join(g)
	}
	return g
}

// AddChannel makes the channel exist, and returns it with its id and a name filled in.
func (s *Server) AddChannel(c Channel) Channel {
	defer s.write()()
	c.ID = cmp.Or(c.ID, s.newID())
	c.Name = cmp.Or(c.Name, "channel"+c.ID)
	s.world.channels = append(s.world.channels, c)
	return c
}

// Join adds the bot to a guild, or ends the guild's outage.
func (s *Server) Join(g Guild) {
	defer s.write()()
	s.join(g)
}

func (s *Server) join(g Guild) {
	s.world.joined[g.ID] = true
	s.dispatch(g.ID, intentGuilds, "GUILD_CREATE", g.wire())
}

// Leave removes the bot from a guild.
func (s *Server) Leave(g Guild) {
	defer s.write()()
	delete(s.world.joined, g.ID)
	s.dispatch(g.ID, intentGuilds, "GUILD_DELETE", object{"id": g.ID})
}

// Outage tells the bot that a guild is unavailable. The bot remains a member.
func (s *Server) Outage(g Guild) {
	defer s.write()()
	s.dispatch(g.ID, intentGuilds, "GUILD_DELETE", object{"id": g.ID, "unavailable": true})
}

// botIsIn reports whether the bot is a party to the channel, rather than a user's app.
func (w *world) botIsIn(c Channel) bool { return c.Kind == BotDM || w.joined[c.Guild.ID] }

// find returns the first item that matches.
func find[T any](items []T, match func(T) bool) (item T, ok bool) {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i], true
	}
	return item, false
}
