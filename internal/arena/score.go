package arena

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/score"
)

// The points for a game. A loss scores none.
const (
	WinPoints  = score.WinPoints
	DrawPoints = score.DrawPoints
)

// ErrNotAwaited means that a result is already counted, or belongs to no game of this arena.
var ErrNotAwaited = errors.New("the arena is not waiting for that game")

// Result is how one game of a pairing ended. A pairing is scored once, with its last game.
type Result struct {
	Game game.ID
	// Next is the game that continues the pairing, or 0 if it is over.
	Next game.ID
	// Winners has an entry for each game that the pairing counts, with 0 for a draw.
	Winners []game.UserID
	// NotShown means that the game was called off because the bot could not show the board.
	NotShown bool
	// Absent is the player who left before both had moved, or 0.
	Absent game.UserID
}

// Record counts a result. A second call for the same game changes nothing and returns [ErrNotAwaited].
func (a Arena) Record(r Result, now time.Time) (Arena, error) {
	if !slices.ContainsFunc(a.Players, func(p Player) bool { return p.Playing() && p.Game == r.Game }) {
		return a, ErrNotAwaited
	}
	a.Games += len(r.Winners)
	a.Players = slices.Clone(a.Players)
	for n, p := range a.Players {
		if p.Game == r.Game {
			a.Players[n] = p.after(r, a.Games, now)
		}
	}
	a = a.withoutEmptyEntries()
	if a.Phase != Open {
		return a.end(), nil
	}
	if r.NotShown {
		a.PairAt = time.Time{}
		return a.pairWithin(notShownDelay, now), nil
	}
	return a.pairSoon(now), nil
}

// after returns the player once r is counted. games is the arena's count, with r included.
func (p Player) after(r Result, games int, now time.Time) Player {
	p.Game, p.FreeSince = r.Next, now
	if p.User == r.Absent && p.Status == Active {
		p.Status = Paused
	}
	for _, winner := range r.Winners {
		switch winner {
		case 0:
			p.Draws, p.ScoredIn = p.Draws+1, games
		case p.User:
			p.Wins, p.ScoredIn = p.Wins+1, games
		default:
			p.Losses++
		}
	}
	return p
}

// Points returns the player's score.
func (p Player) Points() int { return WinPoints*p.Wins + DrawPoints*p.Draws }

// Games returns the number of the player's games that were scored.
func (p Player) Games() int { return p.Wins + p.Draws + p.Losses }

// compare ranks by points, then by wins, then by who reached those points first.
// Two who reached them in the same pairing are equal.
func compare(p, q Player) int {
	return cmp.Or(q.Points()-p.Points(), q.Wins-p.Wins, p.ScoredIn-q.ScoredIn)
}

// Standings lists the players, best first. Equals are in the order of joining.
func (a Arena) Standings() []Player {
	return slices.SortedStableFunc(slices.Values(a.Players), compare)
}

// Without returns the arena as it is shown and won, with the blocked users left out. It is not for storing.
func (a Arena) Without(blocked []game.UserID) Arena {
	a.Players = slices.DeleteFunc(slices.Clone(a.Players), func(p Player) bool { return slices.Contains(blocked, p.User) })
	return a
}

// PlaceOf returns the user's place in the standings, from 1, or 0 if they have none. Equals share a place.
func (a Arena) PlaceOf(user game.UserID) int {
	player, joined := a.Player(user)
	if !joined {
		return 0
	}
	place := 1
	for _, other := range a.Players {
		if compare(other, player) < 0 {
			place++
		}
	}
	return place
}

// Winners returns who has the first place in the final standings. There is nobody before
// the arena is finished, or if nobody scored.
func (a Arena) Winners() []Player {
	return slices.DeleteFunc(a.Standings(), func(p Player) bool { return a.Phase != Finished || p.Points() == 0 || a.PlaceOf(p.User) > 1 })
}
