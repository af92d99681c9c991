package game

import "time"

// TakeHelp records that a player was helped by something other than a hint, such as an analysis.
// Unlike [TakeHint], it does not wait for their turn.
type TakeHelp struct{}

func (TakeHelp) apply(g Game, by UserID, _ time.Time) (Game, error) {
	if err := g.checkPlaying(by); err != nil {
		return g, err
	}
	if !g.Hints {
		return g, ErrHintsOff
	}
	g.Hinted = g.Hinted.With(g.MarkOf(by), true)
	return g, nil
}

// HintCostsPoints reports whether the player to move still has points to lose by taking a hint.
func HintCostsPoints(g Game) bool { return g.ForPoints() && !g.Hinted.Of(g.Board.Position().Turn()) }
