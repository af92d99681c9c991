package fakediscord

import (
	"cmp"
	"slices"
	"strings"
)

// threadFields is what the bot sends to start a thread.
type threadFields struct {
	Name            string `json:"name"`
	AutoArchiveTime *int   `json:"auto_archive_duration"` // In minutes.
}

func (u upload) threadFields() (threadFields, *refusal) {
	var f threadFields
	if refused := u.decode(&f); refused != nil {
		return f, refused
	}
	var p problems
	p.length("name", strings.TrimSpace(f.Name), 1, 100)
	if f.AutoArchiveTime != nil {
		allowed := []int{60, 1440, 4320, 10080}
		p.require(slices.Contains(allowed, *f.AutoArchiveTime), "auto_archive_duration", "must be one of %v", allowed)
	}
	return f, p.refusal()
}

// Threads lists a channel's threads, oldest first: archived ones too, but not deleted ones.
func (s *Server) Threads(parent Channel) []Channel {
	defer s.lock()()
	return slices.DeleteFunc(slices.Clone(s.world.channels), func(c Channel) bool {
		return c.threadParent() != parent.ID || s.world.accessTo(c) == Deleted
	})
}

// ThreadMembers lists who has been brought into a thread, in order of arrival. The bot is left out.
func (s *Server) ThreadMembers(thread Channel) []User {
	defer s.lock()()
	return slices.Clone(s.world.threadMembers[thread.ID])
}

// AddBotToThread lets the bot into a private thread, as mentioning it there does.
func (s *Server) AddBotToThread(thread Channel) {
	defer s.lockForChange()()
	s.world.botInvited[thread.ID] = true
}

// addToThread does nothing if the channel is not a thread, or the id is not that of a member of its guild.
func (w *world) addToThread(c Channel, userID string) {
	isUser := func(u User) bool { return u.ID == userID }
	u, known := find(w.users, isUser)
	if c.IsThread() && known && userID != AppID && w.isMember(u, c.Guild) && !slices.ContainsFunc(w.threadMembers[c.ID], isUser) {
		w.threadMembers[c.ID] = append(w.threadMembers[c.ID], u)
	}
}

// threadOn finds the thread that was started from a message.
func (w *world) threadOn(messageID string) (Channel, bool) {
	c, ok := w.channel(messageID)
	return c, ok && w.accessTo(c) != Deleted
}

func (s *Server) startThread(c call) (any, *refusal) {
	parent, m, refused := s.findMessage(c)
	if refused != nil {
		return nil, refused
	}
	fields, malformed := c.threadFields()
	if refused := cmp.Or(malformed, s.mayStartThread(parent, m)); refused != nil {
		return nil, refused
	}

	thread := Channel{ID: m.ID, Name: fields.Name, Kind: Thread, Guild: parent.Guild, ParentID: parent.ID}
	if parent.Kind == Announcement {
		thread.Kind = AnnouncementThread
	}
	w := &s.world
	w.channels = append(slices.DeleteFunc(w.channels, func(deleted Channel) bool { return deleted.ID == m.ID }), thread)
	w.access[thread.ID], w.botThreads[thread.ID], w.threadMembers[thread.ID] = Open, true, nil
	s.dispatch(thread.Guild.ID, intentGuilds, "THREAD_CREATE", w.wireChannel(thread))
	return w.wireChannel(thread), nil
}

func (s *Server) mayStartThread(parent Channel, m Message) *refusal {
	active := 0
	for _, c := range s.world.channels {
		if c.IsThread() && c.Guild.ID == parent.Guild.ID && s.world.accessTo(c) == Open {
			active++
		}
	}
	_, exists := s.world.threadOn(m.ID)
	forbidden := s.world.require(parent, CreatePublicThreads)
	switch {
	case parent.Guild.ID == "":
		return &refusal{status: 400, code: 50003, message: "Cannot execute action on a DM channel"}
	case parent.Kind != GuildText && parent.Kind != Announcement:
		return wrongChannelKind()
	case forbidden != nil:
		return forbidden
	case exists:
		return &refusal{status: 400, code: 160004, message: "A thread has already been created for this message"}
	case active >= s.settings.MaxActiveThreads:
		return &refusal{status: 400, code: 160006, message: "Maximum number of active threads reached"}
	}
	return nil
}

func (s *Server) deleteThread(c call) (any, *refusal) {
	thread, refused := s.world.botChannel(c.PathValue("channel"))
	if refused == nil && !thread.IsThread() {
		refused = missingPermissions() // The bot never has Manage Channels.
	}
	if refused = cmp.Or(refused, s.world.require(thread, ManageThreads)); refused != nil {
		return nil, refused
	}
	for m := range s.messages.all() {
		if m.Channel.ID == thread.ID {
			s.remove(m.ID)
		}
	}
	s.setAccess(thread, Deleted)
	return s.world.wireChannel(thread), nil
}
