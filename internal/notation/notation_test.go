package notation_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/notation"
)

// pasted maps a clean text to ways in which people type or paste it.
var pasted = map[string][]string{
	"4x4/L": {"4X4/l", " 4 x 4 / L\r\n", "4×4/L", "`4x4/L`", "４ｘ４／Ｌ", "4х4/L", "4x4/L ..../..../..../...."},
	"3x3/3": {"3x3", "\ufeff3x3/3", "3x3/3 …/…/…"},
	"3x3/3 b2 b1": {
		"3X3/3 B2 B1", "3x3/3 b2, b1", "3x3/3: b2,b1.", `"3x3/3 b2 b1"`, "“3x3/3 b2 b1”", "«3x3/3 b2 b1»", "**3x3/3** `b2` `b1`",
		"```\n3x3/3 b2 b1\n```", "```text\n3x3/3 b2 b1```", "> 3x3/3\u00a0b2\u200b b1", "||3x3/3 b2 b1||", "３ｘ３／３\u3000ｂ２、ｂ１", "3x3 в2 б1",
	},
	"3x3/3 .O./.X./...": {
		"3x3/3 .o./.x./…", "3x3/3\n.O.\n.X.\n...", "3x3/3\r\n.O./\r\n.X./\r\n...\r\n", "3x3/3 .O. .X. ...", "3x3/3 .O., .X., ...",
		"3x3/3 . O . / . X . / . . .", "3x3/3\n. O .\n. X .\n. . .", "3x3/3 . O . . X . . . .", "3x3/3 .O..X....", "3x3/3 .О./.Х./...",
		"'3x3/3' '.O./.X./...'", ".O./.X./...", "3x3 .O./.×./。。。",
	},
	"3x4/L .X../O.../XOXO":    {"3x4/L .X../O.../XOXO 3", "`3x4/L .X../O…/XOXO 12`\n", "3x4/L .X.. O... XOXO 3"},
	"3x3/3 .O./.X./... a1 c3": {"3x3/3\n.O.\n.X.\n...\nA1, C3"},
	"3x3/3 XXX/OO./...":       {"xxx oo. ..."},
}

func TestAPastedTextIsReadLikeTheCleanOne(t *testing.T) {
	for want, texts := range pasted {
		for _, text := range append(texts, want) {
			g, err := notation.Parse(text)
			require.NoError(t, err, text)
			assert.Equal(t, want, g.String(), text)
		}
	}
}

func TestAGameCanBeSteppedThroughFromItsStart(t *testing.T) {
	g, err := notation.Parse("3x3/3 .O./.X./... a1 c3")
	require.NoError(t, err)
	for n, want := range map[int]string{-1: ".O./.X./...", 0: ".O./.X./...", 1: "XO./.X./...", 2: "XO./.X./..O", 3: "XO./.X./..O"} {
		assert.Equal(t, want, g.After(n).Grid().String(), n)
	}
	assert.Equal(t, g.After(2), g.Position())
}

var refused = map[string]struct {
	cause   notation.Cause
	move    int
	message string
}{
	strings.Repeat(" ", 501):  {notation.TooLong, 0, "at most 500"},
	"":                        {notation.NoVariant, 0, "such as 4x5/3"},
	"b2 b1":                   {notation.NoVariant, 0, `"b2 b1"`},
	"4x4 b2":                  {notation.NoVariant, 0, `"4x4"`},
	"..../..../....":          {notation.NoVariant, 0, "such as 4x5/3"},
	"6x6/4":                   {notation.BadSize, 0, "3 to 5 rows"},
	"3x3/4":                   {notation.BadLength, 0, "longer side"},
	"3x3/L":                   {notation.NoRoomForL, 0, "a side of 4 or 5"},
	"3x3/3 X0./.../...":       {notation.BadBoard, 0, "row 1"},
	"3x3/3 X../../...":        {notation.BadBoard, 0, "row 2"},
	"3x3/3 X../...":           {notation.BoardSizeDiffers, 0, "not that of 3x3/3"},
	"4x3/3 X... .... ....":    {notation.BoardSizeDiffers, 0, "the board is 3x4"},
	"3x3/3 XX./.../...":       {notation.BadMarkCount, 0, "X has 2 marks and O has 0"},
	"3x3/3 XXX/OOO/...":       {notation.BothWon, 0, "both X and O"},
	"3x3/3 XXX/OO./O..":       {notation.PlayedAfterWin, 0, "after X won"},
	"3x3/3 b2 middle":         {notation.NotACell, 2, `move 2: "middle"`},
	"3x3/3 b2 3":              {notation.NotACell, 2, `move 2: "3"`},
	"3x3/3 d1":                {notation.OffBoard, 1, "off the board"},
	"3x3/3 .../.X./... b2":    {notation.Taken, 1, "taken"},
	"3x3/3 a1 b1 a2 b2 a3 b3": {notation.MoveAfterEnd, 6, "over"},
}

func TestARefusalNamesItsCause(t *testing.T) {
	for text, want := range refused {
		_, err := notation.Parse(text)
		var refusal *notation.Error
		require.ErrorAs(t, err, &refusal, text)
		assert.Equal(t, want.cause, refusal.Cause, text)
		assert.Equal(t, want.move, refusal.Move, text)
		assert.ErrorContains(t, err, want.message, text)
	}
}

func FuzzParse(f *testing.F) {
	for _, texts := range pasted {
		for _, text := range texts {
			f.Add(text)
		}
	}
	for text := range refused {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := notation.Parse(text)
		if err != nil {
			var refusal *notation.Error
			require.ErrorAs(t, err, &refusal)
			require.NotZero(t, refusal.Cause)
			return
		}
		again, err := notation.Parse(g.String())
		require.NoError(t, err)
		require.Equal(t, g, again)
	})
}
