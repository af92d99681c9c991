package play

import (
	"fmt"

	"tttbot/board"
	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/store"
)

// startPairings starts each pairing's game, and calls both players to it.
func (s *Service) startPairings(tx *store.Tx, gate game.Gate, a arena.Arena, pairings []arena.Pairing) error {
	if len(pairings) == 0 {
		return nil
	}
	for _, pairing := range pairings {
		g, err := gate.Start(pairing.Game, board.NewGame(a.Rules), a.Terms(pairing), pairing.X, pairing.O)
		if err != nil {
			return fmt.Errorf("start a game in arena %d: %w", a.ID, err)
		}
		if _, err := s.save(tx, game.Game{}, g, nil); err != nil {
			return err
		}
	}
	return s.recordThreadFault(tx, gate.Settings, a.Place, gate.Settings.ThreadFaultAt(a.Place))
}

// unavailable lists those of an arena's players whom the gate would not let start a game now.
func unavailable(tx *store.Tx, gate game.Gate, a arena.Arena) (users []game.UserID, err error) {
	for _, seat := range gate.Seats {
		if !seat.Daily {
			users = append(users, seat.User)
		}
	}
	for _, p := range a.Players {
		if p.Waiting() && len(gate.Settings.Roles) > 0 {
			if gate.Members, err = tx.Members(a.Place.Guild, []game.UserID{p.User}); err != nil {
				return nil, err
			}
		}
		if gate.AdmitAsLastSeen(p.User, a.Place) != nil {
			users = append(users, p.User)
		}
	}
	return users, nil
}
