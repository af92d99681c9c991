package storage

import (
	"database/sql/driver"
	"fmt"
	"strings"
	"time"

	"tttbot/board"
	"tttbot/internal/game"
)

// column ties a column to the field of a game that it is scanned into and written from.
type column struct {
	name  string
	field any
}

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
		{"created_at", (*instant)(&g.CreatedAt)},
	}
}

// phaseColumns change only with the phase. Ordinary moves leave them, and their indexes, alone.
func phaseColumns(g *game.Game) []column {
	return []column{
		{"phase", &g.Phase},
		{"opponent_id", &g.Opponent},
		{"level", &g.Level},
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
	return append(append(settledColumns(g), phaseColumns(g)...), liveColumns(g)...)
}

func fields(columns []column) []any {
	all := make([]any, len(columns))
	for n, c := range columns {
		all[n] = c.field
	}
	return all
}

// list writes each column by format, which takes its name and then its placeholder's number.
func list(format string, columns []column) string {
	items := make([]string, len(columns))
	for n, c := range columns {
		items[n] = fmt.Sprintf(format, c.name, n+1)
	}
	return strings.Join(items, ", ")
}

// flag is a bool stored as 0 or 1.
type flag bool

func (f flag) Value() (driver.Value, error) {
	if f {
		return int64(1), nil
	}
	return int64(0), nil
}

func (f *flag) Scan(src any) error {
	n, err := as[int64](src)
	*f = n != 0
	return err
}

// span is a duration stored in milliseconds.
type span time.Duration

func (s span) Value() (driver.Value, error) { return time.Duration(s).Milliseconds(), nil }

func (s *span) Scan(src any) error {
	n, err := as[int64](src)
	*s = span(time.Duration(n) * time.Millisecond)
	return err
}

// instant is a time stored in Unix milliseconds, with 0 for the zero time.
type instant time.Time

func (i instant) Value() (driver.Value, error) {
	if time.Time(i).IsZero() {
		return int64(0), nil
	}
	return time.Time(i).UnixMilli(), nil
}

func (i *instant) Scan(src any) error {
	n, err := as[int64](src)
	*i = instant{}
	if n != 0 {
		*i = instant(time.UnixMilli(n).UTC())
	}
	return err
}

// moves is a game stored in notation. Reading it replays, and so checks, every move.
type moves board.Game

func (m *moves) Value() (driver.Value, error) { return board.Game(*m).String(), nil }

func (m *moves) Scan(src any) error {
	text, err := as[string](src)
	if err != nil {
		return err
	}
	g, err := board.ParseGame(text)
	*m = moves(g)
	return err
}

func as[T int64 | string](src any) (T, error) {
	value, ok := src.(T)
	if !ok {
		return value, fmt.Errorf("found %T where %T belongs", src, value)
	}
	return value, nil
}
