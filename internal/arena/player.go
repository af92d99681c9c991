package arena

import (
	"slices"
	"time"

	"tttbot/internal/game"
)

// Status is whether a player wants more games. The numbers are stored, and must not change.
type Status uint8

// The statuses. Only an active player is paired, and joining again makes anyone active.
const (
	Active Status = iota
	// Paused means that the player let a game be called off.
	Paused
	Left
)

// Player is someone who has joined an arena.
type Player struct {
	User game.UserID
	// Name is the one that the player had when they last joined.
	Name string
	// Number rises in the order of joining, from 1.
	Number int
	Status Status

	Wins, Draws, Losses int
	// ScoredIn is the value of [Arena.Games] when the player last gained points, or 0.
	ScoredIn int

	// Game is the player's running game, or the next game of their match, or 0.
	Game game.ID
	// Opponent is the other player in the running or the last pairing, or 0.
	Opponent game.UserID
	// Balance is the number of pairings begun as X, less the number begun as O.
	Balance int
	// FreeSince is when the player last joined or finished a pairing.
	FreeSince time.Time
}

// Person returns the player's id and name.
func (p Player) Person() game.Person { return game.Person{ID: p.User, Name: p.Name} }

// Playing reports whether the player is in a pairing that has not ended.
func (p Player) Playing() bool { return p.Game != 0 }

// Waiting reports whether the player is ready for a new pairing.
func (p Player) Waiting() bool { return p.Status == Active && !p.Playing() }

// Player returns the user's entry, if they have one.
func (a Arena) Player(user game.UserID) (Player, bool) {
	if n := a.index(user); n >= 0 {
		return a.Players[n], true
	}
	return Player{}, false
}

// index returns the user's place in Players, or -1.
func (a Arena) index(user game.UserID) int {
	return slices.IndexFunc(a.Players, func(p Player) bool { return p.User == user })
}

// Join adds the user, or lets one who left or was paused go on with their score.
// It refuses with [ErrOver], [ErrAlreadyJoined] or [ErrFull].
func (a Arena) Join(user game.Person, now time.Time) (Arena, error) {
	n := a.index(user.ID)
	switch {
	case !a.TakesPlayers(), a.Phase == Open && !now.Before(a.EndsAt):
		return a, ErrOver
	case n >= 0 && a.Players[n].Status == Active:
		return a, ErrAlreadyJoined
	case n < 0 && len(a.Players) >= MaxPlayers:
		return a, ErrFull
	}
	a.Players = slices.Clone(a.Players)
	if n < 0 {
		n = len(a.Players)
		a.Players = append(a.Players, Player{User: user.ID, Number: 1})
		if n > 0 {
			a.Players[n].Number = a.Players[n-1].Number + 1
		}
	}
	a.Players[n].Name, a.Players[n].Status, a.Players[n].FreeSince = user.Name, Active, now
	if a.Phase == Scheduled {
		return a, nil
	}
	return a.pairSoon(now), nil
}

// Leave stops the user from being paired again, or refuses with [ErrOver] or [ErrNotJoined].
//
// Their running pairing goes on and counts, and they stay in the standings. Someone with
// no game, running or scored, is removed instead, which makes room for another.
func (a Arena) Leave(user game.UserID) (Arena, error) {
	n := a.index(user)
	switch {
	case !a.TakesPlayers():
		return a, ErrOver
	case n < 0 || a.Players[n].Status == Left:
		return a, ErrNotJoined
	}
	a.Players = slices.Clone(a.Players)
	a.Players[n].Status = Left
	return a.withoutEmptyEntries(), nil
}

// withoutEmptyEntries removes those who have left with no game, running or scored.
func (a Arena) withoutEmptyEntries() Arena {
	a.Players = slices.DeleteFunc(slices.Clone(a.Players), func(p Player) bool {
		return p.Status == Left && !p.Playing() && p.Games() == 0
	})
	return a
}

// Forget removes every mention of the user, in any phase. The others keep their points.
// It refuses with [ErrPlaying] while the user's pairing is running.
func (a Arena) Forget(user game.UserID) (Arena, error) {
	if p, _ := a.Player(user); p.Playing() {
		return a, ErrPlaying
	}
	a.Players = slices.DeleteFunc(slices.Clone(a.Players), func(p Player) bool { return p.User == user })
	for n := range a.Players {
		if a.Players[n].Opponent == user {
			a.Players[n].Opponent = 0
		}
	}
	return a, nil
}
