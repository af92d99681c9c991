package fakediscord

import "cmp"

// Access is the state of a channel, which decides what the bot can do there.
type Access int

// The states of a channel. Hidden and Denied stop only the bot's token, not an interaction's.
const (
	Open     Access = iota
	Hidden          // 50001
	Denied          // 50013
	Archived        // 50083 for edits; a new message reopens the thread.
	Locked          // 160005; it is archived too, and only Manage Threads reopens it.
	Deleted         // 10003
)

// SetAccess hides, archives, deletes or reopens a channel. Its threads share its state.
func (s *Server) SetAccess(c Channel, access Access) {
	defer s.lockForChange()()
	s.setAccess(c, access)
}

// Access returns a channel's state, which the bot changes by posting in an archived thread.
func (s *Server) Access(c Channel) Access {
	defer s.lock()()
	return s.world.accessTo(c)
}

func (s *Server) setAccess(c Channel, access Access) {
	s.world.access[c.ID] = access
	if access == Deleted && s.world.joined[c.Guild.ID] {
		event := "CHANNEL_DELETE"
		if c.IsThread() {
			event = "THREAD_DELETE"
		}
		s.dispatch(c.Guild.ID, intentGuilds, event, s.world.wireChannel(c))
	}
}

func (w *world) accessTo(c Channel) Access {
	if w.access[c.ID] == Deleted {
		return Deleted
	}
	return cmp.Or(w.access[c.threadParent()], w.access[c.ID])
}

// botChannel finds a channel for a request that carries the bot's token.
func (w *world) botChannel(id string) (Channel, *refusal) {
	c, ok := w.channel(id)
	switch access := w.accessTo(c); {
	case !ok || access == Deleted:
		return c, unknownChannel()
	case access == Denied && w.botIsIn(c):
		return c, missingPermissions()
	case !w.botIsIn(c) || !w.botMayEnter(c):
		return c, missingAccess()
	}
	return c, nil
}

// botMayEnter holds the rules of access that app_permissions does not show as such.
func (w *world) botMayEnter(c Channel) bool {
	needed := ViewChannel
	switch {
	case c.Kind == Voice:
		needed |= Connect
	case c.Kind == PrivateThread && !w.botInvited[c.ID]:
		needed |= ManageThreads
	}
	return w.require(c, needed) == nil
}

// writable refuses what no token may do: any change to a deleted or locked channel,
// and edits in an archived one.
func (w *world) writable(c Channel, edit bool) *refusal {
	switch access := w.accessTo(c); {
	case access == Deleted:
		return unknownChannel()
	case access == Locked && w.require(c, ManageThreads) != nil:
		return &refusal{status: 403, code: 160005, message: "Thread is locked"}
	case (access == Archived || access == Locked) && edit:
		return threadArchived()
	}
	return nil
}
