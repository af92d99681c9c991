package board

import (
	"slices"
	"strings"

	"golang.org/x/text/width"
)

// otherKeyboards turns what other keyboard layouts give for a to e and for digits into ASCII.
var otherKeyboards = strings.NewReplacer(
	// Cyrillic letters that look like the column's letter. The letter в is also on
	// the D key, but people choose it because its capital looks like B.
	"а", "a", "в", "b", "с", "c", "е", "e",
	// Cyrillic letters that sound like it.
	"б", "b", "ц", "c", "д", "d",
	// The A, B and E keys of the Russian and Ukrainian layouts. The C key gives с.
	"ф", "a", "и", "b", "у", "e",
	// The keys A to E of the Korean layout, and E with Shift.
	"ㅁ", "a", "ㅠ", "b", "ㅊ", "c", "ㅇ", "d", "ㄷ", "e", "ㄸ", "e",
	// Japanese input turns the vowels into kana, and leaves the consonants full-width.
	"あ", "a", "え", "e",
	// Thai digits.
	"๐", "0", "๑", "1", "๒", "2", "๓", "3", "๔", "4", "๕", "5", "๖", "6", "๗", "7", "๘", "8", "๙", "9",
)

// The keys A to E and 1 to 5 of the Thai layout.
var (
	thaiColumnKeys = []rune("ฟ\u0e34แก\u0e33")
	thaiRowKeys    = []rune("ๅ/-ภถ")
)

// NormalizeCell rewrites a cell's name, or the start of one, in lower-case ASCII
// without white space: "Ｂ ２", "в2", "ㅠ2" and "b๒" all become "b2". It knows
// full-width characters, Cyrillic letters that look or sound like a column's,
// Thai digits, and the keys of the Russian, Ukrainian, Korean, Japanese and Thai
// layouts. A character that it does not know is kept, and so matches no cell.
func NormalizeCell(text string) string {
	packed := strings.Join(strings.Fields(width.Fold.String(text)), "")
	return fromThaiKeys(otherKeyboards.Replace(strings.ToLower(packed)))
}

// fromThaiKeys reads a name that starts with a column's key on the Thai layout.
// Only there do / and - stand for rows.
func fromThaiKeys(name string) string {
	keys := []rune(name)
	if len(keys) == 0 || len(keys) > 2 {
		return name
	}
	col, row := slices.Index(thaiColumnKeys, keys[0]), slices.Index(thaiRowKeys, keys[len(keys)-1])
	switch {
	case col < 0:
		return name
	case row >= 0:
		return Cell{Row: row, Col: col}.String()
	case keys[0] == 'ก':
		// It is the D key but also the alphabet's first letter, so with a digit it could mean column a.
		return name
	default:
		return string('a'+rune(col)) + string(keys[1:])
	}
}
