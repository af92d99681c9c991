package play

import (
	"context"
	"fmt"
	"sync"
	"time"

	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/store"
)

// refundsPerSlice is how many clocks one transaction corrects, so that moves get their turn in between.
const refundsPerSlice = 50

// RecordHeartbeat notes that the shard's players can be heard now. If there has been a gap,
// it returns once every running game and open arena has had that time back.
func (s *Service) RecordHeartbeat(ctx context.Context, shard store.Shard) error {
	lastSweep := s.sweeps.last(shard)
	more, err := s.heartbeatIsDue(ctx, shard, lastSweep)
	for ; more && err == nil; lastSweep = s.Now() { // The time that a refund takes is not itself downtime.
		err = s.Store.Update(ctx, func(tx *store.Tx) error {
			h, err := tx.Heartbeat(shard)
			if err != nil {
				return err
			}
			if h = h.Beat(lastSweep, s.Now()); h.Refunding() {
				if h, err = s.refundSlice(tx, shard, h); err != nil {
					return err
				}
			}
			more = h.Refunding()
			return tx.SaveHeartbeat(shard, h)
		})
	}
	if err != nil {
		return fmt.Errorf("correct the clocks of shard %d: %w", shard.Index, err)
	}
	s.sweeps.record(shard, s.Now())
	return nil
}

// heartbeatIsDue spares an idle bot's disk a commit at every sweep.
func (s *Service) heartbeatIsDue(ctx context.Context, shard store.Shard, lastSweep time.Time) (bool, error) {
	h, err := s.Store.Heartbeat(ctx, shard)
	now := s.Now()
	if err != nil || h.Beat(lastSweep, now).Refunding() || now.Sub(h.At) >= job.IdleHeartbeat {
		return true, err
	}
	return s.Store.ClockEndsBy(ctx, shard, now.Add(job.NearDeadline))
}

// refundSlice corrects the next few clocks, and returns the heartbeat that records how far it has come.
func (s *Service) refundSlice(tx *store.Tx, shard store.Shard, h job.Heartbeat) (job.Heartbeat, error) {
	if h.RefundedTo == 0 && h.At.Before(h.DownSince) {
		if err := s.Outbox.AfterClockStep(tx, shard); err != nil {
			return h, err
		}
	}
	timers, err := tx.Timers(shard, h.RefundedTo, refundsPerSlice)
	if err != nil {
		return h, err
	}
	for _, timer := range timers {
		if err := s.refund(tx, timer, h.DownSince, h.At); failed(err) {
			return h, err
		}
		h.RefundedTo = timer.Subject
	}
	h.At = s.Now()
	if len(timers) < refundsPerSlice {
		h.DownSince, h.RefundedTo = time.Time{}, 0
	}
	return h, nil
}

func (s *Service) refund(tx *store.Tx, timer job.Key, since, now time.Time) error {
	if timer.Kind == job.ArenaTimer {
		a, err := tx.Arena(arena.ID(timer.Subject))
		if err != nil || a.Phase != arena.Open {
			return err
		}
		return s.saveArena(tx, a, a.RefundDowntime(since, now))
	}
	_, err := s.changeIn(tx, game.ID(timer.Subject), nil, func(g game.Game) (game.Game, error) {
		if g.Phase != game.Running {
			return g, nil
		}
		return g.RefundDowntime(since, now), nil
	})
	return err
}

// sweepTimes remembers when this process last heard each shard, since an idle bot stores that only now and then.
type sweepTimes struct {
	mu      sync.Mutex
	byShard map[store.Shard]time.Time
}

func (t *sweepTimes) last(shard store.Shard) time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.byShard[shard]
}

func (t *sweepTimes) record(shard store.Shard, at time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.byShard == nil {
		t.byShard = map[store.Shard]time.Time{}
	}
	t.byShard[shard] = at
}
