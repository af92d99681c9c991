package fakediscord

import (
	"cmp"
	"math"
	"slices"
	"strconv"
)

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the fake or its users care about.
const (
	Administrator         Permissions = 1 << 3
	ManageServer          Permissions = 1 << 5
	ViewChannel           Permissions = 1 << 10
	SendMessages          Permissions = 1 << 11
	AttachFiles           Permissions = 1 << 15
	ReadHistory           Permissions = 1 << 16
	MentionEveryone       Permissions = 1 << 17
	Connect               Permissions = 1 << 20
	ManageRoles           Permissions = 1 << 28
	ManageThreads         Permissions = 1 << 34
	CreatePublicThreads   Permissions = 1 << 35
	SendMessagesInThreads Permissions = 1 << 38
	UseExternalApps       Permissions = 1 << 50

	embedLinks Permissions = 1 << 14

	// defaultPermissions is what every member may do, the bot included.
	defaultPermissions = ViewChannel | SendMessages | embedLinks | AttachFiles | ReadHistory | CreatePublicThreads |
		SendMessagesInThreads | Connect | UseExternalApps

	allPermissions Permissions = math.MaxInt64
)

func (p Permissions) String() string { return strconv.FormatUint(uint64(p), 10) }

// Withhold sets which permissions the bot lacks in a channel and its threads, in place
// of those withheld before: 0 gives them all back. This and [Server.Grant] are the bot's own overwrite.
func (s *Server) Withhold(c Channel, p Permissions) {
	defer s.lockForChange()()
	s.world.withheld[c.ID] = p
}

// Grant sets which permissions the bot has beyond the default in a channel and its
// threads, in place of those granted before.
func (s *Server) Grant(c Channel, p Permissions) {
	defer s.lockForChange()()
	s.world.granted[c.ID] = p
}

// Overwrite changes a role's permissions in one channel. @everyone's RoleID is the guild's id.
type Overwrite struct {
	RoleID      string
	Allow, Deny Permissions
}

// SetOverwrites replaces a channel's overwrites for roles. The fake applies them only to the bot.
func (s *Server) SetOverwrites(c Channel, overwrites ...Overwrite) {
	defer s.lockForChange()()
	s.world.overwrites[c.ID] = overwrites
}

func (w *world) wireOverwrites(c Channel) []object {
	const forRole, forMember = 0, 1
	list := []object{}
	for _, o := range w.overwrites[c.ID] {
		list = append(list, object{"id": o.RoleID, "type": forRole, "allow": o.Allow.String(), "deny": o.Deny.String()})
	}
	if deny := w.withheld[c.ID]; w.granted[c.ID]|deny != 0 {
		list = append(list, object{"id": AppID, "type": forMember, "allow": (w.granted[c.ID] &^ deny).String(), "deny": deny.String()})
	}
	return list
}

func (u User) permissions() Permissions { return u.Permissions | defaultPermissions&^u.Lacks }

// guildPermissions is what the bot's roles allow it, before any channel's overwrites.
func (w *world) guildPermissions() Permissions {
	permissions := defaultPermissions
	for _, r := range w.botRoles() {
		permissions |= r.Permissions
	}
	if permissions&Administrator != 0 {
		return allPermissions
	}
	return permissions
}

// appPermissions is what an interaction says that the application may do in a channel.
// It does not show whether the bot's token can use the channel at all.
func (w *world) appPermissions(c Channel) Permissions {
	parent := c.threadParent()
	withheld := w.withheld[c.ID] | w.withheld[parent]
	if access := w.accessTo(c); access == Hidden || access == Denied || !w.installedAt(c) {
		return (embedLinks | AttachFiles) &^ withheld // Responses may still embed and attach.
	}
	permissions := w.guildPermissions()
	if permissions&Administrator != 0 {
		return permissions
	}
	// The overwrite of @everyone applies first, then those of the bot's roles together, then its own.
	var roles Overwrite
	for _, o := range w.overwrites[cmp.Or(parent, c.ID)] {
		if o.RoleID == c.Guild.ID {
			permissions = permissions&^o.Deny | o.Allow
		} else if slices.ContainsFunc(w.botRoles(), Role{ID: o.RoleID}.is) {
			roles.Allow, roles.Deny = roles.Allow|o.Allow, roles.Deny|o.Deny
		}
	}
	return (permissions&^roles.Deny | roles.Allow | w.granted[c.ID] | w.granted[parent]) &^ withheld
}

// require refuses unless the bot has all of some permissions in a channel.
func (w *world) require(c Channel, needed Permissions) *refusal {
	if needed&^w.appPermissions(c) != 0 {
		return missingPermissions()
	}
	return nil
}

// maySend refuses a new message with the bot's token where the bot may not post.
func (w *world) maySend(c Channel) *refusal {
	switch {
	case !c.holdsMessages():
		return &refusal{status: 400, code: 50008, message: "Cannot send messages in a non-text channel"}
	case c.IsThread():
		return w.require(c, SendMessagesInThreads)
	}
	return w.require(c, SendMessages)
}

// mayWrite refuses a draft that no token may send to the channel.
func (w *world) mayWrite(c Channel, d draft, edit bool) *refusal {
	var needed Permissions
	if len(d.files) > 0 {
		needed = AttachFiles
	}
	return cmp.Or(w.writable(c, edit), w.require(c, needed))
}
