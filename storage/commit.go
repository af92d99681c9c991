package storage

import (
	"context"
	"errors"
	"fmt"

	"tttbot/internal/game"
)

// ErrConflict means that another commit changed a game first. Load it and try again.
var ErrConflict = errors.New("the game was changed by someone else")

// Change takes a game from one state to the next. From is zero for a new game.
type Change struct{ From, To game.Game }

// Stored returns the game as it stands once the change is committed.
func (c Change) Stored() game.Game {
	c.To.Version = c.From.Version + 1
	return c.To
}

// Commit stores all of changes, with their seats and records, or none. It refuses
// with [ErrConflict], a [game.SeatedError] or [game.ErrChannelBusy].
func (s *Store) Commit(ctx context.Context, changes ...Change) error {
	return s.write(ctx, func(tx querier) error {
		for _, change := range changes {
			if err := commit(ctx, tx, change); err != nil {
				return fmt.Errorf("commit game %d: %w", change.To.ID, err)
			}
		}
		return nil
	})
}

func commit(ctx context.Context, tx querier, c Change) error {
	g, write := c.Stored(), updateLive
	switch {
	case c.From.Version == 0:
		write = insertGame
		if err := notePresence(ctx, tx, g.Place); err != nil {
			return err
		}
	case c.From.Phase != g.Phase, c.From.Terms != g.Terms:
		write = updateRare
	}
	if err := write.run(ctx, tx, g); err != nil {
		return err
	}

	switch was, is := c.From.Phase == game.Running, g.Phase == game.Running; {
	case is && !was:
		return takeSeats(ctx, tx, g)
	case was && !is:
		if err := freeSeats(ctx, tx, g); err != nil {
			return err
		}
		return record(ctx, tx, g)
	}
	return nil
}
