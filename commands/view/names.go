package view

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"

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

// plainText is [displayName] for a message. It is escaped, so that Discord shows it as typed, and not as markup, a link or a mention.
func plainText(name string) string {
	var plain strings.Builder
	for _, c := range displayName(name) {
		if strings.ContainsRune("\\*_~`|<>[]()@#:.-", c) {
			plain.WriteByte('\\')
		}
		plain.WriteRune(c)
	}
	return plain.String()
}

// displayName prepares a name to stand among other text, wherever it is shown. It drops the
// characters that would break the line or reverse what follows, and isolates a right-to-left
// name, which would otherwise reorder its neighbours. It returns "" for a name that cannot be seen.
func displayName(name string) string {
	const firstStrongIsolate, popIsolate = "\u2068", "\u2069"
	characters := slices.DeleteFunc([]rune(strings.TrimSpace(name)), func(c rune) bool {
		return unicode.In(c, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
	})
	name = string(characters[:min(len(characters), maxNameLength)])
	switch {
	case !strings.ContainsFunc(name, isVisible):
		return ""
	case strings.ContainsFunc(name, isRightToLeft):
		return firstStrongIsolate + name + popIsolate
	default:
		return name
	}
}

// isVisible reports whether a character leaves a mark of its own on the screen.
func isVisible(c rune) bool {
	const blankBraille, blankNote = '\u2800', '\U0001D159'
	return c != blankBraille && c != blankNote &&
		!unicode.In(c, unicode.White_Space, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
}

func isRightToLeft(c rune) bool {
	properties, _ := bidi.LookupRune(c)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}
