package locale

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
)

// A catalogue holds texts by key and plural form. A text that is not counted has only the form [plural.Other].
type catalogue map[entry]string

type entry struct {
	key  Key
	form plural.Form
}

var pluralForms = map[string]plural.Form{
	"zero": plural.Zero, "one": plural.One, "two": plural.Two, "few": plural.Few, "many": plural.Many, "other": plural.Other,
}

// add reads a file of texts. It knows the part of YAML that these files use: comments, and lines such as
//
//	button.accept: Accept
//	card.size: "**Board:** {{.Size}}"
//	count.games: {one: "{{.Count}} game", other: "{{.Count}} games"}
//
// A YAML library takes several milliseconds and megabytes for each language. A test checks that one reads every file alike.
func (c catalogue) add(file string) error {
	number := 0
	for line := range strings.Lines(file) {
		number++
		if isBlank(line) {
			continue
		}
		if err := c.addLine(strings.TrimRight(line, " \t\r\n")); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	return nil
}

func (c catalogue) addLine(line string) error {
	key, value, found := strings.Cut(line, ": ")
	if !found || strings.ContainsAny(key, " \t") {
		return errors.New(`write "key: text" on one line, not indented`)
	}
	rest, counted := strings.CutPrefix(strings.TrimLeft(value, " "), "{")
	var err error
	if counted {
		rest, err = c.addForms(Key(key), rest)
	} else {
		c[entry{key: Key(key)}], rest, err = cutText(rest, false)
	}
	if err == nil && !isBlank(rest) {
		return fmt.Errorf("%q stands after the end of the text", rest)
	}
	return err
}

// addForms reads plural forms up to the closing brace, and returns what follows it.
func (c catalogue) addForms(key Key, forms string) (rest string, err error) {
	for more := true; more; forms, more = strings.CutPrefix(strings.TrimLeft(forms, " "), ",") {
		name, value, _ := strings.Cut(forms, ": ")
		form, known := pluralForms[strings.TrimSpace(name)]
		if !known {
			return "", fmt.Errorf("%q is no plural form; a text that starts with { needs quotes", name)
		}
		if c[entry{key, form}], forms, err = cutText(strings.TrimLeft(value, " "), true); err != nil {
			return "", err
		}
	}
	rest, closed := strings.CutPrefix(forms, "}")
	if !closed {
		return "", errors.New("the plural forms lack their closing }")
	}
	return rest, nil
}

// cutText splits off the text, in quotes or not, that s starts with.
func cutText(s string, inBraces bool) (text, rest string, err error) {
	switch {
	case strings.HasPrefix(s, `"`):
		quoted, err := strconv.QuotedPrefix(s)
		if err != nil {
			return "", "", errors.New("the text lacks its closing quote, or has a wrong escape")
		}
		text, err = strconv.Unquote(quoted)
		return text, s[len(quoted):], err
	case strings.HasPrefix(s, "'"):
		// Inside these quotes, two in a row stand for one.
		end := strings.IndexByte(strings.ReplaceAll(s[1:], "''", "  "), '\'') + 1
		if end == 0 {
			return "", "", errors.New("the text lacks its closing quote")
		}
		return strings.ReplaceAll(s[1:end], "''", "'"), s[end+1:], nil
	default:
		text, _, _ = strings.Cut(s, " #")
		if end := strings.IndexAny(text, ",}"); inBraces && end >= 0 {
			text = text[:end]
		}
		return strings.TrimRight(text, " "), s[len(text):], nil
	}
}

// isBlank reports whether s holds nothing, or only a comment.
func isBlank(s string) bool {
	s = strings.TrimSpace(s)
	return s == "" || s[0] == '#'
}
