package fakediscord

// Access is what stands between the bot and a channel.
type Access int

// The states of a channel. Hidden and Denied stop only the bot's token, not an interaction's.
const (
	Open     Access = iota
	Hidden          // 50001
	Denied          // 50013
	Archived        // 50083 for edits; a new message reopens the thread.
	Locked          // 160005
	Deleted         // 10003
)

// SetAccess hides, archives, deletes or reopens a channel.
func (s *Server) SetAccess(c Channel, access Access) {
	defer s.write()()
	s.world.access[c.ID] = access
	if access == Deleted && s.world.joined[c.Guild.ID] {
		event := "CHANNEL_DELETE"
		if c.Kind == Thread {
			event = "THREAD_DELETE"
		}
		s.dispatch(c.Guild.ID, intentGuilds, event, c.wire())
	}
}

// reach finds a channel for a request that carries the bot's token.
func (w *world) reach(id string) (Channel, *refusal) {
	c, ok := find(w.channels, func(c Channel) bool { return c.ID == id })
	switch access := w.access[id]; {
	case !ok || access == Deleted:
		return c, unknownChannel()
	case access == Hidden || !w.botIsIn(c):
		return c, missingAccess()
	case access == Denied:
		return c, &refusal{status: 403, code: 50013, message: "Missing Permissions"}
	}
	return c, nil
}

// writable refuses what no token may do: any change to a deleted or locked channel,
// and edits in an archived one.
func (w *world) writable(c Channel, edit bool) *refusal {
	switch access := w.access[c.ID]; {
	case access == Deleted:
		return unknownChannel()
	case access == Locked:
		return &refusal{status: 403, code: 160005, message: "Thread is locked"}
	case access == Archived && edit:
		return &refusal{status: 400, code: 50083, message: "Thread is archived"}
	}
	return nil
}

func (w *world) appPermissions(c Channel) Permissions {
	if access := w.access[c.ID]; access == Hidden || access == Denied || !w.botIsIn(c) {
		return 1<<14 | 1<<15 // Responses may still embed and attach.
	}
	return everyday
}
