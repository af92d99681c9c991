package game

import "time"

const (
	redrawPause = 30 * time.Second
	maxRedraws  = 5
)

// Display is the message that shows a game, and whether it lags behind.
type Display struct {
	Message  MessageID
	RedrawAt time.Time // When to try an edit; zero if none is owed.
	Redraws  int       // Edits tried since one was first owed.
}

// Owed returns the display with an edit owed at once.
func (d Display) Owed(now time.Time) Display { return Display{Message: d.Message, RedrawAt: now} }

// Settled returns the display with no edit owed.
func (d Display) Settled() Display { return Display{Message: d.Message} }

// BeginRedraw notes that an edit is about to be tried, and schedules another in
// case it fails. Where the bot cannot edit, or has tried enough, it gives up: the
// next click will redraw the game.
func (g Game) BeginRedraw(now time.Time) Game {
	if !g.Place.Editable || g.Display.Message == 0 || g.Display.Redraws >= maxRedraws {
		g.Display = g.Display.Settled()
		return g
	}
	g.Display.RedrawAt = now.Add(redrawPause)
	g.Display.Redraws++
	return g
}

// Redrawing reports whether [Game.BeginRedraw] allowed an edit.
func (g Game) Redrawing() bool { return g.Display.Redraws > 0 }

// HasEmoji reports whether either mark is shown as an emoji.
func (g Game) HasEmoji() bool { return g.Emoji != BySide[Emoji]{} }

// LooksLike reports whether a message that shows other needs no edit to show g.
func (g Game) LooksLike(other Game) bool {
	return g.Step == other.Step && g.Offer == other.Offer && g.Emoji == other.Emoji
}
