package play

import (
	"errors"
	"fmt"

	"tttbot/board"
	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/store"
)

// scoreInArena counts a game that has just finished, if it belongs to an arena. next continues its match, or is 0.
func (s *Service) scoreInArena(tx *store.Tx, g game.Game, next game.ID) error {
	if g.Arena == 0 {
		return nil
	}
	err := s.changeArenaIn(tx, g.Arena, func(a arena.Arena) (arena.Arena, error) { return a.Record(arena.ResultOf(g, next), s.Now()) })
	if errors.Is(err, arena.ErrNotFound) { // Its row was removed by hand, which must not keep the game from ending.
		return nil
	}
	return err
}

// startPairings starts each pairing's game, with a board that pings both players.
func (s *Service) startPairings(tx *store.Tx, gate game.Gate, a arena.Arena, pairings []arena.Pairing) error {
	if len(pairings) == 0 {
		return nil
	}
	for _, pairing := range pairings {
		g, err := gate.Start(pairing.Game, board.NewGame(a.Rules), a.Terms(pairing))
		if err != nil {
			return fmt.Errorf("start a game in arena %d: %w", a.ID, err)
		}
		if _, err := s.save(tx, game.Game{}, g, showing{pings: g.People()}); err != nil {
			return err
		}
	}
	return s.recordThreadFault(tx, gate.Settings, a.Place, gate.Settings.ThreadFaultAt(a.Place))
}
