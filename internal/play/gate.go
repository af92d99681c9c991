package play

import (
	"cmp"
	"context"

	"tttbot/internal/game"
	"tttbot/internal/store"
)

// gate locks a channel and returns its gate, with the given players as they were last seen.
func (s *Service) gate(tx *store.Tx, place game.Place, players ...game.UserID) (gate game.Gate, err error) {
	gate = game.Gate{DefaultClock: s.MoveTimeout, ChallengeTime: s.ChallengeTimeout, Now: s.Now()}
	if gate.Seats, err = tx.Seats(place.Channel); err != nil {
		return gate, err
	}
	if gate.Settings, err = tx.Settings(place.Guild); err != nil || len(gate.Settings.Roles) == 0 {
		return gate, err
	}
	gate.Members, err = tx.Members(place.Guild, players)
	return gate, err
}

// gateFor is [Service.gate] for the asker's channel. It first notes their roles, since Discord tells them only with an interaction.
func (s *Service) gateFor(tx *store.Tx, asker Asker, players ...game.UserID) (game.Gate, error) {
	if err := tx.SaveMember(asker.Place.Guild, asker.Member); err != nil {
		return game.Gate{}, err
	}
	return s.gate(tx, asker.Place, players...)
}

// Admit returns why the server's settings keep the asker from playing in their place, or nil.
func (s *Service) Admit(ctx context.Context, asker Asker) error {
	var settings game.Settings
	err := s.Store.Update(ctx, func(tx *store.Tx) (err error) {
		if settings, err = tx.Settings(asker.Place.Guild); err != nil {
			return err
		}
		return tx.SaveMember(asker.Place.Guild, asker.Member)
	})
	return cmp.Or(err, game.Gate{Settings: settings}.Admit(asker.Member, asker.Place))
}

// recheckOffers brings a server's challenges and offers of a rematch into line with its settings.
func (s *Service) recheckOffers(tx *store.Tx, guild game.GuildID) error {
	waiting, err := tx.OffersIn(guild)
	if err != nil {
		return err
	}
	for _, g := range waiting {
		gate, err := s.gate(tx, g.Place, g.People()...)
		if err != nil {
			return err
		}
		if _, err := s.save(tx, g, gate.Recheck(g), nil); err != nil {
			return err
		}
	}
	return nil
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
