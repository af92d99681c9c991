// Package play carries out what users ask for: it loads a game, applies the
// action and commits the result. It owns the clock, chance and the search budget.
package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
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
	searches searches
}

// New returns a Service that keeps all its state in store.
func New(store *storage.Store, options Options) *Service {
	if options.Now == nil {
		options.Now = time.Now
	}
	searches := newSearches(int64(runtime.GOMAXPROCS(0)), options.Searched)
	return &Service{store: store, options: options, random: rand.New(sharedSource{}), searches: searches}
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

// change is commit for an edit of g alone. An edit that changes nothing costs no write.
func (s *Service) change(ctx context.Context, g game.Game, edit func(game.Game) (game.Game, error)) (game.Game, error) {
	stored, err := s.commit(ctx, g, func(g game.Game) ([]storage.Change, error) {
		next, err := edit(g)
		if next == g {
			return nil, err
		}
		return []storage.Change{{From: g, To: next}}, err
	})
	return stored[0], err
}

// commit stores the changes that plan makes from g, and returns their results. If g proves
// out of date, it plans again from the newer game. If nothing is stored, it returns just that game.
func (s *Service) commit(ctx context.Context, g game.Game, plan func(game.Game) ([]storage.Change, error)) ([]game.Game, error) {
	for attempt := 1; ; attempt++ {
		changes, err := plan(g)
		if err != nil || len(changes) == 0 {
			return []game.Game{g}, err
		}
		if err = s.store.Commit(ctx, changes...); err == nil {
			stored := make([]game.Game, len(changes))
			for n, change := range changes {
				stored[n] = change.Stored()
			}
			return stored, nil
		}
		if !errors.Is(err, storage.ErrConflict) || attempt == maxAttempts {
			return []game.Game{g}, err
		}
		newer, err := s.store.Game(ctx, g.ID)
		if err != nil {
			return []game.Game{g}, err
		}
		g = newer
	}
}
