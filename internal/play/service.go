// Package play carries out what users ask for. In one transaction it loads a game,
// applies the action, and stores the result with the messages and jobs that it causes.
// It supplies the time and the chance that the pure packages take as arguments.
package play

import (
	"context"
	"math/rand/v2"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/jobs"
	"tttbot/internal/outbox"
	"tttbot/internal/search"
	"tttbot/internal/store"
)

// Options are a Service's settings.
type Options struct {
	MoveTimeout      time.Duration
	ChallengeTimeout time.Duration
	// Finished, if set, is told of each game that ends.
	Finished func(game.Ending)
}

// Service is safe for concurrent use, also beside others on the same database.
type Service struct {
	Options
	Store    *store.Store
	Outbox   *outbox.Outbox
	Jobs     *jobs.Runner
	Searches search.Queues
	Now      func() time.Time

	sweeps sweepTimes
}

// random may be used by any goroutine.
var random = rand.New(sharedSource{})

type sharedSource struct{}

func (sharedSource) Uint64() uint64 { return rand.Uint64() }

// Asker is a user, and the place in which they are asking for something.
type Asker struct {
	game.Member
	Place game.Place
	// PlaceLocale is the server's language or, in a DM, the user's.
	PlaceLocale string
}

// Act stores by's action on a game. If response is not nil, it will show the result.
func (s *Service) Act(ctx context.Context, id game.ID, by game.UserID, action game.Action, response *outbox.Response) (game.Game, error) {
	return s.change(ctx, id, response, func(g game.Game) (game.Game, error) { return game.Apply(g, by, action, s.Now()) })
}

// ActAs is [Service.Act] for a player's own click or command. In a match or an arena it
// notes their roles, which the gate needs for their next game.
func (s *Service) ActAs(ctx context.Context, asker Asker, id game.ID, action game.Action, response *outbox.Response) (game.Game, error) {
	return s.commit(ctx, func(tx *store.Tx) (game.Game, error) {
		return s.changeIn(tx, id, response, func(g game.Game) (game.Game, error) {
			if g.InMatch() || g.Arena != 0 {
				if err := tx.SaveMember(asker.Place.Guild, asker.Member); err != nil {
					return g, err
				}
			}
			return game.Apply(g, asker.ID, action, s.Now())
		})
	})
}

// Show returns a game, unchanged, for response to show.
func (s *Service) Show(ctx context.Context, id game.ID, response *outbox.Response) (game.Game, error) {
	return s.change(ctx, id, response, func(g game.Game) (game.Game, error) {
		if g.CardRemoved { // Showing the card would count as bringing it up to date, and it would never be deleted.
			return g, game.ErrChallengeGone
		}
		return g, nil
	})
}

// change stores what edit makes of a game.
func (s *Service) change(ctx context.Context, id game.ID, response *outbox.Response, edit func(game.Game) (game.Game, error)) (game.Game, error) {
	return s.commit(ctx, func(tx *store.Tx) (game.Game, error) { return s.changeIn(tx, id, response, edit) })
}

func (s *Service) changeIn(tx *store.Tx, id game.ID, response *outbox.Response, edit func(game.Game) (game.Game, error)) (game.Game, error) {
	before, err := tx.Game(id)
	if err != nil {
		return game.Game{}, err
	}
	g, err := edit(before)
	if err != nil {
		return game.Game{}, err
	}
	return s.save(tx, before, g, response)
}

// commit is [store.Store.Update] for a transaction that yields a game.
func (s *Service) commit(ctx context.Context, change func(*store.Tx) (game.Game, error)) (g game.Game, err error) {
	err = s.Store.Update(ctx, func(tx *store.Tx) (err error) {
		g, err = change(tx)
		return err
	})
	return g, err
}
