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

// Commit stores all of changes, with the seats that they take and free, or none.
// It refuses with [ErrConflict] or a [game.SeatedError].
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
	g := c.Stored()
	statement := updateLive
	switch {
	case c.From.Version == 0:
		statement = insertGame
	case c.From.Phase != g.Phase:
		statement = updatePhase
	}
	if err := statement.run(ctx, tx, g); err != nil {
		return err
	}

	switch was, is := c.From.Phase == game.Running, g.Phase == game.Running; {
	case is && !was:
		return takeSeats(ctx, tx, g)
	case was && !is:
		_, err := tx.exec(ctx, "DELETE FROM seats WHERE channel_id = $1 AND game_id = $2", g.Place.Channel, g.ID)
		return err
	}
	return nil
}

func takeSeats(ctx context.Context, tx querier, g game.Game) error {
	for _, user := range g.People() {
		taken, err := tx.exec(ctx,
			"INSERT INTO seats (channel_id, user_id, game_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
			g.Place.Channel, user, g.ID)
		if err != nil {
			return err
		}
		if taken == 0 {
			return game.SeatedError{User: user}
		}
	}
	return nil
}

// gameStatement writes some of a game's columns, unless another commit came first.
type gameStatement struct {
	sql     string
	columns func(*game.Game) []column
}

var (
	insertGame  = inserting(func(g *game.Game) []column { return append(allColumns(g), dueColumn(g)) })
	updateLive  = updating(func(g *game.Game) []column { return append(liveColumns(g), dueColumn(g)) })
	updatePhase = updating(func(g *game.Game) []column {
		return append(append(liveColumns(g), phaseColumns(g)...), dueColumn(g))
	})
)

func inserting(columns func(*game.Game) []column) gameStatement {
	all := columns(&game.Game{})
	return gameStatement{
		sql:     fmt.Sprintf("INSERT INTO games (%s) VALUES (%s) ON CONFLICT DO NOTHING", list("%[1]s", all), list("$%[2]d", all)),
		columns: columns,
	}
}

func updating(columns func(*game.Game) []column) gameStatement {
	set := columns(&game.Game{})
	return gameStatement{
		sql: fmt.Sprintf("UPDATE games SET %s WHERE id = $%d AND version = $%d", list("%s = $%d", set), len(set)+1, len(set)+2),
		columns: func(g *game.Game) []column {
			return append(columns(g), column{"id", g.ID}, column{"version", g.Version - 1})
		},
	}
}

func (s gameStatement) run(ctx context.Context, tx querier, g game.Game) error {
	written, err := tx.exec(ctx, s.sql, fields(s.columns(&g))...)
	if err == nil && written == 0 {
		return ErrConflict
	}
	return err
}
