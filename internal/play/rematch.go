package play

import (
	"cmp"
	"context"

	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/internal/outbox"
	"tttbot/internal/store"
)

// Rematch is a click on a finished board that offers or accepts a rematch.
type Rematch struct {
	Game game.ID
	Step int
	// NextLevel asks for the computer's next level, which starts a new series.
	NextLevel bool
	// Offered will show the old board if this is only an offer. Started will show the new board otherwise.
	Offered, Started *outbox.Response
}

// Rematch returns the new game if one has started, and otherwise the old game with its offer.
func (s *Service) Rematch(ctx context.Context, asker Asker, click Rematch) (game.Game, error) {
	return s.commit(ctx, func(tx *store.Tx) (game.Game, error) {
		gate, before, err := s.gateTo(tx, asker, click.Game)
		if err != nil {
			return game.Game{}, err
		}
		offer := game.IfUnchanged{Step: click.Step, Action: game.OfferRematch{Wait: gate.ChallengeTime}}
		old, err := game.Apply(before, asker.ID, offer, gate.Now)
		if err != nil {
			return game.Game{}, err
		}
		if err := cmp.Or(gate.Admit(asker.Member, asker.Place), gate.Allows(old)); err != nil {
			return game.Game{}, err
		}
		if !old.Rematched {
			return s.save(tx, before, old, click.Offered)
		}

		terms := asker.refreshed(old.NextTerms()).Renamed(asker.Person)
		if level := before.NextLevel(); click.NextLevel && level != 0 {
			terms.Level, terms.Earlier = level, game.Series{}
		}
		g, err := gate.Start(s.newID(), board.NewGame(old.Board.Rules()), terms, before.Player(before.Offer).ID)
		if err != nil {
			return game.Game{}, err
		}
		if _, err := s.save(tx, before, old, nil); err != nil {
			return game.Game{}, err
		}
		return s.save(tx, game.Game{}, g, click.Started)
	})
}
