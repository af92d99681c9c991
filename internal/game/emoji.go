package game

import (
	"regexp"
	"strings"
)

// Emoji stands for a mark, written as in a Discord message. Empty means the mark's letter.
type Emoji string

var (
	customEmoji = regexp.MustCompile(`^<(a?):(\w{2,32}):(\d{1,20})>$`)
	// unicodeEmoji only rules out text. Whether the rest is an emoji is for Discord to say.
	unicodeEmoji = regexp.MustCompile(`^\d?[^\x00-\x7F]{1,10}$`)
)

// ParseEmoji reads the emoji for both marks, either of which may be empty.
func ParseEmoji(x, o string) (BySide[Emoji], error) {
	x, o = strings.TrimSpace(x), strings.TrimSpace(o)
	for _, text := range []string{x, o} {
		if text != "" && !customEmoji.MatchString(text) && !unicodeEmoji.MatchString(text) {
			return BySide[Emoji]{}, ErrBadEmoji
		}
	}
	if x == o && x != "" {
		return BySide[Emoji]{}, ErrSameEmoji
	}
	return BySide[Emoji]{X: Emoji(x), O: Emoji(o)}, nil
}

// Parts splits a server's own emoji. A Unicode one has only a name: itself.
func (e Emoji) Parts() (name, id string, animated bool) {
	if parts := customEmoji.FindStringSubmatch(string(e)); parts != nil {
		return parts[2], parts[3], parts[1] != ""
	}
	return string(e), "", false
}
