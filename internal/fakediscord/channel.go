package fakediscord

// ChannelKind is Discord's channel type.
type ChannelKind int

// The kinds of channel.
const (
	GuildText          ChannelKind = 0
	BotDM              ChannelKind = 1
	Voice              ChannelKind = 2
	GroupDM            ChannelKind = 3
	Category           ChannelKind = 4
	Announcement       ChannelKind = 5
	AnnouncementThread ChannelKind = 10
	Thread             ChannelKind = 11 // A forum's posts are threads too.
	PrivateThread      ChannelKind = 12 // The bot's token cannot use one until [Server.AddBotToThread].
	Forum              ChannelKind = 15
)

// Channel is a place for messages, or a category or forum that holds such places.
type Channel struct {
	ID, Name string
	Kind     ChannelKind
	Guild    Guild  // Zero for a DM.
	ParentID string // A thread's channel, or another channel's category.
}

// IsThread reports whether the channel is a thread of any kind.
func (c Channel) IsThread() bool {
	return c.Kind == Thread || c.Kind == PrivateThread || c.Kind == AnnouncementThread
}

// threadParent is the id of a thread's channel, and "" for anything but a thread.
func (c Channel) threadParent() string {
	if c.IsThread() {
		return c.ParentID
	}
	return ""
}

func (c Channel) holdsMessages() bool { return c.Kind != Category && c.Kind != Forum }
