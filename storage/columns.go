package storage

import (
	"database/sql/driver"
	"fmt"
	"strconv"
	"strings"
	"time"

	"tttbot/board"
)

// column ties a column to the field that it is scanned into and written from.
type column struct {
	name  string
	field any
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

// idList is ids stored with spaces between.
type idList[T ~int64] []T

func (l *idList[T]) Value() (driver.Value, error) { return strings.Trim(fmt.Sprint(*l), "[]"), nil }

func (l *idList[T]) Scan(src any) error {
	text, err := as[string](src)
	for word := range strings.FieldsSeq(text) {
		id, err := strconv.ParseInt(word, 10, 64)
		if err != nil {
			return err
		}
		*l = append(*l, T(id))
	}
	return err
}

func as[T int64 | string](src any) (T, error) {
	value, ok := src.(T)
	if !ok {
		return value, fmt.Errorf("found %T where %T belongs", src, value)
	}
	return value, nil
}
