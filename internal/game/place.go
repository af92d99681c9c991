package game

// Place is where a game is played.
type Place struct {
	Guild   GuildID
	Channel ChannelID
	Parent  ChannelID // The channel or forum that holds Channel, if that is a thread.
	Access  Access
}

// Access is the set of things that the bot's permissions allow its own token in a place, and so
// without an interaction to respond to. Discord may still refuse them. The numbers are stored.
type Access uint8

// The kinds of access.
const (
	Installed      Access = 1 << 0 // The server has added the bot.
	CanEdit        Access = 1 << 1 // It can edit and delete its own messages.
	CanPost        Access = 1 << 2
	CanReadHistory Access = 1 << 3
	CanUseThreads  Access = 1 << 4 // It has the permissions to start a thread and post there.
	HasThreads     Access = 1 << 5 // This kind of channel can have threads.
	IgnoresLocks   Access = 1 << 6 // It has Manage Threads, so a locked thread does not refuse it.
)

// MessageAccess is all that the bot can do with messages.
const MessageAccess = CanEdit | CanPost | CanReadHistory

// Has reports whether a includes all of wanted.
func (a Access) Has(wanted Access) bool { return a&wanted == wanted }

// Community is whose records a game joins: its server's, or else its DM's own.
type Community int64

// Community returns whose records a game played here joins.
func (p Place) Community() Community {
	if p.Guild == 0 {
		return Community(p.Channel)
	}
	return Community(p.Guild)
}
