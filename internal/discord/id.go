package discord

import (
	"bytes"
	"errors"
	"strconv"
	"time"
)

// ID is one of Discord's ids, or 0 for none.
type ID int64

// ParseID returns 0 for text that is not an id.
func ParseID(text string) ID {
	n, err := strconv.ParseUint(text, 10, 63)
	if err != nil {
		return 0
	}
	return ID(n)
}

// String returns the id in decimal, as Discord writes it.
func (id ID) String() string { return strconv.FormatInt(int64(id), 10) }

// orEmpty is String, except that it returns "" for no id.
func (id ID) orEmpty() string {
	if id == 0 {
		return ""
	}
	return id.String()
}

// UnmarshalJSON reads an id from a string or a number. Null and "" are no id.
func (id *ID) UnmarshalJSON(value []byte) error {
	text := string(bytes.Trim(value, `"`))
	if *id = ParseID(text); *id == 0 && text != "" && text != "0" && text != "null" {
		return errors.New("an id is not a number below 2^63")
	}
	return nil
}

// lastIDBefore returns the highest id that Discord can have made before t.
// An id holds the milliseconds since 2015 above its low 22 bits.
func lastIDBefore(t time.Time) ID {
	const epoch = 1420070400000
	if t.UnixMilli() <= epoch {
		return 0
	}
	return ID(t.UnixMilli()-epoch)<<22 - 1
}
