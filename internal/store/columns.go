package store

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"tttbot/board"
	"tttbot/internal/outbox/message"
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

// list joins the columns with commas. In format, argument 1 is the column's name and 2 is its parameter's number.
func list(format string, columns []column) string {
	items := make([]string, len(columns))
	for n, c := range columns {
		items[n] = fmt.Sprintf(format, c.name, n+1)
	}
	return strings.Join(items, ", ")
}

// upsert writes a statement that stores columns, in place of any row with the same key. The key is the first keyLength columns.
func upsert(table string, keyLength int, columns []column) string {
	return fmt.Sprintf("INSERT INTO %s (%s) VALUES (%s) ON CONFLICT (%s) DO UPDATE SET %s",
		table, list("%[1]s", columns), list("$%[2]d", columns),
		list("%[1]s", columns[:keyLength]), list("%[1]s = excluded.%[1]s", columns[keyLength:]))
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

func (m *moves) Scan(src any) error { return scanText(src, board.ParseGame, (*board.Game)(m)) }

// requests are a message's open requests, stored as JSON, or as an empty text for none.
type requests []message.Request

func (r *requests) Value() (driver.Value, error) {
	if len(*r) == 0 {
		return "", nil
	}
	text, err := json.Marshal(*r)
	return string(text), err
}

func (r *requests) Scan(src any) error {
	text, err := as[string](src)
	if err != nil || text == "" {
		return err
	}
	return json.Unmarshal([]byte(text), r)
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

// scanText parses a text column into a value.
func scanText[T any](src any, parse func(string) (T, error), into *T) error {
	text, err := as[string](src)
	if err != nil {
		return err
	}
	*into, err = parse(text)
	return err
}
