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
		gate, err := s.gateFor(tx, asker)
		if err != nil {
			return game.Game{}, err
		}
		g, err := gate.Challenge(s.newID(), start, terms, asker.Member)
		if err != nil {
			return game.Game{}, err
		}
		if g.Phase == game.Pending {
			if err := s.checkCooldown(tx, gate, g); err != nil {
				return game.Game{}, err
			}
			if err := s.makeRoomFor(tx, g); err != nil {
				return game.Game{}, err
			}
			if g, err = s.invite(tx, g); err != nil {
				return game.Game{}, err
			}
		}
		return s.save(tx, game.Game{}, g, response)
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
		} else if _, err := s.save(tx, old, old.Replace(s.Now()), nil); err != nil {
			return err
		}
	}
	if elsewhere >= game.MaxPending {
		return game.ErrTooManyOpen
	}
	return nil
}

// invite calls the opponent to a challenge, unless this challenger has done so lately.
func (s *Service) invite(tx *store.Tx, g game.Game) (game.Game, error) {
	if g.Opponent.ID == 0 {
		return g, nil
	}
	invitations, _, err := tx.Count(store.CounterOf("invitation", int64(g.Challenger.ID), int64(g.Opponent.ID)), s.Now(), game.ChallengePingGap)
	if err != nil || invitations > 1 {
		return g, err
	}
	return g.Invite(s.Now()), nil
}

// Amend changes the asker's own challenge.
func (s *Service) Amend(ctx context.Context, asker Asker, id game.ID, amendment game.Amendment, response *outbox.Response) (game.Game, error) {
	return s.commit(ctx, func(tx *store.Tx) (game.Game, error) {
		gate, err := s.gateFor(tx, asker)
		if err != nil {
			return game.Game{}, err
		}
		return s.changeIn(tx, id, response, func(g game.Game) (game.Game, error) {
			return gate.Amend(g, asker.ID, amendment)
		})
	})
}

// ChooseOpponent makes the asker's open challenge one for opponent, who is called to it as to a new one.
func (s *Service) ChooseOpponent(ctx context.Context, asker Asker, id game.ID, opponent game.Person, response *outbox.Response) (game.Game, error) {
	return s.commit(ctx, func(tx *store.Tx) (game.Game, error) {
		gate, err := s.gateFor(tx, asker)
		if err != nil {
			return game.Game{}, err
		}
		return s.changeIn(tx, id, response, func(g game.Game) (game.Game, error) {
			g, err := gate.ChooseOpponent(g, asker.Member, opponent)
			if err != nil {
				return g, err
			}
			return s.invite(tx, g)
		})
	})
}

// Accept starts a challenge that the asker saw at the given step.
func (s *Service) Accept(ctx context.Context, asker Asker, id game.ID, step int, response *outbox.Response) (game.Game, error) {
	return s.commit(ctx, func(tx *store.Tx) (game.Game, error) {
		gate, challenge, err := s.gateTo(tx, asker, id)
		if err != nil {
			return game.Game{}, err
		}
		// If the acceptance is refused, this is undone with the rest of the transaction.
		if gate, err = s.interruptComputerGame(tx, gate, challenge); err != nil {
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
		return s.save(tx, challenge, g, response)
	})
}

// gateTo returns a game in the asker's channel, and the gate that its players must pass.
func (s *Service) gateTo(tx *store.Tx, asker Asker, id game.ID) (game.Gate, game.Game, error) {
	if err := tx.Lock(int64(asker.Place.Channel)); err != nil {
		return game.Gate{}, game.Game{}, err
	}
	g, err := tx.Game(id)
	if err != nil {
		return game.Gate{}, game.Game{}, err
	}
	gate, err := s.gateFor(tx, asker, g.People()...)
	return gate, g, err
}

// interruptComputerGame calls off the game that the challenger is playing against the computer
// while their challenge waits, if it has the seat that the challenge needs.
func (s *Service) interruptComputerGame(tx *store.Tx, gate game.Gate, challenge game.Game) (game.Gate, error) {
	n := slices.IndexFunc(gate.Seats, func(seat game.Seat) bool {
		return seat.User == challenge.Challenger.ID && seat.Daily == challenge.Daily()
	})
	if n < 0 {
		return gate, nil
	}
	g, err := tx.Game(gate.Seats[n].Game)
	if err != nil || g.Phase != game.Running || !g.AgainstComputer() {
		return gate, err
	}
	_, err = s.save(tx, g, g.Interrupt(s.Now()), nil)
	return gate.Without(g.ID), err
}
