package game

import (
	"time"

	"tttbot/board"
)

const (
	// ShowLimit is how much longer than one move a game waits for a turn to be shown before it is called off.
	ShowLimit = 10 * time.Minute
	// computerDelay lets the click that asked for the computer's move make it, before the sweep does.
	computerDelay = time.Second
	// cardDelay is how long a cancelled or replaced card says so before it is deleted.
	cardDelay = 5 * time.Second
	// closedLife is how long a closed challenge is kept, to explain clicks on its card.
	closedLife = time.Hour
	// visibleShift is the smallest change of a deadline for which the board is edited.
	visibleShift = 2 * time.Second
	// checkInterval is how often a board with a long clock is edited, to learn whether its channel is still there.
	checkInterval = time.Hour
	// maxDeletionsRefunded keeps a player who can delete the board from putting off a loss for ever.
	maxDeletionsRefunded = 3
)

// Held reports whether the clock is stopped because the turn has not been shown yet.
func (g Game) Held() bool { return !g.HeldSince.IsZero() }

// TurnShown starts a held clock, from the moment at which the board showed the turn.
func (g Game) TurnShown(at time.Time) Game {
	if g.Held() {
		g.Deadline, g.HeldSince = g.Deadline.Add(max(at.Sub(g.HeldSince), 0)), time.Time{}
	}
	return g
}

// AwaitsLastCheck reports whether the player's time is up, and the game waits for one more edit of its
// board. Only if that works is it known that the channel was not deleted or locked meanwhile.
func (g Game) AwaitsLastCheck() bool {
	return g.Phase == Running && g.Held() && !g.Deadline.After(g.HeldSince)
}

// BoardShown returns the game after its board has been up to date since the given time.
func (g Game) BoardShown(since, now time.Time) Game {
	if g.AwaitsLastCheck() {
		return g.outOfTime(now)
	}
	return g.TurnShown(since)
}

// BoardOutOfReach returns the game after the bot found no way to edit its board, which the players
// may still be able to use. If time is up, nobody loses, unless the bot had no access to begin with:
// there the players know that the board changes only when they click.
func (g Game) BoardOutOfReach(now time.Time) Game {
	switch {
	case !g.AwaitsLastCheck():
		return g
	case g.Place.Access.Has(CanEdit):
		return g.CannotBeShown(now)
	default:
		return g.outOfTime(now)
	}
}

// BoardDeleted returns the game after its board was found deleted for the nth time. Nobody knows since
// when, so the player gets a full clock and a ping, which both wait for a new board.
func (g Game) BoardDeleted(nth int, now time.Time) Game {
	if g.Phase != Running || nth > maxDeletionsRefunded || g.Held() && !g.AwaitsLastCheck() {
		return g
	}
	g.HeldSince, g.Deadline = now, now.Add(g.Clock)
	return g.ping(YourMove, g.Mover().ID)
}

// CannotBeShown ends a challenge or a game whose message the players cannot see or use, which frees them.
func (g Game) CannotBeShown(now time.Time) Game {
	if g.Phase != Pending && g.Phase != Running {
		return g
	}
	return g.end(NotShown, board.Empty, now)
}

// WasDowntime reports whether the time since the players were last heard is more than
// the second between two sweeps, or shows that the system clock has stepped back.
func WasDowntime(lastHeard, now time.Time) bool {
	return now.Sub(lastHeard).Abs() >= 1500*time.Millisecond
}

// RefundDowntime gives a running game back the time since its players were last heard.
// If the system clock has stepped back, that time is unknown, so the player gets a full clock.
func (g Game) RefundDowntime(lastHeard, now time.Time) Game {
	shown := g.Deadline
	steppedBack := now.Before(lastHeard)
	switch {
	case g.Held() && steppedBack:
		g.HeldSince, g.Deadline = now, now.Add(g.Clock)
	case g.Held():
		shift := min(now.Sub(lastHeard), now.Sub(g.HeldSince))
		g.HeldSince, g.Deadline = g.HeldSince.Add(shift), g.Deadline.Add(shift)
	case steppedBack:
		g.Deadline = now.Add(g.Clock)
	default:
		g.Deadline = now.Add(min(g.Deadline.Sub(lastHeard), g.Clock))
	}
	// A short break is not worth an edit of every board, and most get a move before it matters.
	if g.Deadline.Sub(shown).Abs() >= visibleShift {
		g.NextEditAt = earliest(g.NextEditAt, shown)
		if steppedBack {
			g.NextEditAt = now
		}
	}
	return g
}

// Due returns when [Game.Tick], the computer or erasure next has something to do, or zero for never.
func (g Game) Due() time.Time {
	return earliest(g.NextEditAt, g.nextEvent())
}

func (g Game) nextEvent() time.Time {
	switch {
	case g.Phase == Closed && g.removesCard():
		return g.EndedAt.Add(cardDelay)
	case g.Phase == Closed:
		return g.EndedAt.Add(closedLife)
	case g.Phase != Running:
		return g.Deadline
	case g.ComputerToMove():
		return g.Deadline.Add(-g.Clock).Add(computerDelay)
	case g.Held():
		return g.HeldSince.Add(g.Clock + ShowLimit)
	default:
		return earliest(g.remindAt(), g.Deadline)
	}
}

func (g Game) removesCard() bool {
	return !g.CardRemoved && g.Ending != Declined && g.Ending != Expired
}

// Tick returns the game after whatever is due by now. The computer never loses on time.
func (g Game) Tick(now time.Time) Game {
	if reached(g.NextEditAt, now) {
		g.NextEditAt = g.nextCheck(now)
	}
	if !reached(g.nextEvent(), now) || g.ComputerToMove() {
		return g
	}
	switch {
	case g.Phase == Closed:
		g.CardRemoved = g.CardRemoved || g.removesCard()
		return g
	case g.Phase == Pending:
		return g.end(Expired, board.Empty, now)
	case g.Phase == Finished:
		return g.WithoutRematchOffer()
	case g.Held():
		return g.end(NotShown, board.Empty, now)
	case now.Before(g.Deadline):
		return g.ping(Reminder, g.Mover().ID)
	default: // A new NextEditAt has the board edited, and says when to try again.
		g.HeldSince, g.NextEditAt = now, now.Add(checkInterval)
		return g
	}
}

// nextCheck returns when to edit the board of a running game unasked, or zero if its clock runs out before that.
func (g Game) nextCheck(now time.Time) time.Time {
	if next := now.Add(checkInterval); g.Phase == Running && (next.Before(g.Deadline) || g.AwaitsLastCheck()) {
		return next
	}
	return time.Time{}
}

func (g Game) outOfTime(now time.Time) Game {
	position := g.Board.Position()
	switch other := position.Turn().Opponent(); {
	case !g.BothMoved():
		g.Quitter = position.Turn()
		return g.end(CalledOff, board.Empty, now)
	case position.CanWin(other):
		return g.end(TimedOut, other, now)
	default:
		return g.end(DrawnOnTime, board.Empty, now)
	}
}

// Obsolete reports whether the game is a closed challenge that can be erased.
func (g Game) Obsolete(now time.Time) bool {
	return g.Phase == Closed && reached(g.EndedAt.Add(closedLife), now)
}

// reached is false for the zero time, which stands for never.
func reached(t, now time.Time) bool { return !t.IsZero() && !now.Before(t) }

// earliest ignores a zero time.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
