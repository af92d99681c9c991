package gui_test

import (
	"context"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/testkit/browsertest"
)

// The scenes share a browser, which takes longer to start than they take to play.
func TestInABrowser(t *testing.T) {
	browser := browsertest.New(t)
	for name, scene := range map[string]func(*testing.T, context.Context){
		"two people share a mouse, and save and load": shareAMouse,
		"the keyboard alone plays to a draw":          playByKeyboard,
		"a phone fits 5x5, and a tap plays":           playByTouch,
		"the left button plays O against a computer":  playTheComputer,
		"failures are shown as text":                  showFailures,
	} {
		t.Run(name, func(t *testing.T) { scene(t, browser) })
	}
}

func shareAMouse(t *testing.T, browser context.Context) {
	tab := open(t, browser, desktop(), newPage(t, "3x4/3", board.Empty))
	tab.do(rightClick("a1"))
	tab.shows("..../..../....", "Player X's turn", "It is X's turn: use the left button.")
	tab.do(click("a1"), click("b2"))
	tab.shows("X.../..../....", "Player O's turn", "It is O's turn: use the right button.")

	tab.do(rightClick("b2"), click("b1"), chromedp.KeyEvent("s"))
	tab.shows("XX../.O../....", "Player O's turn", "Saved to tictactoe.txt.")
	saved, err := os.ReadFile("tictactoe.txt")
	require.NoError(t, err)
	assert.Equal(t, "3x4/3\n1 1 0 0\n0 2 0 0\n0 0 0 0\n", string(saved))
	assert.Equal(t, "100x100", tab.read(`d3.offsetWidth + "x" + d3.offsetHeight`))
	assert.Equal(t, "rgb(21, 128, 61) 8%,rgb(37, 99, 235) 50%",
		tab.read(`[a1, b2].map(cell => getComputedStyle(cell.firstChild)).map(s => s.backgroundColor + " " + s.borderRadius).join()`))

	tab.do(chromedp.Click(chromedp.CSS("[data-action=new]")))
	tab.shows("..../..../....", "Player X's turn", "New game.")
	tab.do(chromedp.KeyEvent("l"))
	tab.shows("XX../.O../....", "Player O's turn", "Loaded tictactoe.txt.")

	tab.do(rightClick("d3"), click("c1"), rightClick("a3"))
	tab.shows("XXX./.O../...O", "Player X wins!", "The game is over.")
	tab.do(chromedp.Reload())
	tab.shows("XXX./.O../...O", "Player X wins!", "")
	assert.Equal(t, "a1,b1,c1", tab.read(`[...document.querySelectorAll(".winning")].map(cell => cell.id).join()`))
}

func playByKeyboard(t *testing.T, browser context.Context) {
	tab := open(t, browser, desktop(), newPage(t, "3x3/3 b1 c1 b2 b3 c2 a2", board.Empty))
	tab.do(chromedp.KeyEvent("l", chromedp.KeyModifiers(kb.ModifierCtrl)), chromedp.KeyEvent(kb.Tab+kb.Enter))
	tab.shows("XXO/OXX/.O.", "Player O's turn", "")
	tab.do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowDown + kb.ArrowDown + kb.ArrowLeft + kb.ArrowRight + kb.ArrowRight + " "))
	tab.shows("XXO/OXX/.OO", "Player X's turn", "")
	tab.do(chromedp.KeyEvent(kb.ArrowLeft + kb.ArrowLeft + kb.Enter))
	tab.shows("XXO/OXX/XOO", "It's a draw!", "")
	assert.Equal(t, "a3, X", tab.read(`document.activeElement.ariaLabel`))
	tab.do(chromedp.KeyEvent(kb.Tab + kb.Enter))
	tab.shows(".../.../...", "Player X's turn", "New game.")
}

func playByTouch(t *testing.T, browser context.Context) {
	tab := open(t, browser, phone(), newPage(t, "5x5/4", board.Empty))
	tab.do(chromedp.Tap(chromedp.CSS("#a1")), chromedp.Tap(chromedp.CSS("#e5")), chromedp.Tap(chromedp.CSS("[data-action=save]")))
	tab.shows("X..../...../...../...../....O", "Player X's turn", "Saved to tictactoe.txt.")
	assert.Equal(t, "360 true", tab.read(`document.documentElement.scrollWidth + " " + (e5.getBoundingClientRect().right < 360)`))

	require.NoError(t, os.WriteFile("tictactoe.txt", []byte("\ufeff100\r\n000\r\n000"), 0o600))
	tab.do(chromedp.Tap(chromedp.CSS("[data-action=load]")))
	tab.shows("X../.../...", "Player O's turn", "Loaded tictactoe.txt.")
	assert.Equal(t, "100x100", tab.read(`c3.offsetWidth + "x" + c3.offsetHeight`))
}

func playTheComputer(t *testing.T, browser context.Context) {
	tab := open(t, browser, desktop(), newPage(t, "3x3/3 a1 b2 b1", board.X))
	tab.do(click("a3"))
	tab.shows("XXX/.O./O..", "Player X wins!", "The computer plays c1.")
}

func showFailures(t *testing.T, browser context.Context) {
	tab := open(t, browser, desktop(), newPage(t, "3x3/3 b2", board.Empty))
	require.NoError(t, os.WriteFile("tictactoe.txt", []byte("<b>bold</b>"), 0o600))
	tab.do(chromedp.KeyEvent("L"))
	tab.shows(".../.X./...", "Player O's turn",
		`Cannot load tictactoe.txt: not a saved game: line 1: "<b>bold</b>": a variant is rows x columns / length, such as 4x5/3 or 4x4/L.`)

	require.NoError(t, os.Chmod("tictactoe.txt", 0o400))
	tab.do(chromedp.KeyEvent("s"))
	tab.shows(".../.X./...", "Player O's turn", "Cannot save tictactoe.txt: it is read-only.")

	tab.stopServer()
	tab.do(rightClick("a1"))
	tab.shows(".../.X./...", "Player O's turn", "The game does not answer. Is tttbot gui still running?")
}
