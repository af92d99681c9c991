package board_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
)

func TestACellIsReadAsOtherKeyboardsTypeIt(t *testing.T) {
	for keyboard, diagonal := range map[string][]string{
		"full-width":          {"ａ１", "Ｂ２", "ｃ\u3000３", "ｄ4", "\u3000e５"},
		"Cyrillic look-alike": {"а1", "В2", "с3", "d4", "Е5"},
		"Cyrillic by sound":   {"А1", "б2", "ц3", "Д4", "е5"},
		"Russian keys":        {"ф1", "И2", "С3", "d4", "у5"},
		"Korean keys":         {"ㅁ1", "ㅠ2", "ㅊ3", "ㅇ4", "ㄷ5"},
		"Japanese input":      {"あ１", "ｂ２", "ｃ３", "ｄ４", "え５"},
		"Thai digits":         {"a๑", "b๒", "C๓", "d ๔", "e๕"},
		"Thai keys":           {"ฟๅ", "\u0e34/", "แ-", "กภ", "\u0e33ถ"},
		"Thai keys and digit": {"ฟ1", "\u0e34๒", "แ3", "d4", "\u0e335"},
	} {
		for n, typed := range diagonal {
			got, err := board.ParseCell(typed)
			require.NoError(t, err, keyboard)
			assert.Equal(t, board.Cell{Row: n, Col: n}, got, "%s: %s", keyboard, typed)
		}
	}
}

func TestATypedCellThatCouldMeanTwoCellsOrNoneIsRefused(t *testing.T) {
	for _, typed := range []string{"ก1", "ก๑", "г2", "b/", "a-", "ㅁ", "２ｂ", "\xff1"} {
		_, err := board.ParseCell(typed)
		assert.ErrorIs(t, err, board.ErrNotACell, typed)
	}
}

func TestHalfTypedTextIsNormalizedLikeAWholeCell(t *testing.T) {
	for typed, want := range map[string]string{"": "", "Ｂ": "b", "b 2": "b2", "в": "b", "ㅊ": "c", "ฟ": "a", "๒": "2", "ж": "ж"} {
		assert.Equal(t, want, board.NormalizeCell(typed), typed)
	}
}
