package season

import (
	"time"

	"tttbot/internal/game"
)

// Overview is what an admin is told of a season: what comes next, and what stands in its way.
type Overview struct {
	Season
	Now time.Time
	// ComingArena is the start of the next weekly arena, whether or not its card is up.
	ComingArena time.Time
	// ArenaNotAllowed is set if the server allows no games in the season's channel.
	ArenaNotAllowed bool
	// Closed lists the channels in which the bot cannot post.
	Closed []game.ChannelID
}
