package arena

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"tttbot/internal/game"
)

// The points for a game. A loss scores none.
const (
	WinPoints  = 3
	DrawPoints = 1
)

// ErrNotAwaited means that a result is already counted, or belongs to no game of this arena.
var ErrNotAwaited = errors.New("the arena is not waiting for that game")

// Result is how one game of a pairing ended. It names people, not marks, so a swap does not affect it.
type Result struct {
	Game game.ID
	// Winner is 0 for a draw, and for a game that was called off.
	Winner game.UserID
	// CalledOff means that the game scores nothing.
	CalledOff bool
	// NotShown means that it was called off because the bot could not show the board.
	NotShown bool
	// Absent is the player who let the game be called off, or 0 if neither was at fault.
	Absent game.UserID
	// Forfeited is the player who refused a match's second game after the first was scored, or 0.
	// They lose that game, or else they could take their turn as X and deny the other player theirs.
	Forfeited game.UserID
	// Next is the game that continues the match, or 0 if the pairing is over.
	// Both players stay busy until that game's result is recorded.
	Next game.ID
}

// Record counts a result. A second call for the same game changes nothing and returns
// [ErrNotAwaited]. Any other error means that the result contradicts itself or the pairing.
func (a Arena) Record(r Result, now time.Time) (Arena, error) {
	first := slices.IndexFunc(a.Players, func(p Player) bool { return p.Playing() && p.Game == r.Game })
	if first < 0 {
		return a, ErrNotAwaited
	}
	users := []game.UserID{a.Players[first].User, a.Players[first].Opponent}
	if err := r.check(users, a.TwoGames()); err != nil {
		return a, fmt.Errorf("result of game %d: %w", r.Game, err)
	}
	if !r.CalledOff {
		a.Games++
	}
	if r.Forfeited != 0 {
		a.Games++
	}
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

// check returns why r cannot be the result of a game between the users, or nil.
func (r Result) check(users []game.UserID, twoGames bool) error {
	stranger := func(user game.UserID) bool { return user != 0 && !slices.Contains(users, user) }
	switch {
	case stranger(r.Winner), stranger(r.Absent), stranger(r.Forfeited):
		return errors.New("it names someone who did not play")
	case r.CalledOff && (r.Winner != 0 || r.Next != 0):
		return errors.New("a game that is called off has no winner and no next game")
	case !r.CalledOff && r.Absent != 0:
		return errors.New("only a game that is called off has an absent player")
	case (r.Next != 0 || r.Forfeited != 0) && !twoGames:
		return errors.New("only a match has a second game")
	case r.Next != 0 && r.Forfeited != 0:
		return errors.New("a game that is forfeited is not played")
	case r.Next == r.Game:
		return errors.New("the next game needs an id of its own")
	}
	return nil
}

// after returns the player once r is counted. games is the arena's count, with r included.
func (p Player) after(r Result, games int, now time.Time) Player {
	p.Game, p.FreeSince = r.Next, now
	switch {
	case r.CalledOff:
		if p.User == r.Absent && p.Status == Active {
			p.Status = Paused
		}
	case r.Winner == 0:
		p.Draws, p.ScoredIn = p.Draws+1, games
	case r.Winner == p.User:
		p.Wins, p.ScoredIn = p.Wins+1, games
	default:
		p.Losses++
	}
	if r.Forfeited == p.User {
		p.Losses++
	} else if r.Forfeited != 0 {
		p.Wins, p.ScoredIn = p.Wins+1, games
	}
	return p
}

// Points returns the player's score.
func (p Player) Points() int { return WinPoints*p.Wins + DrawPoints*p.Draws }

// Games returns the number of the player's games that were scored.
func (p Player) Games() int { return p.Wins + p.Draws + p.Losses }

// Standings lists the players, best first: by points, then by wins, then by who
// reached those points first, then by who joined first. No two players tie.
func (a Arena) Standings() []Player {
	return slices.SortedFunc(slices.Values(a.Players), func(p, q Player) int {
		return cmp.Or(q.Points()-p.Points(), q.Wins-p.Wins, p.ScoredIn-q.ScoredIn, p.Number-q.Number)
	})
}

// Winner returns the head of the final standings. There is none before
// the arena is finished, or if nobody scored because no game was completed.
func (a Arena) Winner() (Player, bool) {
	standings := a.Standings()
	if a.Phase != Finished || len(standings) == 0 || standings[0].Points() == 0 {
		return Player{}, false
	}
	return standings[0], true
}
