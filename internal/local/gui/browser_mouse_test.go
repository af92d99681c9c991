package gui_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/testkit/browsertest"
)

// mouse is the page in either browser. The game depends on the right button, which they treat differently.
type mouse interface {
	Click(x, y float64, button browsertest.Button, times int)
	Type(keys string)
	Read(expression string) string
	Reload()
}

func TestInFirefox(t *testing.T) {
	firefox := browsertest.NewFirefox(t)
	useAMouse(t, func(t *testing.T, page http.Handler) mouse {
		url, _ := serve(t, page)
		return firefox.Open(t, url)
	})
}

func useAMouse(t *testing.T, open func(*testing.T, http.Handler) mouse) {
	t.Run("two people share a mouse, and save and load", func(t *testing.T) { shareAMouse(t, open(t, newPage(t, "3x4/3", board.Empty))) })
	t.Run("a double click is one click", func(t *testing.T) { clickTwice(t, open(t, newPage(t, "5x5/4", board.Empty))) })
}

// shows waits until the page shows exactly this board, status and notice.
func shows(t *testing.T, page mouse, grid, status, notice string) {
	t.Helper()
	want := strings.Join([]string{grid, status, notice}, "\n")
	require.Equal(t, want, page.Read(fmt.Sprintf(awaitScreen, want)))
}

// middle finds the middle of an element.
func middle(t *testing.T, page mouse, id string) (x, y float64) {
	t.Helper()
	const script = `(box => (box.x + box.width / 2) + " " + (box.y + box.height / 2))(document.getElementById(%q).getBoundingClientRect())`
	_, err := fmt.Sscan(page.Read(fmt.Sprintf(script, id)), &x, &y)
	require.NoError(t, err)
	return x, y
}

// clicker returns a function that clicks each of some elements a number of times.
func clicker(t *testing.T, page mouse, button browsertest.Button, times int) func(ids ...string) {
	return func(ids ...string) {
		t.Helper()
		for _, id := range ids {
			x, y := middle(t, page, id)
			page.Click(x, y, button, times)
		}
	}
}

func shareAMouse(t *testing.T, page mouse) {
	left, right := clicker(t, page, browsertest.Left, 1), clicker(t, page, browsertest.Right, 1)
	shows(t, page, "..../..../....", "Player X's turn", "")
	page.Read(`addEventListener("contextmenu", event => window.menu = event), ""`)
	right("a1")
	shows(t, page, "..../..../....", "Player X's turn", "It is X's turn: use the left button.")
	assert.Equal(t, "true", page.Read(`String(menu.isTrusted && menu.defaultPrevented)`), "the browser's own menu stays shut")
	left("a1", "b2")
	shows(t, page, "X.../..../....", "Player O's turn", "It is O's turn: use the right button.")

	right("b2")
	left("b1")
	page.Type("s")
	shows(t, page, "XX../.O../....", "Player O's turn", "Saved to tictactoe.txt.")
	assert.Equal(t, "3x4/3\n1 1 0 0\n0 2 0 0\n0 0 0 0\n", readSave(t))
	assert.Equal(t, "100x100", page.Read(`d3.offsetWidth + "x" + d3.offsetHeight`))
	assert.Equal(t, "rgb(21, 128, 61) 8%,rgb(37, 99, 235) 50%",
		page.Read(`[a1, b2].map(cell => getComputedStyle(cell.firstChild)).map(s => s.backgroundColor + " " + s.borderRadius).join()`))

	left("new")
	shows(t, page, "..../..../....", "Player X's turn", "New game.")
	page.Type("l")
	shows(t, page, "XX../.O../....", "Player O's turn", loadedForTwo)

	right("d3")
	left("c1")
	right("a3")
	shows(t, page, "XXX./.O../...O", "Player X wins!", "The game is over.")
	page.Reload()
	shows(t, page, "XXX./.O../...O", "Player X wins!", "")
	assert.Equal(t, "a1,b1,c1", page.Read(`[...document.querySelectorAll(".winning")].map(cell => cell.id).join()`))
}

func clickTwice(t *testing.T, page mouse) {
	shows(t, page, "...../...../...../...../.....", "Player X's turn", "")
	// A refusal's notice is soon replaced, so the test counts the moves that the page sends.
	page.Read(`window.moves = 0, window.fetch = (send => (path, options) => (moves += path == "move", send(path, options)))(fetch), ""`)
	clicker(t, page, browsertest.Left, 2)("a5")
	clicker(t, page, browsertest.Right, 2)("e5")
	clicker(t, page, browsertest.Left, 1)("open-setup")
	x, y := middle(t, page, "cancel-setup")
	page.Click(x, y, browsertest.Left, 2)
	require.Equal(t, "cell", page.Read(fmt.Sprintf(`document.elementFromPoint(%f, %f).closest("button").className`, x, y)))
	page.Type("u")
	shows(t, page, "...../...../...../...../X....", "Player O's turn", "Took back e5.")
	assert.Equal(t, "2", page.Read(`String(moves)`))
}
