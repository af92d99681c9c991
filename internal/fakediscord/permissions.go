package fakediscord

import (
	"cmp"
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
	ManageThreads         Permissions = 1 << 34
	CreatePublicThreads   Permissions = 1 << 35
	SendMessagesInThreads Permissions = 1 << 38

	embedLinks Permissions = 1 << 14

	// defaultPermissions is what every member may do, the bot included.
	defaultPermissions = ViewChannel | SendMessages | embedLinks | AttachFiles | ReadHistory | CreatePublicThreads | SendMessagesInThreads
)

func (p Permissions) String() string { return strconv.FormatUint(uint64(p), 10) }

// Withhold sets which permissions the bot lacks in a channel and its threads, in place
// of those withheld before: 0 gives them all back. By default it lacks only [ManageThreads].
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

// appPermissions is what the bot may do in a channel.
func (w *world) appPermissions(c Channel) Permissions {
	parent := c.threadParent()
	permissions := defaultPermissions | w.granted[c.ID] | w.granted[parent]
	if access := w.accessTo(c); access == Hidden || access == Denied || !w.botIsIn(c) {
		permissions = embedLinks | AttachFiles // Responses may still embed and attach.
	}
	return permissions &^ (w.withheld[c.ID] | w.withheld[parent])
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
