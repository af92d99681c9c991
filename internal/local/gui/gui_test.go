package gui_test

import (
	"context"
	"encoding/json"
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

type answer struct {
	Cells          []struct{ Mark string }
	Status, Notice string
	Problem        bool
}

// marks lists the marks on the board, row by row, without the empty cells.
func (a answer) marks() string {
	var marks strings.Builder
	for _, cell := range a.Cells {
		marks.WriteString(cell.Mark)
	}
	return marks.String()
}

func ask(ctx context.Context, t *testing.T, page http.Handler, request string) answer {
	t.Helper()
	method, target, _ := strings.Cut(request, " ")
	response := httptest.NewRecorder()
	page.ServeHTTP(response, httptest.NewRequestWithContext(ctx, method, target, http.NoBody))
	var got answer
	assert.NoError(t, json.Unmarshal(response.Body.Bytes(), &got), response.Body.String())
	return got
}

func TestARefusalSaysWhyAndChangesNothing(t *testing.T) {
	page := newPage(t, "3x3/3 b2", board.Empty)
	before := ask(t.Context(), t, page, "GET /game")
	for request, why := range map[string]string{
		"POST /move?cell=a1&mark=X": "It is O's turn: use the right button.",
		"POST /move?cell=b2&mark=O": "That cell is taken.",
		"POST /move?cell=e5":        "That cell is off the board.",
		"POST /move?cell=a1&mark=Z": "Only X or O can be placed.",
		"POST /move":                `"": a cell is a column letter and a row number, such as b2.`,
		"POST /load":                "Cannot load tictactoe.txt: no such file or directory.",
	} {
		want := answer{Cells: before.Cells, Status: "Player O's turn", Notice: why, Problem: true}
		assert.Equal(t, want, ask(t.Context(), t, page, request))
	}
}

func TestClicksAtOnceMakeOneMove(t *testing.T) {
	page := newPage(t, "3x3/3", board.Empty)
	var clicks sync.WaitGroup
	for _, cell := range []string{"a1", "b1", "c1", "a2", "b2", "c2"} {
		clicks.Go(func() { ask(t.Context(), t, page, "POST /move?mark=X&cell="+cell) })
	}
	clicks.Wait()
	assert.Equal(t, "X", ask(t.Context(), t, page, "GET /game").marks())
}

func TestTheComputerMovesWheneverItIsItsTurn(t *testing.T) {
	page := newPage(t, "3x3/3", board.X)
	assert.Equal(t, "X", ask(t.Context(), t, page, "GET /game").marks())
	assert.Regexp(t, `^New game\. The computer plays \w\d\.$`, ask(t.Context(), t, page, "POST /new").Notice)

	require.NoError(t, os.WriteFile("tictactoe.txt", []byte("110 220 000"), 0o600))
	loaded := ask(t.Context(), t, page, "POST /load")
	assert.Equal(t, "Loaded tictactoe.txt. The computer plays c1.", loaded.Notice)
	assert.Equal(t, "Player X wins!", loaded.Status)
}

func TestAMoveWhoseReplyIsCutShortIsTakenBack(t *testing.T) {
	page := newPage(t, "5x5/4", board.O)
	gone, leave := context.WithCancel(t.Context())
	leave()
	assert.True(t, ask(gone, t, page, "POST /move?cell=a1").Problem)
	assert.Empty(t, ask(t.Context(), t, page, "GET /game").marks())
}
