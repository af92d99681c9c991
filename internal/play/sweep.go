package play

import (
	"context"
	"time"

	"tttbot/internal/game"
	"tttbot/storage"
)

const (
	sweepBatch = 100
	sweepLease = 30 * time.Second
	// replayWindow outlasts the age at which a signed request is refused.
	replayWindow = 15 * time.Minute
)

// Due returns games of one shard to call [Service.Advance] on. Call it every
// second, and only while the shard can be heard: clocks stop for longer gaps.
func (s *Service) Due(ctx context.Context, shard, shards int) ([]game.ID, error) {
	now, share := s.now(), storage.Shard{Index: shard, Total: shards}
	if err := s.store.Heard(ctx, share, now); err != nil {
		return nil, err
	}
	return s.store.LeaseDue(ctx, share, now, now.Add(sweepLease), sweepBatch)
}

// Advance does what a game needs unasked: the computer's move, calling time, or
// erasing it. If the result is [game.Game.Redrawing], edit its message and call [Service.Redrawn].
func (s *Service) Advance(ctx context.Context, id game.ID) (game.Game, error) {
	g, err := s.store.Game(ctx, id)
	if err != nil {
		return game.Game{}, err
	}
	now := s.now() // Before any search, since the clocks were corrected just now.
	if g.Obsolete(now) {
		return game.Game{}, s.store.EraseChallenge(ctx, id)
	}
	if g, err = s.ComputerMove(ctx, g, Fully); err != nil {
		return game.Game{}, err
	}
	// Even an unchanged game is committed, which ends its lease.
	stored, err := s.commit(ctx, g, func(g game.Game) ([]storage.Change, error) {
		return []storage.Change{{From: g, To: g.Tick(now).BeginRedraw(s.now())}}, nil
	})
	return stored[0], err
}

// Claim reports whether no process has seen the interaction before.
func (s *Service) Claim(ctx context.Context, interaction int64) (bool, error) {
	now := s.now()
	return s.store.ClaimInteraction(ctx, interaction, now, now.Add(-replayWindow))
}
