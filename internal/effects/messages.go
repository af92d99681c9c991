package effects

import (
	"time"

	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
)

// nextGamePause lets the players see how one game of a match ended before the next board pushes it up.
const nextGamePause = time.Second

// Message is what a change does to one of the game's messages.
type Message struct {
	Key   message.Key
	Place game.Place
	// Changed is set if people should see something new. A board that is not changed is still listed, for a response to show.
	Changed bool
	// Removed is set if the message should be deleted.
	Removed bool
	// Live is set while people play on the message.
	Live  bool
	Pings []game.UserID
	Delay time.Duration
}

func messages(c Change, now time.Time) []Message {
	before, g := c.Before, c.After
	var all []Message
	switch {
	case g.ID != 0:
		all = boards(before, g)
	case before.Phase != game.Finished && !before.Obsolete(now): // Results stay in Discord when their games are erased.
		all = []Message{{Key: message.MainOf(before.ID), Removed: true}}
	}

	old, current := before.CurrentPing(), g.CurrentPing()
	if old != current && old != 0 {
		all = append(all, Message{Key: message.PingOf(before.ID, old), Removed: true})
	}
	if old != current && current != 0 {
		all = append(all, Message{Key: message.PingOf(g.ID, current), Place: g.Place, Changed: true, Pings: g.Pinged()})
	}
	return all
}

func boards(before, g game.Game) []Message {
	board := Message{Key: message.BoardOf(g), Place: g.Place, Changed: !g.LooksLike(before), Live: g.Phase == game.Running}
	if before.ID == 0 && g.Previous != 0 {
		board.Delay = nextGamePause
	}
	if g.Thread != game.InOwnThread {
		return []Message{board}
	}
	// The message in the channel shows only the link to the thread, and later the result.
	link := Message{
		Key: message.MainOf(g.ID), Place: game.Place{Guild: g.Place.Guild, Channel: g.Place.Parent, Access: g.Place.Access},
		Changed: g.Thread != before.Thread || g.Phase != before.Phase || g.LaterResult != before.LaterResult,
	}
	return []Message{link, board}
}
