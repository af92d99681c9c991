// Package play carries out what users ask for: it loads a game, applies the
// action and commits the result. It owns the clock, chance and the search budget.
package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"tttbot/internal/game"
	"tttbot/storage"
)

// maxAttempts bounds the reloads of a game that others keep changing.
const maxAttempts = 8

// Options are a Service's settings.
type Options struct {
	MoveTimeout      time.Duration
	ChallengeTimeout time.Duration
	// Searched, if set, is told how long each search ran.
	Searched func(time.Duration)
	// Now, if set, replaces the real clock.
	Now func() time.Time
}

// Service is safe for concurrent use, also beside others on the same database.
type Service struct {
	store    *storage.Store
	options  Options
	random   *rand.Rand
	searches *searches
}

// New returns a Service that keeps all its state in store.
func New(store *storage.Store, options Options) *Service {
	if options.Now == nil {
		options.Now = time.Now
	}
	return &Service{store: store, options: options, random: rand.New(sharedSource{}), searches: newSearches(options.Searched)}
}

// sharedSource is the standard generator, which any goroutine may use.
type sharedSource struct{}

func (sharedSource) Uint64() uint64 { return rand.Uint64() }

// now is as precise as the database, so that a game equals its stored copy.
func (s *Service) now() time.Time { return s.options.Now().UTC().Truncate(time.Millisecond) }

// Game returns one game.
func (s *Service) Game(ctx context.Context, id game.ID) (game.Game, error) {
	return s.store.Game(ctx, id)
}

// RunningGame returns the game that user is playing in channel.
func (s *Service) RunningGame(ctx context.Context, channel game.ChannelID, user game.UserID) (game.Game, error) {
	return s.store.RunningGame(ctx, channel, user)
}

// LastGame returns the game that user finished last in place.
func (s *Service) LastGame(ctx context.Context, place game.Place, user game.UserID) (game.Game, error) {
	return s.store.LastGame(ctx, place, user)
}

// Act commits by's action on g. With a refusal, it returns the game as it now stands.
func (s *Service) Act(ctx context.Context, g game.Game, by game.UserID, action game.Action) (game.Game, error) {
	return s.change(ctx, g, func(g game.Game) (game.Game, error) { return game.Apply(g, by, action, s.now()) })
}

// change commits edit's result. If g proves out of date, it edits the newer game instead.
func (s *Service) change(ctx context.Context, g game.Game, edit func(game.Game) (game.Game, error)) (game.Game, error) {
	for attempt := 1; ; attempt++ {
		next, err := edit(g)
		if err != nil || next == g {
			return g, err
		}
		change := storage.Change{From: g, To: next}
		err = s.store.Commit(ctx, change)
		if err == nil {
			return change.Stored(), nil
		}
		if !errors.Is(err, storage.ErrConflict) || attempt == maxAttempts {
			return g, err
		}
		if g, err = s.store.Game(ctx, g.ID); err != nil {
			return g, err
		}
	}
}
