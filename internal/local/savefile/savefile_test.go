package savefile_test

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/local/savefile"
)

const saved = "3x4/3\n1 0 0 0\n0 2 0 0\n0 0 0 1\n"

func sample(t *testing.T) savefile.Game {
	t.Helper()
	game, err := board.ParseGame("3x4/3 a1 b2 d3")
	require.NoError(t, err)
	return savefile.Game{Position: game.Position()}
}

func content(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestASaveReplacesTheFileInOneStepAndLeavesNothingElse(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("game", []byte("old"), 0o600))
	require.NoError(t, os.Link("game", "twin"))

	require.NoError(t, savefile.Save("game", sample(t)))

	assert.Equal(t, saved, content(t, "game"))
	assert.Equal(t, "old", content(t, "twin"), "the old file was never written to")
	names, err := filepath.Glob("*")
	require.NoError(t, err)
	assert.Equal(t, []string{"game", "twin"}, names)
}

func TestASaveFollowsASymbolicLink(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("game", []byte("old"), 0o600))
	require.NoError(t, os.Symlink("game", "link"))

	require.NoError(t, savefile.Save("link", sample(t)))
	assert.Equal(t, saved, content(t, "game"))
}

func TestASaveThatCannotBeWrittenNamesTheCause(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("locked", []byte("old"), 0o400))
	require.NoError(t, os.Mkdir("folder", 0o700))
	socket, err := new(net.ListenConfig).Listen(t.Context(), "unix", "socket")
	require.NoError(t, err)
	defer socket.Close()

	for path, cause := range map[string]string{
		"absent/game": "no such file or directory",
		"locked/game": "not a directory",
		"locked":      "it is read-only",
		"folder":      "it is a directory",
		"socket":      "it is not an ordinary file",
	} {
		require.EqualError(t, savefile.Save(path, sample(t)), "cannot save "+path+": "+cause)
	}
	assert.Equal(t, "old", content(t, "locked"))
}

func TestAFileFromNotepadLoadsLikeACleanOne(t *testing.T) {
	t.Chdir(t.TempDir())
	windows := strings.ReplaceAll(saved, "\n", "\r\n")
	utf16 := "\xff\xfe" + strings.Join(strings.Split(windows, ""), "\x00") + "\x00"
	for _, text := range []string{saved, "\ufeff" + windows, utf16} {
		require.NoError(t, os.WriteFile("game", []byte(text), 0o600))
		loaded, err := savefile.Load("game")
		require.NoError(t, err)
		assert.Equal(t, sample(t), loaded)
	}
}

func TestAFileThatCannotBeLoadedNamesTheCause(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("huge", []byte(saved+strings.Repeat("\n", 64<<10)), 0o600))
	require.NoError(t, os.WriteFile("both", []byte("111 222 000"), 0o600))
	require.NoError(t, os.Mkdir("folder", 0o700))

	for path, cause := range map[string]string{
		"absent": "no such file or directory",
		"folder": "is a directory",
		"huge":   "the file is larger than 64 KiB",
		"both":   "impossible position: both X and O have won",
	} {
		_, err := savefile.Load(path)
		assert.EqualError(t, err, "cannot load "+path+": "+cause)
	}
}

func TestTheOpponentIsOneMoreLineHoweverItIsTyped(t *testing.T) {
	t.Chdir(t.TempDir())
	want := sample(t)
	want.Computer, want.Level = board.X, solver.Hard
	require.NoError(t, savefile.Save("game", want))
	assert.Equal(t, saved+"computer X Hard\n", content(t, "game"))

	for _, text := range []string{content(t, "game"), saved + "\r\n Computer\tx\u00a0HARD \r\r", "computer X hard\r" + saved} {
		require.NoError(t, os.WriteFile("game", []byte(text), 0o600))
		loaded, err := savefile.Load("game")
		require.NoError(t, err)
		assert.Equal(t, want, loaded)
	}
	for line, cause := range map[string]string{
		"computer":                         `line 5: "computer": the opponent is written as "computer O Hard"`,
		"computer 0 Hard":                  "with X or O and a level",
		"computer O best":                  `line 5: "best": the levels are`,
		"computer O Easy\ncomputer X Easy": "line 6",
	} {
		require.NoError(t, os.WriteFile("game", []byte(saved+line), 0o600))
		_, err := savefile.Load("game")
		assert.ErrorContains(t, err, cause)
	}
}
