package fakediscord

import (
	"cmp"
	"slices"
	"strconv"
)

// User is a person or a bot, who is a member of every guild until [Server.RemoveMember].
type User struct {
	ID, Name    string
	GlobalName  string // The display name that the user chose, if any.
	Nick        string // The nickname in every guild, if any.
	Bot         bool
	Locale      string // en-US by default.
	Roles       []Role
	Permissions Permissions // In addition to those that every member has.
	Lacks       Permissions // Of those that every member has.
}

// Mention is how a message or a command names the user.
func (u User) Mention() string { return "<@" + u.ID + ">" }

// Guild is a server.
type Guild struct {
	ID, Name  string
	Locale    string // en-US by default.
	OwnerID   string // None of the users by default.
	BotAbsent bool   // The bot starts outside it, so that only user installs work there until [Server.AddApp].
}

// world holds the users, guilds and channels, and what the bot may do among them.
type world struct {
	users         []User
	roles         []Role
	guilds        []Guild
	channels      []Channel
	emoji         []guildEmoji
	joined        map[string]bool        // Whether the bot is a member, by guild id.
	commandsOnly  map[string]bool        // The guilds that have added the commands without the bot user.
	left          map[membership]bool    // The users who have left a guild.
	access        map[string]Access      // By channel id.
	withheld      map[string]Permissions // By channel id.
	granted       map[string]Permissions // By channel id.
	overwrites    map[string][]Overwrite // By channel id.
	botInvited    map[string]bool        // The private threads that the bot has been added to, by id.
	botThreads    map[string]bool        // The threads that the bot started, by id.
	threadMembers map[string][]User      // By thread id.
	pings         map[string]int         // By user id.
}

type membership struct{ guildID, userID string }

func newWorld() world {
	return world{
		users:         []User{{ID: AppID, Name: "tttbot", Bot: true}},
		joined:        map[string]bool{},
		commandsOnly:  map[string]bool{},
		overwrites:    map[string][]Overwrite{},
		botInvited:    map[string]bool{},
		access:        map[string]Access{},
		left:          map[membership]bool{},
		withheld:      map[string]Permissions{},
		granted:       map[string]Permissions{},
		botThreads:    map[string]bool{},
		threadMembers: map[string][]User{},
		pings:         map[string]int{},
	}
}

// Bot is the application's own user.
func (s *Server) Bot() User { return s.Users()[0] }

// Users lists everyone, the bot first.
func (s *Server) Users() []User {
	defer s.lock()()
	return slices.Clone(s.world.users)
}

// Channels lists every channel.
func (s *Server) Channels() []Channel {
	defer s.lock()()
	return slices.Clone(s.world.channels)
}

// AddUser makes the user exist, and returns it with its id and defaults filled in.
func (s *Server) AddUser(u User) User {
	defer s.lockForChange()()
	u.ID = cmp.Or(u.ID, s.newID())
	u.Name, u.Locale = cmp.Or(u.Name, "user"+u.ID), cmp.Or(u.Locale, "en-US")
	s.world.users = append(s.world.users, u)
	return u
}

// UpdateUser replaces the user who has the same id. Existing clients keep their copy.
func (s *Server) UpdateUser(u User) {
	defer s.lockForChange()()
	if i := slices.IndexFunc(s.world.users, func(old User) bool { return old.ID == u.ID }); i >= 0 {
		s.world.users[i] = u
	}
}

// AddGuild makes the guild exist, and returns it with its id and defaults filled in.
// With up to 16 shards, the nth guild made, from 0, is on shard n modulo their number.
func (s *Server) AddGuild(g Guild) Guild {
	defer s.lockForChange()()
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
	defer s.lockForChange()()
	c.ID = cmp.Or(c.ID, s.newID())
	c.Name = cmp.Or(c.Name, "channel"+c.ID)
	s.world.channels = append(s.world.channels, c)
	return c
}

// Join adds the bot to a guild, or ends the guild's outage.
func (s *Server) Join(g Guild) {
	defer s.lockForChange()()
	s.join(g)
}

func (s *Server) join(g Guild) {
	s.world.joined[g.ID] = true
	s.dispatch(g.ID, intentGuilds, "GUILD_CREATE", g.wire())
}

// AddApp does what the "Add App" button on the bot's profile does, which follows [Settings.InstallScopes].
// Without the bot scope, the guild gets the commands and no bot user.
func (s *Server) AddApp(g Guild) {
	defer s.lockForChange()()
	if slices.Contains(s.settings.InstallScopes, "bot") {
		s.join(g)
	} else {
		s.world.commandsOnly[g.ID] = true
	}
}

// Leave removes the bot and its commands from a guild.
func (s *Server) Leave(g Guild) {
	defer s.lockForChange()()
	delete(s.world.commandsOnly, g.ID)
	delete(s.world.joined, g.ID)
	s.dispatch(g.ID, intentGuilds, "GUILD_DELETE", object{"id": g.ID})
}

// Outage tells the bot that a guild is unavailable. The bot remains a member.
func (s *Server) Outage(g Guild) {
	defer s.lockForChange()()
	s.dispatch(g.ID, intentGuilds, "GUILD_DELETE", object{"id": g.ID, "unavailable": true})
}

// RemoveMember has a user leave a guild. Commands there can still name the user, who
// then comes without a member record.
func (s *Server) RemoveMember(g Guild, u User) {
	defer s.lockForChange()()
	s.world.left[membership{g.ID, u.ID}] = true
}

func (w *world) isMember(u User, g Guild) bool { return g.ID != "" && !w.left[membership{g.ID, u.ID}] }

func (w *world) channel(id string) (Channel, bool) {
	return find(w.channels, func(c Channel) bool { return c.ID == id })
}

// botIsIn reports whether the bot is a member where the channel is, and not only installed by a user.
func (w *world) botIsIn(c Channel) bool { return c.Kind == BotDM || w.joined[c.Guild.ID] }

// installedIn reports whether a guild has added the application, with or without its bot user.
func (w *world) installedIn(guildID string) bool { return w.joined[guildID] || w.commandsOnly[guildID] }

// installedAt is installedIn for a channel, which may be the bot's DM.
func (w *world) installedAt(c Channel) bool { return c.Kind == BotDM || w.installedIn(c.Guild.ID) }

// find returns the first item that matches.
func find[T any](items []T, match func(T) bool) (item T, ok bool) {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i], true
	}
	return item, false
}
