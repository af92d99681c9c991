package play

import (
	"cmp"
	"context"
	"errors"

	"tttbot/board"
	"tttbot/internal/game"
	"tttbot/storage"
)

// Challenge is a new challenge, or a game if the computer was asked.
type Challenge struct {
	Game game.Game
	// Replaced holds the challenger's earlier challenge in the channel, now closed.
	Replaced []game.Game
}

// Repeated reports whether the same person was asked by the challenge that this one replaced.
func (c Challenge) Repeated() bool {
	return len(c.Replaced) > 0 && c.Replaced[0].Opponent == c.Game.Opponent
}

// Challenge stores member's challenge. It fills in the clock and the sides if terms leaves them open.
func (s *Service) Challenge(ctx context.Context, member game.Member, rules board.Rules, terms game.Terms) (Challenge, error) {
	settings, err := s.admit(ctx, member, terms.Place)
	if err != nil {
		return Challenge{}, err
	}
	if err := s.checkFree(ctx, member.User, terms.Place, settings); err != nil {
		return Challenge{}, err
	}

	terms = settings.Govern(terms)
	terms.Challenger, terms.Clock = member.User, cmp.Or(terms.Clock, s.options.MoveTimeout)
	if terms.ChallengerMark == board.Empty {
		terms.ChallengerMark, terms.RandomSides = []board.Mark{board.X, board.O}[s.random.IntN(2)], true
	}
	for attempt := 1; ; attempt++ {
		challenge, err := s.tryChallenge(ctx, rules, terms)
		if !errors.Is(err, storage.ErrConflict) || attempt == maxAttempts {
			return challenge, err
		}
	}
}

func (s *Service) tryChallenge(ctx context.Context, rules board.Rules, terms game.Terms) (Challenge, error) {
	now := s.now()
	g, err := game.New(game.NewID(now, s.random), rules, terms, s.options.ChallengeTimeout, now)
	if err != nil {
		return Challenge{}, err
	}
	pending, err := s.store.Challenges(ctx, terms.Challenger)
	if err != nil {
		return Challenge{}, err
	}

	changes := []storage.Change{{To: g}}
	challenge := Challenge{Game: changes[0].Stored()}
	for _, old := range pending {
		if old.Place.Channel != terms.Place.Channel {
			continue
		}
		closed, err := game.Apply(old, terms.Challenger, game.Replace{}, now)
		if err != nil {
			return Challenge{}, err
		}
		change := storage.Change{From: old, To: closed}
		changes, challenge.Replaced = append(changes, change), append(challenge.Replaced, change.Stored())
	}
	if g.Phase == game.Pending && len(pending)-len(challenge.Replaced) >= game.MaxPending {
		return Challenge{}, game.ErrTooManyOpen
	}
	return challenge, s.store.Commit(ctx, changes...)
}

// checkFree refuses a challenge that could not start now, or that comes too soon after the last.
func (s *Service) checkFree(ctx context.Context, user game.UserID, place game.Place, settings game.Settings) error {
	switch seated, inUse, err := s.store.Occupancy(ctx, place.Channel, user); {
	case err != nil:
		return err
	case seated:
		return game.SeatedError{User: user}
	case inUse && settings.OneAtATime:
		return game.ErrChannelBusy
	case settings.Cooldown == 0:
		return nil
	}
	now := s.now()
	last, err := s.store.LastChallenge(ctx, place.Guild, user, now.Add(-settings.Cooldown))
	if until := last.Add(settings.Cooldown); err == nil && until.After(now) {
		return game.CooldownError{Until: until}
	}
	return err
}

// Accept starts the game, if the server lets member play there.
func (s *Service) Accept(ctx context.Context, g game.Game, member game.Member, step int) (game.Game, error) {
	accept := game.Seen{Step: step, Action: game.Accept{}}
	if err := game.Check(g, member.User, accept); err != nil {
		return g, err
	}
	if _, err := s.admit(ctx, member, g.Place); err != nil {
		return g, err
	}
	return s.Act(ctx, g, member.User, accept)
}

// Rematch offers or accepts a rematch. It returns the old game, and the new one if that has started.
func (s *Service) Rematch(ctx context.Context, g game.Game, member game.Member, step int) (old game.Game, started []game.Game, err error) {
	settings, err := s.admit(ctx, member, g.Place)
	if err != nil {
		return g, nil, err
	}
	offer := game.Seen{Step: step, Action: game.OfferRematch{Wait: s.options.ChallengeTimeout}}
	stored, err := s.commit(ctx, g, func(g game.Game) ([]storage.Change, error) {
		now := s.now()
		next, err := game.Apply(g, member.User, offer, now)
		changes := []storage.Change{{From: g, To: next}}
		if next.Rematched {
			changes = append(changes, storage.Change{To: next.Rematch(game.NewID(now, s.random), settings, now)})
		}
		return changes, err
	})
	return stored[0], stored[1:], err
}

// admit returns the settings of place, unless they keep member from playing there.
func (s *Service) admit(ctx context.Context, member game.Member, place game.Place) (game.Settings, error) {
	settings, err := s.store.Settings(ctx, place.Guild)
	if err != nil {
		return settings, err
	}
	return settings, settings.Admit(member, place.Channel)
}
