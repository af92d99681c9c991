package message

// Obstacle is why Discord would not show a message. The numbers are stored.
type Obstacle uint8

// The obstacles.
const (
	NoObstacle Obstacle = 0
	// NoAccess means that the bot may not write in the channel, and has no interaction's token that may.
	NoAccess     Obstacle = 1
	ThreadLocked Obstacle = 2
	ChannelGone  Obstacle = 3
	// Invalid means that Discord refused the content.
	Invalid Obstacle = 4
	// MadePrivate means that Discord showed the message only to the user whose interaction posted it.
	MadePrivate Obstacle = 5
	// Deleted means that someone else deleted the message.
	Deleted Obstacle = 6
)

// ShutsOutEveryone reports whether the obstacle keeps people from the channel too, and not only the bot.
func (o Obstacle) ShutsOutEveryone() bool { return o == ThreadLocked || o == ChannelGone }
