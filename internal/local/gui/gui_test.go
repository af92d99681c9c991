package gui_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/local/gui"
	"tttbot/internal/local/localgame"
)

const saveFile = "tictactoe.txt"

// newPage starts a game from notation such as "3x3/3 b2", in an empty folder.
// The computer plays perfectly for its mark, which may be Empty.
func newPage(t *testing.T, notation string, computer board.Mark) http.Handler {
	t.Helper()
	t.Chdir(t.TempDir())
	game, err := board.ParseGame(notation)
	require.NoError(t, err)
	page, err := gui.New(t.Context(), localgame.Game{
		Position: game.Position(),
		Computer: localgame.Computer{Mark: computer, Level: solver.Perfect, Random: rand.New(rand.NewPCG(1, 2))},
	})
	require.NoError(t, err)
	return page
}

func writeSave(t *testing.T, text string) {
	t.Helper()
	require.NoError(t, os.WriteFile(saveFile, []byte(text), 0o600))
}

func readSave(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile(saveFile)
	require.NoError(t, err)
	return string(text)
}

type answer struct {
	Version struct {
		Run      string
		Revision int
	}
	Setup                          struct{ Variant, Level, Side string }
	Cells                          []struct{ Mark string }
	Status, Notice, Computer, Hint string
	Problem, Outdated              bool
	Question                       struct{ Text string }
}

// marks lists the marks on the board, row by row, without the empty cells.
func (a answer) marks() string {
	var marks strings.Builder
	for _, cell := range a.Cells {
		marks.WriteString(cell.Mark)
	}
	return marks.String()
}

// client sends requests as the page does: each with the version of the last answer.
type client struct {
	t     *testing.T
	page  http.Handler
	shown answer
}

func connect(t *testing.T, page http.Handler) *client {
	t.Helper()
	c := &client{t: t, page: page}
	c.send(t.Context(), http.MethodGet, "/game", "")
	return c
}

func (c *client) send(ctx context.Context, method, target, form string) answer {
	c.t.Helper()
	request := httptest.NewRequestWithContext(ctx, method, target, strings.NewReader(form))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response := httptest.NewRecorder()
	c.page.ServeHTTP(response, request)
	c.shown = answer{}
	assert.NoError(c.t, json.Unmarshal(response.Body.Bytes(), &c.shown), response.Body.String())
	return c.shown
}

func (c *client) version() string {
	return fmt.Sprintf("run=%s&revision=%d", c.shown.Version.Run, c.shown.Version.Revision)
}

// do sends actions such as "move?cell=a1", and returns the last answer.
func (c *client) do(actions ...string) answer {
	c.t.Helper()
	for _, action := range actions {
		c.send(c.t.Context(), http.MethodPost, "/"+action, c.version())
	}
	return c.shown
}

func TestARefusalSaysWhyAndChangesNothing(t *testing.T) {
	player := connect(t, newPage(t, "3x3/3 b2", board.Empty))
	want := player.shown
	for action, why := range map[string]string{
		"move?cell=a1&mark=X":                 "It is O's turn: use the right button.",
		"move?cell=b2&mark=O":                 "That cell is taken.",
		"move?cell=e5":                        "That cell is off the board.",
		"move?cell=a1&mark=Z":                 "Only X or O can be placed.",
		"move":                                `"": a cell is a column letter and a row number, such as b2.`,
		"undo":                                "There is no move to take back.",
		"load":                                "Cannot load tictactoe.txt: no such file or directory.",
		"new?variant=6x6/3":                   "a board has 3 to 5 rows",
		"new?variant=3x3/3&level=best&side=X": "best",
		"new?variant=3x3/3&level=Easy":        "Only X or O can be placed.",
	} {
		got := player.do(action)
		assert.Contains(t, got.Notice, why)
		want.Notice, want.Problem = got.Notice, true
		assert.Equal(t, want, got, action)
	}
}

func TestEveryActionFromAnOldPageIsRefusedAndAnsweredWithTheGame(t *testing.T) {
	const saved = "120 000 000"
	for _, action := range []string{"move?cell=c3", "undo", "hint", "new?variant=3x3/3&confirmed=true", "save?confirmed=true", "load?confirmed=true"} {
		beforeRestart := connect(t, newPage(t, "3x3/3", board.Empty))
		beforeRestart.do("move?cell=a1")
		page := newPage(t, "3x3/3", board.Empty)
		beforeRestart.page = page
		writeSave(t, saved)
		behind := connect(t, page)
		current := connect(t, page).do("move?cell=b2")

		for why, old := range map[string]*client{"another tab": behind, "restarted": beforeRestart, "reload it": {t: t, page: page}} {
			got := old.do(action)
			assert.True(t, got.Outdated, action)
			assert.Contains(t, got.Notice, why, action)
			assert.Equal(t, current.Version, got.Version, action)
			assert.Equal(t, current.Cells, got.Cells, action)
			assert.Equal(t, saved, readSave(t), action)
		}
	}
}

func TestOnlyAChangeToTheGameOutdatesOtherTabs(t *testing.T) {
	for action, outdates := range map[string]bool{
		"move?cell=c3": true, "undo": true, "new?variant=3x3/3&confirmed=true": true, "load?confirmed=true": true,
		"hint": false, "save?confirmed=true": false, "move?cell=b2": false, "new?variant=3x3/3": false,
	} {
		first := connect(t, newPage(t, "3x3/3", board.Empty))
		writeSave(t, "120 000 000")
		first.do("move?cell=b2")
		second := connect(t, first.page)
		first.do(action)
		assert.Equal(t, outdates, second.do("hint").Outdated, action)
	}
}

func TestClicksInSeveralTabsAtOnceMakeOneMove(t *testing.T) {
	first := connect(t, newPage(t, "3x3/3", board.Empty))
	var clicks sync.WaitGroup
	for _, cell := range []string{"a1", "b1", "c1", "a2", "b2", "c2"} {
		other := *first
		clicks.Go(func() { other.do("move?cell=" + cell) })
	}
	clicks.Wait()
	assert.Equal(t, "X", connect(t, first.page).shown.marks())
}

func TestEveryChoiceOfTheFormStartsThatGame(t *testing.T) {
	player := connect(t, newPage(t, "3x3/3", board.Empty))
	for _, rules := range board.Variants() {
		got := player.do("new?variant=" + rules.String())
		assert.Equal(t, rules.String(), got.Setup.Variant)
		assert.Len(t, got.Cells, rules.Cells().Len())
	}
	for _, level := range []string{"Easy", "Medium", "Hard", "Perfect"} {
		got := player.do("new?variant=3x3/3&side=O&level=" + level)
		assert.Equal(t, level, got.Setup.Level)
		assert.Regexp(t, `^New game\. You are O, and the computer is X\. The computer plays \w\d\.$`, got.Notice)
		assert.Equal(t, "X", got.marks())
	}
	assert.Empty(t, player.do("new?variant=3x3/3&side=O").Computer)
}

func TestNewGameAndLoadAskBeforeTheyDropAnUnsavedGame(t *testing.T) {
	for action, marksAfter := range map[string]string{"new?variant=3x3/3": "", "load?": "XO"} {
		player := connect(t, newPage(t, "3x3/3 b2", board.Empty))
		writeSave(t, "120 000 000")
		asked := player.do(action)
		assert.Contains(t, asked.Question.Text, "This game is not saved.")
		assert.Equal(t, "X", asked.marks())
		assert.Equal(t, marksAfter, player.do(action+"&confirmed=true").marks())
		assert.Empty(t, player.do(action).Question, "now there is nothing to lose")
	}
}

func TestASaveAsksBeforeItReplacesAnotherGame(t *testing.T) {
	player := connect(t, newPage(t, "3x3/3", board.Empty))
	writeSave(t, "120 000 000")
	assert.Contains(t, player.do("save").Question.Text, "Replace it?")
	assert.Equal(t, "120 000 000", readSave(t))

	player.do("move?cell=b2", "save?confirmed=true", "move?cell=c3", "save")
	assert.Equal(t, "3x3/3\n0 0 0\n0 1 0\n0 0 2\n", readSave(t))
}

func TestAFileThatNamesNoOpponentGivesThePersonTheSideToMove(t *testing.T) {
	player := connect(t, newPage(t, "3x3/3", board.O))
	assert.Equal(t, "You are X, and the computer is O.", player.shown.Notice)
	writeSave(t, "110 020 000")
	got := player.do("load")
	assert.Equal(t, "Loaded tictactoe.txt. You are O, and the computer is X.", got.Notice)
	assert.Equal(t, "XXO", got.marks())
}

func TestAGameAgainstTheComputerComesBackAfterARestart(t *testing.T) {
	restarted := connect(t, newPage(t, "3x3/3", board.Empty))
	before := connect(t, newPage(t, "3x3/3", board.X)).do("save")
	after := restarted.do("load")
	assert.Equal(t, "Loaded tictactoe.txt. You are O, and the computer is X.", after.Notice)
	assert.Equal(t, before.Setup, after.Setup)
	assert.Equal(t, before.Cells, after.Cells)
}

func TestAGameGoesOnWithAnotherOpponent(t *testing.T) {
	player := connect(t, newPage(t, "3x3/3 a1", board.Empty))
	assert.Equal(t, "You are X, and the computer is O. The computer plays b2.", player.do("opponent?level=Perfect&side=X").Notice)
	assert.Equal(t, "XOX", player.do("opponent", "move?cell=c3").marks())
}

func TestSaveAndLoadUseTheFileThatTheGameWasResumedFrom(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("other.txt", []byte("100 000 000"), 0o600))
	game, err := localgame.Resume("other.txt")
	require.NoError(t, err)
	page, err := gui.New(t.Context(), game)
	require.NoError(t, err)

	player := connect(t, page)
	assert.Equal(t, "Saved to other.txt.", player.do("move?cell=b2", "save").Notice)
	assert.Contains(t, player.do("new?variant=3x3/3", "save").Question.Text, "other.txt holds something other")
	assert.Equal(t, "XO", player.do("load").marks())
	assert.NoFileExists(t, saveFile)
}

func TestAGameKnowsItsOwnSave(t *testing.T) {
	for _, between := range [][]string{nil, {"undo"}, {"move?cell=c3"}, {"undo", "move?cell=c3"}} {
		player := connect(t, newPage(t, "3x3/3", board.Empty))
		player.do("move?cell=b2", "move?cell=a1", "save")
		player.do(between...)
		assert.Equal(t, "Took back a1.", player.do("load?confirmed=true", "undo").Notice, between)
		assert.Equal(t, "Saved to tictactoe.txt.", player.do("save").Notice, between)
	}
}

func TestTheStatusSaysWhoWon(t *testing.T) {
	assert.Equal(t, "You win!", connect(t, newPage(t, "3x3/3 a1 a2 b1 b2", board.O)).do("move?cell=c1").Status)
	player := connect(t, newPage(t, "3x3/3 a1 a2 b1 b2", board.O))
	assert.Equal(t, "The computer wins!", player.do("move?cell=c3").Status)
	assert.Equal(t, "The game is over.", player.do("hint").Notice)
	writeSave(t, "110 222 001")
	assert.Equal(t, "Player O wins!", player.do("new?variant=3x3/3&level=Easy&side=X", "load").Status, "a file does not say who played")
}

func TestAMoveIsTakenBackIfTheTabClosesBeforeTheComputerAnswers(t *testing.T) {
	player := connect(t, newPage(t, "5x5/4", board.O))
	closed, closeTab := context.WithCancel(t.Context())
	closeTab()
	assert.True(t, player.send(closed, http.MethodPost, "/move?cell=a1", player.version()).Problem)
	assert.Empty(t, connect(t, player.page).shown.marks())
}
