package play

import (
	"context"
	"slices"

	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/internal/outbox"
	"tttbot/internal/store"
)

// Challenge stores the asker's challenge or, against the computer, the game. It picks the sides if terms leaves them open.
func (s *Service) Challenge(ctx context.Context, asker Asker, start board.Game, terms game.Terms, response *outbox.Response) (game.Game, error) {
	terms.Place, terms.Chosen.Locale = asker.Place, asker.PlaceLocale
	if terms.ChallengerMark == board.Empty {
		terms.ChallengerMark, terms.RandomSides = []board.Mark{board.X, board.O}[random.IntN(2)], true
	}
	return s.commit(ctx, func(tx *store.Tx) (game.Game, error) {
		gate, err := s.gate(tx, asker.Place, 0)
		if err != nil {
			return game.Game{}, err
		}
		g, err := gate.Challenge(s.newID(), start, terms, asker.Member)
		if err != nil {
			return game.Game{}, err
		}
		show := showing{response: response}
		if g.Phase == game.Pending {
			if err := s.checkCooldown(tx, gate, g); err != nil {
				return game.Game{}, err
			}
			if err := s.makeRoomFor(tx, g); err != nil {
				return game.Game{}, err
			}
			if show.pings, err = s.invitationPings(tx, g); err != nil {
				return game.Game{}, err
			}
		}
		return s.save(tx, game.Game{}, g, show)
	})
}

func (s *Service) checkCooldown(tx *store.Tx, gate game.Gate, g game.Game) error {
	wait := gate.Settings.Cooldown
	if wait == 0 {
		return nil
	}
	challenges, first, err := tx.Count(store.CounterOf("cooldown", int64(g.Place.Guild), int64(g.Challenger.ID)), gate.Now, wait)
	if err == nil && challenges > 1 {
		return game.CooldownError{Until: first.Add(wait)}
	}
	return err
}

// makeRoomFor closes the challenger's earlier challenge in the channel, and refuses if they have too many elsewhere.
func (s *Service) makeRoomFor(tx *store.Tx, g game.Game) error {
	if err := tx.Lock(int64(g.Challenger.ID)); err != nil {
		return err
	}
	earlier, err := tx.ChallengesBy(g.Challenger.ID)
	if err != nil {
		return err
	}
	elsewhere := 0
	for _, old := range earlier {
		if old.Place.Channel != g.Place.Channel {
			elsewhere++
		} else if _, err := s.save(tx, old, old.Replace(s.Now()), showing{}); err != nil {
			return err
		}
	}
	if elsewhere >= game.MaxPending {
		return game.ErrTooManyOpen
	}
	return nil
}

// invitationPings returns the invited opponent, unless this challenger has pinged them lately.
func (s *Service) invitationPings(tx *store.Tx, g game.Game) ([]game.UserID, error) {
	if g.Opponent.ID == 0 {
		return nil, nil
	}
	invitations, _, err := tx.Count(store.CounterOf("invitation", int64(g.Challenger.ID), int64(g.Opponent.ID)), s.Now(), game.ChallengePingGap)
	if err != nil || invitations > 1 {
		return nil, err
	}
	return []game.UserID{g.Opponent.ID}, nil
}

// Amend changes the asker's own challenge.
func (s *Service) Amend(ctx context.Context, asker Asker, id game.ID, amendment game.Amendment, response *outbox.Response) (game.Game, error) {
	return s.commit(ctx, func(tx *store.Tx) (game.Game, error) {
		gate, err := s.gate(tx, asker.Place, 0)
		if err != nil {
			return game.Game{}, err
		}
		return s.changeIn(tx, id, response, func(g game.Game) (game.Game, error) {
			return gate.Amend(g, asker.ID, amendment)
		})
	})
}

// Accept starts a challenge that the asker saw at the given step.
func (s *Service) Accept(ctx context.Context, asker Asker, id game.ID, step int, response *outbox.Response) (game.Game, error) {
	return s.commit(ctx, func(tx *store.Tx) (game.Game, error) {
		seats, err := tx.Seats(asker.Place.Channel)
		if err != nil {
			return game.Game{}, err
		}
		challenge, err := tx.Game(id)
		if err != nil {
			return game.Game{}, err
		}
		// If the acceptance is refused, this is undone with the rest of the transaction.
		if err := s.interruptComputerGame(tx, seats, challenge.Challenger.ID); err != nil {
			return game.Game{}, err
		}
		gate, err := s.gate(tx, asker.Place, 0)
		if err != nil {
			return game.Game{}, err
		}
		g := challenge
		g.Terms = asker.refreshed(g.Terms)
		if g, err = gate.Accept(g, step, asker.Member); err != nil {
			return game.Game{}, err
		}
		if err := s.recordThreadFault(tx, gate.Settings, g.Place, gate.Settings.ThreadFaultAt(g.Place)); err != nil {
			return game.Game{}, err
		}
		return s.save(tx, challenge, g, showing{response: response})
	})
}

// interruptComputerGame calls off the game that user is playing against the computer while their challenge waits.
func (s *Service) interruptComputerGame(tx *store.Tx, seats []store.Seat, user game.UserID) error {
	n := slices.IndexFunc(seats, func(seat store.Seat) bool { return seat.User == user })
	if n < 0 {
		return nil
	}
	_, err := s.changeIn(tx, seats[n].Game, nil, func(g game.Game) (game.Game, error) {
		if g.Phase != game.Running || !g.AgainstComputer() {
			return g, nil
		}
		return g.Interrupt(s.Now()), nil
	})
	return err
}
