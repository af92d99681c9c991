package storage

import (
	"context"
	"fmt"
	"slices"

	"tttbot/internal/game"
)

// settledColumns never change once a game is stored.
func settledColumns(g *game.Game) []column {
	return []column{
		{"id", &g.ID},
		{"guild_id", &g.Place.Guild},
		{"channel_id", &g.Place.Channel},
		{"editable", (*flag)(&g.Place.Editable)},
		{"language", &g.Language},
		{"challenger_id", &g.Challenger},
		{"challenger_mark", &g.ChallengerMark},
		{"random_sides", (*flag)(&g.RandomSides)},
		{"clock", (*span)(&g.Clock)},
		{"hints", (*flag)(&g.Hints)},
		{"one_at_a_time", (*flag)(&g.OneAtATime)},
		{"series_games", &g.Earlier.Games},
		{"challenger_wins", &g.Earlier.ChallengerWins},
		{"opponent_wins", &g.Earlier.OpponentWins},
		{"created_at", (*instant)(&g.CreatedAt)},
	}
}

// rareColumns change only with the phase or the terms. Ordinary moves leave them, and their indexes, alone.
func rareColumns(g *game.Game) []column {
	return []column{
		{"phase", &g.Phase},
		{"opponent_id", &g.Opponent},
		{"level", &g.Level},
		{"x_emoji", &g.Emoji.X},
		{"o_emoji", &g.Emoji.O},
		{"ending", &g.Ending},
		{"winner", &g.Winner},
		{"ended_at", (*instant)(&g.EndedAt)},
	}
}

// liveColumns are written by every commit.
func liveColumns(g *game.Game) []column {
	return []column{
		{"version", &g.Version},
		{"board", (*moves)(&g.Board)},
		{"step", &g.Step},
		{"x_hinted", (*flag)(&g.Hinted.X)},
		{"o_hinted", (*flag)(&g.Hinted.O)},
		{"offer", &g.Offer},
		{"rematched", (*flag)(&g.Rematched)},
		{"deadline", (*instant)(&g.Deadline)},
		{"message_id", &g.Display.Message},
		{"redraw_at", (*instant)(&g.Display.RedrawAt)},
		{"redraws", &g.Display.Redraws},
	}
}

// dueColumn is derived from the others, so it is written but never read into a game.
func dueColumn(g *game.Game) column {
	return column{"due_at", instant(g.Due())}
}

func allColumns(g *game.Game) []column {
	return slices.Concat(settledColumns(g), rareColumns(g), liveColumns(g))
}

// gameStatement writes some of a game's columns, unless another commit came first.
type gameStatement struct {
	sql     string
	columns func(*game.Game) []column
}

var (
	insertGame = inserting(func(g *game.Game) []column { return append(allColumns(g), dueColumn(g)) })
	updateLive = updating(func(g *game.Game) []column { return append(liveColumns(g), dueColumn(g)) })
	updateRare = updating(func(g *game.Game) []column {
		return append(slices.Concat(liveColumns(g), rareColumns(g)), dueColumn(g))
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
