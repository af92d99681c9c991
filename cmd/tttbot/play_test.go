package main

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
)

// runPlay runs tttbot play, beside a saved game of 4x4/L in saved.txt.
func runPlay(t *testing.T, flags, typed string) (string, error) {
	t.Helper()
	cmd := tttbotCommand(t, nil, strings.Fields("play "+flags)...)
	require.NoError(t, os.WriteFile(filepath.Join(cmd.Dir, "saved.txt"), []byte("4x4/L\n1000\n0000\n0000\n0000\n"), 0o600))
	cmd.Stdin = strings.NewReader(typed)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func TestPlayStartsTheGameThatItsFlagsAskFor(t *testing.T) {
	const noL = "The L needs a side of 4 or 5 and a length over 3, so this game is three in a row.\n"
	for flags, opening := range map[string]string{
		"":                                       "On this 3x3 board, 3 in a row wins.",
		"--rows 4 --cols 5":                      "On this 4x5 board, 4 in a row wins.",
		"--cols 5 --length 5 --shape Line":       "On this 3x5 board, 5 in a row wins.",
		"--rows 4 --shape l":                     "On this 4x3 board, an L wins",
		"--shape L":                              noL + "On this 3x3 board, 3 in a row wins.",
		"--rows 5 --cols 5 --length 3 --shape L": noL + "On this 5x5 board, 3 in a row wins.",
		"--load saved.txt":                       "On this 4x4 board, an L wins",
		"--load saved.txt --rows 5":              "The saved game is 4x4/L, and stays so: the flags ask for 5x3/3.\nOn this 4x4 board",
	} {
		out, err := runPlay(t, flags, "b2\n")
		require.NoError(t, err, out)
		assert.True(t, strings.HasPrefix(out, opening), "%s: %s", flags, out)
		assert.NotContains(t, out, "\x1b", "a pipe gets no colour")
		assert.NotContains(t, out, "computer")
	}
}

func TestPlayGivesTheComputerTheOtherSide(t *testing.T) {
	for flags, other := range map[string]string{"--level Perfect": "O", "--level easy --side o": "X"} {
		out, err := runPlay(t, flags, "a1\n")
		require.NoError(t, err, out)
		assert.Contains(t, out, "The computer plays")
		assert.NotContains(t, out, "Player "+other+"'s turn")
	}
}

func TestPlayRefusesABadFlagWithItsCause(t *testing.T) {
	for flags, cause := range map[string]string{
		"--rows 0":              "a board has 3 to 5 rows",
		"--length 0":            "the win length runs from 3",
		"--length 4":            "the win length runs from 3",
		"--shape T":             "the shape is line or L",
		"--level best":          "--level",
		"--level easy --side 0": "the side is the letter X or O",
		"--side O":              "add --level",
		"--load absent.txt":     "cannot load absent.txt: no such file or directory",
	} {
		out, err := runPlay(t, flags, "")
		require.Error(t, err, flags)
		assert.Contains(t, out, cause)
		assert.NotContains(t, out, "Enter row")
	}
}

func TestPlayEndsAtCtrlCWhileItWaitsForInput(t *testing.T) {
	cmd := tttbotCommand(t, nil, "play")
	_, err := cmd.StdinPipe()
	require.NoError(t, err)
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	screen := bufio.NewReader(stdout)
	_, err = screen.ReadString(')')
	require.NoError(t, err)

	require.NoError(t, cmd.Process.Signal(os.Interrupt))
	rest, err := io.ReadAll(screen)
	require.NoError(t, err)
	assert.Equal(t, ": \nThanks for playing!\n", string(rest))
	assert.NoError(t, cmd.Wait())
}

func TestALoadedGameHasItsOpponentUnlessTheFlagsNameAnother(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("two", []byte("100 000 000"), 0o600))
	require.NoError(t, os.WriteFile("alone", []byte("100 000 000\ncomputer X Hard"), 0o600))
	easy, sideX := new(solver.Easy), new(sideFlag(board.X))
	for _, test := range []struct {
		flags    gameFlags
		computer board.Mark
		level    solver.Level
	}{
		{gameFlags{Load: new("two"), Level: easy}, board.X, solver.Easy},
		{gameFlags{Load: new("two"), Level: easy, Side: sideX}, board.O, solver.Easy},
		{gameFlags{Load: new("alone")}, board.X, solver.Hard},
		{gameFlags{Load: new("alone"), Level: easy}, board.X, solver.Easy},
		{gameFlags{Load: new("alone"), Side: sideX}, board.O, solver.Hard},
	} {
		game, err := test.flags.newGame(io.Discard)
		require.NoError(t, err)
		assert.Equal(t, test.computer, game.Computer.Mark)
		assert.Equal(t, test.level, game.Computer.Level)
		assert.Equal(t, *test.flags.Load, game.File())
	}
}

func TestPlayLoadsAGameThatIsPipedIn(t *testing.T) {
	out, err := runPlay(t, "--load /dev/stdin", "111 220 000")
	require.NoError(t, err, out)
	assert.Contains(t, out, "Player X wins!")
}
