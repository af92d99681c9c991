package play

import (
	"context"

	"tttbot/internal/game"
	"tttbot/internal/store"
)

// gate locks a channel and returns its gate. The players of the game that is ending, if not 0, count as free.
func (s *Service) gate(tx *store.Tx, place game.Place, ending game.ID) (game.Gate, error) {
	seats, err := tx.Seats(place.Channel)
	if err != nil {
		return game.Gate{}, err
	}
	gate := game.Gate{DefaultClock: s.MoveTimeout, ChallengeTime: s.ChallengeTimeout, Now: s.Now()}
	for _, seat := range seats {
		if seat.Game != ending {
			gate.Seated = append(gate.Seated, seat.User)
		}
	}
	gate.Settings, err = tx.Settings(place.Guild)
	return gate, err
}

// Admit returns why the server's settings keep the asker from playing in their place, or nil.
func (s *Service) Admit(ctx context.Context, asker Asker) error {
	settings, err := s.Store.Settings(ctx, asker.Place.Guild)
	if err != nil {
		return err
	}
	return game.Gate{Settings: settings}.Admit(asker.Member, asker.Place)
}

func (s *Service) newID() game.ID { return game.NewID(s.Now(), random) }

// refreshed returns terms with what the asker's interaction tells about the place today.
func (a Asker) refreshed(terms game.Terms) game.Terms {
	terms.Place = a.Place
	if a.Place.Guild != 0 {
		terms.Chosen.Locale = a.PlaceLocale
	}
	return terms
}
