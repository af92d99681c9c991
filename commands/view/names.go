package view

import (
	"strings"
	"unicode"

	"tttbot/internal/game"
)

// maxNameLength is Discord's own limit on a display name.
const maxNameLength = 32

func mention(user game.UserID) string { return "<@" + ID(user) + ">" }

// mentionOf is mention for a player who may have asked to be forgotten.
func (v Voice) mentionOf(p game.Person) string {
	if p.ID == 0 {
		return v.Text("someone")
	}
	return mention(p.ID)
}

// name is a mention with the display name beside it. A client that has never seen the user
// shows the mention as a number, so a message introduces each person this way.
func (v Voice) name(p game.Person) string {
	if plain := plainText(p.Name); plain != "" {
		return v.mentionOf(p) + " (" + plain + ")"
	}
	return v.mentionOf(p)
}

// plainText escapes a name so that Discord shows it as typed, and not as markup, a link or a
// mention. It drops the characters that would break the line or reverse the text after it.
func plainText(name string) string {
	var plain strings.Builder
	characters := []rune(strings.TrimSpace(name))
	for _, c := range characters[:min(len(characters), maxNameLength)] {
		switch {
		case unicode.In(c, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control):
			continue
		case strings.ContainsRune("\\*_~`|<>[]()@#:.-", c):
			plain.WriteByte('\\')
		}
		plain.WriteRune(c)
	}
	return plain.String()
}
