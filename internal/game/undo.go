package game

import (
	"time"

	"tttbot/board"
)

// Undo takes back the player's last turn against the computer, and any reply to it.
// It does not give the player a new clock.
type Undo struct{}

func (Undo) apply(g Game, by UserID, now time.Time) (Game, error) {
	if err := g.checkPlaying(by); err != nil {
		return g, err
	}
	if !g.CanUndo() {
		return g, ErrNoUndo
	}
	g.Undone, g.News = g.BothMoved(), News{}
	for range g.turnsToUndo() {
		if g.Swapped && g.Board.Len() == 1 {
			g = g.exchangeSides()
			g.News.SwapTakenBack = true
		} else {
			g.News.TakenBack |= board.SetOf(g.Board.Moves()[g.Board.Len()-1])
			g.Board = g.Board.After(g.Board.Len() - 1)
		}
	}
	g.Step++
	g.Ping = g.Ping.ended()
	if !g.Held() {
		g.HeldSince = now
	}
	return g, nil
}

// CanUndo reports whether the challenger has a turn to take back.
func (g Game) CanUndo() bool { return g.AgainstComputer() && g.turns()-g.turnsToUndo() >= g.Preset }

func (g Game) turnsToUndo() int {
	if g.ComputerToMove() {
		return 1
	}
	return 2
}
