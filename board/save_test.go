package board_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
)

func ExampleFormatSave() {
	game, _ := board.ParseGame("3x4/3 a1 b2 d3")
	fmt.Print(board.FormatSave(game.Position()))
	// Output:
	// 3x4/3
	// 1 0 0 0
	// 0 2 0 0
	// 0 0 0 1
}

func ExampleParseSave() {
	position, _ := board.ParseSave("100 020 001")
	fmt.Println(position.Rules(), position.Grid(), position.Turn())
	// Output: 3x3/3 X../.O./..X O
}

func TestEveryPositionOfAGameLoadsAsItWasSaved(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range board.Variants() {
		position := board.Start(rules)
		for {
			loaded, err := board.ParseSave(board.FormatSave(position))
			require.NoError(t, err)
			require.Equal(t, position, loaded)
			if position.Outcome() != board.Running {
				break
			}
			free := slices.Collect(position.Grid().Cells(board.Empty).All())
			position, err = position.Play(free[random.IntN(len(free))])
			require.NoError(t, err)
		}
	}
}

func TestASaveLoadsHoweverItIsSpaced(t *testing.T) {
	const wide, classic = "3x4/3 X.../.O../...X", "3x3/3 XO./.X./..."
	for name, test := range map[string]struct{ text, want string }{
		"Windows line ends":   {"3x4/3\r\n1 0 0 0\r\n0 2 0 0\r\n0 0 0 1\r\n", wide},
		"old Mac line ends":   {"3x4/3\r1 0 0 0\r0 2 0 0\r0 0 0 1\r", wide},
		"tabs":                {"3x4/3\t\t\t\n1\t0\t0\t0\n0\t2\t0\t0\n0\t0\t0\t1", wide},
		"blank lines":         {"\n \n3x4/3\n\n1 0 0 0\n\n0 2 0 0\n\t\n0 0 0 1\n\n\n", wide},
		"no-break spaces":     {"3x4/3\n1\u00a00 0 0\n0 2 0 0\u00a0\n0 0 0 1\n", wide},
		"no spaces":           {"3x4/3\n1000\n0200\n0001\n", wide},
		"a spaced variant":    {" 3 X 4 / 3 \n1 0 0 0\n0 2 0 0\n0 0 0 1\n", wide},
		"all on one line":     {"3x4/3\n1 0 0 0 0 2 0 0 0 0 0 1\n", wide},
		"one to a line":       {"3x4/3\n1\n0\n0\n0\n0\n2\n0\n0\n0\n0\n0\n1\n", wide},
		"a small l":           {"3x4/l\n1000\n0000\n0000\n", "3x4/L X.../..../...."},
		"nine in rows":        {"1 2 0\n0 1 0\n0 0 0\n", classic},
		"nine packed":         {"120010000", classic},
		"nine broken anyhow":  {"\n12\r\n0 0\t1 0 0\n00", classic},
		"nine, one to a line": {"1\n2\n0\n0\n1\n0\n0\n0\n0\n", classic},
	} {
		t.Run(name, func(t *testing.T) {
			position, err := board.ParseSave(test.text)
			require.NoError(t, err)
			assert.Equal(t, test.want, fmt.Sprint(position.Rules(), position.Grid()))
		})
	}
}

func TestABadSaveIsRefusedWithItsCause(t *testing.T) {
	for _, test := range []struct {
		text  string
		kind  error
		cause string
	}{
		{" \r\n", board.ErrNotASave, "it is empty"},
		{"\nmy game\n100020000", board.ErrNotAVariant, `line 2: "mygame"`},
		{"6x6/3\n", board.ErrSize, "line 1"},
		{"3x3/4\n000000000", board.ErrLength, "line 1"},
		{"3x3/3\n", board.ErrNotASave, "3x3/3 has 9 cells, not 0"},
		{"3x3/3\n100\n020\n", board.ErrNotASave, "3x3/3 has 9 cells, not 6"},
		{"3x3/3\n100\n020\n000\n000", board.ErrNotASave, "3x3/3 has 9 cells, not 12"},
		{"3x4/3\n100\n020\n000\n001", board.ErrNotASave, "line 2: a row of 3x4/3 has 4 cells, not 3"},
		{"3x3/3\n100\n02\n0000", board.ErrNotASave, "line 3: a row of 3x3/3 has 3 cells, not 2"},
		{"3x3/3\r\n1 0 0\r\n\r\n0 3 0\r\n0 0 0", board.ErrNotASave, `line 4: a cell is 0 (empty), 1 (X) or 2 (O), not "3"`},
		{"3x3/3\n1,0,0\n0,2,0\n0,0,0", board.ErrNotASave, `not ","`},
		{"100\n0-20\n000", board.ErrNotASave, `line 2: a cell is 0 (empty), 1 (X) or 2 (O), not "-"`},
		{"1000\n0200\n0001", board.ErrNotASave, "with no first line such as 4x5/3 the board has 9 cells, not 12"},
		{"110 000 000", board.ErrImpossible, "X has 2 marks and O has 0"},
		{"200 000 000", board.ErrImpossible, "X has 0 marks and O has 1"},
		{"111 222 000", board.ErrImpossible, "both X and O have won"},
		{"111 220 200", board.ErrImpossible, "play went on after X won"},
	} {
		_, err := board.ParseSave(test.text)
		require.ErrorIs(t, err, test.kind, "%q", test.text)
		assert.ErrorContains(t, err, test.cause)
	}
}

func FuzzParseSave(f *testing.F) {
	for _, seed := range []string{"", "120010000", "3x4/3\r\n1 0 0 0\r\n0 2 0 0\r\n0 0 0 1", "4x3/L\n111\n122\n200\n000", "5x5/4\n1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		position, err := board.ParseSave(text)
		if err != nil {
			require.Less(t, len(err.Error()), 400, "a refusal quotes little of the file")
			return
		}
		again, err := board.ParseSave(board.FormatSave(position))
		require.NoError(t, err)
		require.Equal(t, position, again)
	})
}
