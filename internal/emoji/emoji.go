// Package emoji reads emoji as Discord writes them in messages and commands.
package emoji

import (
	"errors"
	"regexp"
	"strings"
)

// Emoji is a Unicode emoji, or a server's own in the form <:name:id>. Empty means none.
type Emoji string

// ErrInvalid means that a text is not one emoji that the bot can use.
var ErrInvalid = errors.New("not an emoji that the bot can use")

var (
	custom = regexp.MustCompile(`^<(a?):(\w{2,32}):(\d{1,20})>$`)
	// standard only rules out ordinary text. Discord decides whether the rest is an emoji.
	standard = regexp.MustCompile(`^[\d#*]?[^\x00-\x7F]{1,16}$`)

	// withoutStyle removes the invisible characters that choose between a symbol's plain and coloured form.
	withoutStyle = strings.NewReplacer("\uFE0E", "", "\uFE0F", "")
)

// Parse reads one emoji.
func Parse(text string) (Emoji, error) {
	text = strings.TrimSpace(text)
	if !custom.MatchString(text) && !standard.MatchString(text) {
		return "", ErrInvalid
	}
	return Emoji(text), nil
}

// Parts splits a server's own emoji. A Unicode emoji has only a name, which is the emoji itself.
func (e Emoji) Parts() (name, id string, animated bool) {
	if parts := custom.FindStringSubmatch(string(e)); parts != nil {
		return parts[2], parts[3], parts[1] != ""
	}
	return string(e), "", false
}

// LooksLike reports whether two emoji are the same picture, however each is written.
func (e Emoji) LooksLike(other Emoji) bool {
	name, id, _ := e.Parts()
	otherName, otherID, _ := other.Parts()
	if id != "" || otherID != "" {
		return id == otherID
	}
	return withoutStyle.Replace(name) == withoutStyle.Replace(otherName)
}
