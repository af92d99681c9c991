package play

import (
	"time"

	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/internal/store"
)

// finish settles what a game that has just ended scores. It also returns the match's next game, or zero if there is none.
func (s *Service) finish(tx *store.Tx, g game.Game) (finished, next game.Game, err error) {
	pairGames := 0
	if g.CountsForPair() {
		const day = 24 * time.Hour
		pair := g.People()
		counter := store.CounterOf("pair", int64(g.Place.Community()), int64(pair[0]), int64(pair[1]), g.EndedAt.Truncate(day).Unix())
		if pairGames, _, err = tx.Count(counter, g.EndedAt, day); err != nil {
			return g, next, err
		}
	}
	g = g.WithScoring(pairGames)
	if s.Finished != nil {
		tx.AfterCommit(func() { s.Finished(g.Ending) })
	}
	if !g.MatchContinues() {
		return g, next, nil
	}

	gate, err := s.gate(tx, g.Place, g.ID)
	if err != nil {
		return g, next, err
	}
	next, refusal := gate.Start(s.newID(), board.NewGame(g.Board.Rules()), g.NextTerms())
	if refusal != nil {
		g.MatchEnd = game.MatchHalted
		return g, game.Game{}, nil //nolint:nilerr // The refusal ends the match, and is no fault.
	}
	next.Previous = g.ID
	return g, next, nil
}
