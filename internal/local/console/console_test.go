package console_test

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/local/console"
	"tttbot/internal/local/localgame"
)

// gameAfter returns a game between two people, from notation such as "3x3/3 b2".
func gameAfter(t testing.TB, notation string) localgame.Game {
	t.Helper()
	game, err := board.ParseGame(notation)
	require.NoError(t, err)
	return localgame.Game{Position: game.Position()}
}

func play(t *testing.T, game localgame.Game, typed string) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, console.Play(t.Context(), game, strings.NewReader(typed), &out, false))
	return out.String()
}

// keyboard gives one line to each read, and echoes it as a terminal does.
type keyboard struct {
	lines  []string
	screen io.Writer
}

func (k *keyboard) Read(p []byte) (int, error) {
	line := k.lines[0] + "\n"
	k.lines = k.lines[1:]
	_, err := io.WriteString(k.screen, line)
	return copy(p, line), err
}

func TestAWholeGameLooksAsRecorded(t *testing.T) {
	want, err := os.ReadFile("testdata/game.txt")
	require.NoError(t, err)
	var screen strings.Builder
	keys := &keyboard{lines: []string{"help", "1 1", "0 0", "4 2", "B1", "c1", "hint", " 2  1 "}, screen: &screen}
	require.NoError(t, console.Play(t.Context(), gameAfter(t, "3x3/3"), keys, &screen, false))
	assert.Equal(t, string(want), screen.String())
}

func TestAMoveIsTakenHoweverItIsTyped(t *testing.T) {
	want := play(t, gameAfter(t, "3x4/3"), "1 3\n")
	assert.Contains(t, want, "---|---|---|---\n   |   |   | X \n---|---|---|---\n")
	assert.Contains(t, want, "Player O's turn:\nEnter row (0-2) and column (0-3): ")
	for _, typed := range []string{"1 3", "\ufeff1 3\r\n", "\t1 \t 3 \n", "1,3\n", "1 , 3\n", "01 03\n", "d2\n", " D2 \n", "d 2\n"} {
		assert.Equal(t, want, play(t, gameAfter(t, "3x4/3"), typed), "%q", typed)
	}
}

func TestABadLineIsRefusedOnceWithItsReasonAndCostsNoTurn(t *testing.T) {
	const notAMove = "Type a row and a column (1 1), a cell's name (b2), or help."
	for _, test := range []struct{ line, reason string }{
		{"1 1", "That cell is taken."},
		{"3 0", "That cell is off the board."},
		{"-1 0", "That cell is off the board."},
		{"d1", "That cell is off the board."},
		{"", notAMove},
		{"1", notAMove},
		{"0 0 0", notAMove},
		{"0.5 1", notAMove},
		{"18446744073709551616 0", notAMove},
		{"quit now", notAMove},
		{"\xff\x00", notAMove},
		{strings.Repeat("0 0 ", 1<<18), "That line is too long: the limit is 4 KiB."},
	} {
		out := play(t, gameAfter(t, "3x3/3 b2"), test.line+"\nc3\n")
		assert.Contains(t, out, "Invalid move, try again\n"+test.reason+"\n", "%.30q", test.line)
		assert.Equal(t, 1, strings.Count(out, "Invalid move"), "%.30q", test.line)
		assert.Contains(t, out, "   |   |   \n---|---|---\n   | X |   \n---|---|---\n   |   | O \n", "%.30q", test.line)
	}
}

func TestEveryEndingSaysGoodbye(t *testing.T) {
	for _, test := range []struct{ game, typed, ending string }{
		{"3x3/3 a1 b1 a2 b2 c3", "b3\n", "GAME OVER!\nPlayer O wins!\nThanks for playing!\n"},
		{"4x4/L a1 d1 a2 d2 a3 c4", "b3\n", "GAME OVER!\nPlayer X wins!\nThanks for playing!\n"},
		{"3x3/3 a1 b1 c1 b2 a2 c2 b3 a3", "c3\n", "GAME OVER!\nIt's a draw!\nThanks for playing!\n"},
		{"3x3/3 a1 b1 c1 b2 a2 c2 b3 a3", "", "(0-2): \nThanks for playing!\n"},
		{"3x3/3", " QUIT \nb2\n", "(0-2): Thanks for playing!\n"},
	} {
		out := play(t, gameAfter(t, test.game), test.typed)
		assert.True(t, strings.HasSuffix(out, test.ending), out)
		assert.Equal(t, 1, strings.Count(out, "Enter row"), out)
	}
}

func TestAnInterruptEndsTheWaitForInput(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, interrupt := context.WithCancel(t.Context())
		silent, keys := io.Pipe()
		defer keys.Close()
		go func() {
			synctest.Wait()
			interrupt()
		}()
		var out strings.Builder
		require.NoError(t, console.Play(ctx, gameAfter(t, "3x3/3"), silent, &out, false))
		assert.True(t, strings.HasSuffix(out.String(), "(0-2): \nThanks for playing!\n"), out.String())
	})
}

func TestABrokenStreamIsAnError(t *testing.T) {
	broken := errors.New("broken")
	require.ErrorIs(t, console.Play(t.Context(), gameAfter(t, "3x3/3"), iotest.ErrReader(broken), io.Discard, false), broken)

	reader, closed := io.Pipe()
	require.NoError(t, reader.CloseWithError(broken))
	assert.ErrorIs(t, console.Play(t.Context(), gameAfter(t, "3x3/3"), strings.NewReader(""), closed, false), broken)
}

func TestAHintGivesItsReason(t *testing.T) {
	for game, hint := range map[string]string{
		"3x3/3 a1 a2 b1 b2": "c1 (0 2) wins right now.\n",
		"3x3/3 a1 b2 b1":    "c1 (0 2) blocks your opponent's winning move.\n5 of 6 moves lose. Danger:\nThreat: X wins at once with c1.\n",
		"3x3/3 a1 b1":       "forces a win in 3 moves.\nForcing chain:",
		"3x3/3 a1":          "b2 (1 1) is the only move that holds the draw.",
		"5x5/3 c3":          "holds out longest.\n24 of 24 moves lose.",
	} {
		assert.Regexp(t, `Hint: .*\Q`+hint+`\E`, play(t, gameAfter(t, game), "hint\n"), game)
	}
}

func TestThePerfectComputerOpensAndWinsAWonBoard(t *testing.T) {
	game := gameAfter(t, "4x4/3")
	game.Computer = localgame.Computer{Mark: board.X, Level: solver.Perfect, Random: rand.New(rand.NewPCG(1, 2))}
	out := play(t, game, "a1\nd4\na4\nd1\n")
	assert.Equal(t, 3, strings.Count(out, "The computer plays "), out)
	assert.NotContains(t, out, "Player X's turn")
	assert.Contains(t, out, "Player X wins!")
}

func TestALoadBringsBackTheSavedVariantAndTurn(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Chdir(t.TempDir())
	for typed, file := range map[string]string{
		"":                "tictactoe.txt",
		"\tMy Game.txt ":  "My Game.txt",
		` "in quotes"`:    "in quotes",
		" ~/at-home.txt":  filepath.Join(home, "at-home.txt"),
		" '~/quoted.txt'": filepath.Join(home, "quoted.txt"),
	} {
		assert.Contains(t, play(t, gameAfter(t, "3x4/L d3"), "Save"+typed+"\n"), "Saved to "+file+".\n")
		assert.FileExists(t, file)

		out := play(t, gameAfter(t, "3x3/3"), "load"+typed+"\n")
		assert.Contains(t, out, "Loaded "+file+". On this 3x4 board, an L wins")
		assert.Contains(t, out, "   |   |   | X \n\nPlayer O's turn:")
	}
}

func TestAFailedSaveOrLoadLeavesTheGameAsItWas(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("both", []byte("111 222 000"), 0o600))
	out := play(t, gameAfter(t, "3x3/3 a1 a2 b1 b2"), "load\nload both\nsave absent/game\nc1\n")
	assert.Contains(t, out, ": Cannot load tictactoe.txt: no such file or directory.\n")
	assert.Contains(t, out, ": Cannot load both: impossible position: both X and O have won.\n")
	assert.Contains(t, out, ": Cannot save absent/game: no such file or directory.\n")
	assert.Contains(t, out, "Player X wins!")
}

func TestColourIsAddedToMarksAndTheWinningOnesAreInverted(t *testing.T) {
	var out strings.Builder
	require.NoError(t, console.Play(t.Context(), gameAfter(t, "3x3/3 a1 a2 c3 b2 b1 a3 c1"), strings.NewReader(""), &out, true))
	assert.Contains(t, out.String(), "\n\x1b[1;32m\x1b[7m X \x1b[0m|")
	assert.Contains(t, out.String(), "\n\x1b[1;94m O \x1b[0m|   |\x1b[1;32m X \x1b[0m\n")
}

func TestUndoTakesBackAMoveWithTheComputersAnswer(t *testing.T) {
	game := gameAfter(t, "3x3/3")
	game.Computer = localgame.NewComputer(board.O, solver.Perfect)
	out := play(t, game, "a1\nUndo\nundo\n")
	assert.Contains(t, out, ": Took back a1 and the computer's b2.\n\n   |   |   \n---|---|---\n   |   |   \n")
	assert.Contains(t, out, ": There is no move to take back.\n")
	assert.Equal(t, 1, strings.Count(out, "The computer plays"))
}

func TestALoadGivesThePersonTheSideToMove(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("tictactoe.txt", []byte("100 000 000"), 0o600))
	game := gameAfter(t, "3x3/3")
	game.Computer = localgame.NewComputer(board.O, solver.Perfect)
	assert.Contains(t, play(t, game, "load\n"), "Loaded tictactoe.txt. You are O, and the computer is X.")
}
