package localgame_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/local/localgame"
)

// played returns a 3x3 game after moves such as "b2 a1", with the computer on a side or on none.
func played(t *testing.T, computer board.Mark, moves string) localgame.Game {
	t.Helper()
	rules, err := board.ParseRules("3x3/3")
	require.NoError(t, err)
	game := localgame.Game{Position: board.Start(rules), Computer: localgame.Computer{Mark: computer}}
	play(t, &game, moves)
	return game
}

func play(t *testing.T, game *localgame.Game, moves string) {
	t.Helper()
	for name := range strings.FieldsSeq(moves) {
		cell, err := board.ParseCell(name)
		require.NoError(t, err)
		require.NoError(t, game.Play(game.Position.Turn(), cell))
	}
}

func TestUndoReturnsToThePersonsLastTurn(t *testing.T) {
	for _, test := range []struct {
		computer          board.Mark
		moves, left, says string
	}{
		{board.Empty, "b2 a1", "b2", "Took back a1."},
		{board.O, "b2 a1 c3 c1", "b2 a1", "Took back c3 and the computer's c1."},
		{board.O, "a1 a2 b1 b2 c1", "a1 a2 b1 b2", "Took back c1."},
		{board.X, "b2 a1 c3", "b2", "Took back a1 and the computer's c3."},
	} {
		game := played(t, test.computer, test.moves)
		said, err := game.Undo()
		require.NoError(t, err)
		assert.Equal(t, test.says, said)
		assert.Equal(t, played(t, test.computer, test.left), game)
	}
}

func TestUndoStopsAtTheComputersOpeningAndAtALoadedPosition(t *testing.T) {
	t.Chdir(t.TempDir())
	loaded := played(t, board.Empty, "b2 a1")
	require.NoError(t, os.WriteFile("game", []byte("100 020 000"), 0o600))
	_, err := loaded.Load("game")
	require.NoError(t, err)
	for _, game := range []localgame.Game{played(t, board.Empty, ""), played(t, board.X, "b2"), loaded} {
		assert.False(t, game.CanUndo())
		_, err := game.Undo()
		assert.EqualError(t, err, "there is no move to take back")
	}
}

func TestChangingACopyLeavesTheOriginalsHistoryAlone(t *testing.T) {
	original := played(t, board.Empty, "b2 a1")
	changed := original
	_, err := changed.Undo()
	require.NoError(t, err)
	play(t, &changed, "c3")
	assert.Equal(t, played(t, board.Empty, "b2 a1"), original)
}

func TestAGameIsUnsavedOnlyWhileThereIsSomethingToLose(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, game := range []localgame.Game{played(t, board.Empty, ""), played(t, board.X, "b2"), played(t, board.Empty, "a1 a2 b1 b2 c1")} {
		assert.False(t, game.Unsaved(), game.Position.Grid())
	}
	game := played(t, board.Empty, "b2")
	assert.True(t, game.Unsaved())
	_, err := game.Save("game")
	require.NoError(t, err)
	assert.False(t, game.Unsaved())
	play(t, &game, "a1")
	assert.True(t, game.Unsaved())
	_, err = game.Load("game")
	require.NoError(t, err)
	assert.False(t, game.Unsaved())
	require.NoError(t, os.WriteFile("game", []byte("100 000 000"), 0o600))
	assert.True(t, game.Unsaved(), "another program replaced the file")
}

func TestOnlyThisGameOrAnEarlierStateOfItCanBeOverwrittenWithoutLoss(t *testing.T) {
	t.Chdir(t.TempDir())
	game := played(t, board.Empty, "a1 b1")
	assert.False(t, game.SaveWouldReplaceOther("absent"))
	for text, other := range map[string]bool{
		"":                      false,
		"120 000 000":           false,
		"100 000 000":           false,
		"121 000 000":           true,
		"000 010 000":           true,
		"3x4/3\n120000000000":   true,
		"milk, bread and flour": true,
	} {
		require.NoError(t, os.WriteFile("game", []byte(text), 0o600))
		assert.Equal(t, other, game.SaveWouldReplaceOther("game"), text)
	}
}
