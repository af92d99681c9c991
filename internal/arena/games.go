package arena

import (
	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/internal/score"
)

// Choices returns what all the arena's pairings are played with: a Blitz clock, no hints,
// and the swap or a match of two games where that is needed to make the board fair.
func (a Arena) Choices() game.Choices {
	return game.Choices{Pace: game.BlitzClock, NoHints: true, Shape: a.Rules.Shape(), Locale: a.Locale}.MadeFairOn(a.Rules)
}

// TwoGames reports whether each pairing is a match with one game on each side.
func (a Arena) TwoGames() bool { return a.Choices().Games > 1 }

// Terms returns the terms of a pairing's first game.
func (a Arena) Terms(p Pairing) game.Terms {
	x, _ := a.Player(p.X)
	o, _ := a.Player(p.O)
	return game.Terms{
		Place: a.Place, Challenger: x.Person(), Opponent: o.Person(), ChallengerMark: board.X, Arena: a.ID, Chosen: a.Choices(),
	}
}

// ResultOf returns the result of a finished arena game. next is the game that continues its match, or 0.
func ResultOf(g game.Game, next game.ID) Result {
	r := Result{Game: g.ID, Next: next, NotShown: g.Ending == game.NotShown}
	if next != 0 {
		return r
	}
	for _, played := range score.Counted(g.Match()) {
		switch {
		case played.Opponent == game.Lost:
			r.Winners = append(r.Winners, g.Challenger.ID)
		case played.Challenger == game.Lost:
			r.Winners = append(r.Winners, g.Opponent.ID)
		default:
			r.Winners = append(r.Winners, 0)
		}
	}
	if g.Quitter != board.Empty && !g.Ending.HasResult() {
		r.Absent = g.Player(g.Quitter).ID
	}
	return r
}
