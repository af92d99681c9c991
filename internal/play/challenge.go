package play

import (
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

// Challenge stores a challenge. It fills in the clock, and the sides if terms leaves them open.
func (s *Service) Challenge(ctx context.Context, rules board.Rules, terms game.Terms) (Challenge, error) {
	if terms.Clock == 0 {
		terms.Clock = s.options.MoveTimeout
	}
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
	if err := s.checkFree(ctx, terms.Place.Channel, terms.Challenger); err != nil {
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

func (s *Service) checkFree(ctx context.Context, channel game.ChannelID, user game.UserID) error {
	switch _, err := s.store.RunningGame(ctx, channel, user); {
	case err == nil:
		return game.SeatedError{User: user}
	case errors.Is(err, game.ErrNoGame):
		return nil
	default:
		return err
	}
}
