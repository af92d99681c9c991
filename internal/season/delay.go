package season

import (
	"fmt"
	"hash/crc32"
	"time"

	"tttbot/internal/game"
)

const (
	// timePerPost lets the seasons use about 17 of the 50 requests a second that Discord allows, and leaves the rest for games.
	timePerPost = 60 * time.Millisecond
	// requestsPerMonth are the post, and the requests that move the champion's role.
	requestsPerMonth = 5
	// monthEndMargin lets the games that ended in a month's last seconds be stored first.
	monthEndMargin = 10 * time.Second
)

// Delay is how long after their time a server's posts go up, so that not all servers post at once.
type Delay struct {
	// Daily is for the puzzle and for the arena's card.
	Daily time.Duration
	// Monthly is for the champions, who come after every server's puzzle.
	Monthly time.Duration
}

// DelayOf spreads the given number of servers evenly. A bot with few servers posts on time.
func DelayOf(guild game.GuildID, servers int) Delay {
	servers = max(servers, 1)
	daily := time.Duration(crc32.ChecksumIEEE(fmt.Append(nil, guild))) % time.Duration(servers) * timePerPost
	return Delay{Daily: daily, Monthly: monthEndMargin + time.Duration(servers-1)*timePerPost + requestsPerMonth*daily}
}
