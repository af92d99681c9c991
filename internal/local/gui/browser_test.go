package gui_test

import (
	"context"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/internal/testkit/browsertest"
)

// The subtests share a browser, because starting one takes longer than any of them.
func TestInChromium(t *testing.T) {
	browser := browsertest.New(t)
	for name, test := range map[string]func(*testing.T, context.Context){
		"a hanging program is shown, and drops clicks": waitForAHangingProgram,
		"a double tap is one tap":                      tapTwice,
		"a repeated Enter is one press":                pressEnterTwice,
		"the keyboard alone plays to a draw":           playByKeyboard,
		"a phone fits 5x5, and a tap plays":            playByTouch,
		"the left button plays O against a computer":   playTheComputer,
		"failures are shown as text":                   showFailures,
		"the form chooses the game":                    chooseTheGame,
		"a hint marks its cell, and undo steps back":   hintAndUndo,
		"questions guard the game and the file":        answerQuestions,
		"eight tabs follow each other":                 followInEightTabs,
		"a tab that is behind is refused":              refuseATabThatIsBehind,
		"the page follows a restart":                   followARestart,
		"everything is in view in every window":        fitEveryWindow,
		"forced colours show the grid and the win":     showForcedColours,
		"the keys work on any layout":                  typeOnOtherLayouts,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser) })
	}
	useAMouse(t, func(t *testing.T, page http.Handler) mouse { return open(t, browser, desktop(), page) })
}

func playByKeyboard(t *testing.T, browser context.Context) {
	tab := open(t, browser, desktop(), newPage(t, "3x3/3 b1 c1 b2 b3 c2 a2", board.Empty))
	tab.do(chromedp.KeyEvent("l", chromedp.KeyModifiers(kb.ModifierCtrl)), chromedp.KeyEvent(kb.Tab+kb.Enter))
	tab.shows("XXO/OXX/.O.", "Player O's turn", "")
	tab.do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowDown + kb.ArrowDown + kb.ArrowLeft + kb.ArrowRight + kb.ArrowRight + " "))
	tab.shows("XXO/OXX/.OO", "Player X's turn", "")
	tab.do(chromedp.KeyEvent(kb.ArrowLeft + kb.ArrowLeft + kb.Enter))
	tab.shows("XXO/OXX/XOO", "It's a draw!", "")
	assert.Equal(t, "a3, X, last move", tab.read(`document.activeElement.ariaLabel`))
	tab.do(chromedp.KeyEvent(strings.Repeat(kb.Tab, 5) + kb.Enter))
	tab.shows(".../.../...", "Player X's turn", "New game.")
}

func playByTouch(t *testing.T, browser context.Context) {
	tab := open(t, browser, phone(), newPage(t, "5x5/4", board.Empty))
	tab.do(chromedp.Tap(chromedp.CSS("#a1")), chromedp.Tap(chromedp.CSS("#e5")), chromedp.Tap(chromedp.CSS("[data-action=save]")))
	tab.shows("X..../...../...../...../....O", "Player X's turn", "Saved to tictactoe.txt.")
	assert.Equal(t, "360 true", tab.read(`document.documentElement.scrollWidth + " " + (e5.getBoundingClientRect().right < 360)`))

	writeSave(t, "\ufeff100\r\n000\r\n000")
	tab.do(chromedp.Tap(chromedp.CSS("[data-action=load]")), chromedp.Tap(chromedp.CSS("#question[open] #yes")))
	tab.shows("X../.../...", "Player O's turn", loadedForTwo)
	assert.Equal(t, "100x100", tab.read(`c3.offsetWidth + "x" + c3.offsetHeight`))
}

func playTheComputer(t *testing.T, browser context.Context) {
	tab := open(t, browser, desktop(), newPage(t, "3x3/3 a1 b2 b1", board.X))
	tab.do(click("a3"))
	tab.shows("XXX/.O./O..", "The computer wins!", "The computer plays c1.")
	assert.Equal(t, "c1", tab.idsOf(".last"))
}

func showFailures(t *testing.T, browser context.Context) {
	tab := open(t, browser, desktop(), newPage(t, "3x3/3 b2", board.Empty))
	writeSave(t, "<b>bold</b>")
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

func chooseTheGame(t *testing.T, browser context.Context) {
	const menus = `[...document.querySelectorAll("select:enabled")].map(menu => menu.selectedOptions[0].text).join(" | ")`
	tab := open(t, browser, desktop(), newPage(t, "3x3/3", board.Empty))
	tab.do(click("open-setup"))
	assert.Equal(t, "3 rows, 3 columns | 3 in a row | Another person", tab.read(menus))
	tab.do(pick("board", "4 rows, 4 columns"), pick("variant", "4x4/L"), pick("board", "3 rows, 3 columns"), pick("board", "3 rows, 4 columns"))
	assert.Equal(t, "3 rows, 4 columns | An L | Another person", tab.read(menus), "the L is kept")
	tab.do(pick("variant", "3x4/4"), pick("board", "4 rows, 5 columns"))
	assert.Equal(t, "4 rows, 5 columns | 4 in a row | Another person", tab.read(menus))
	tab.do(chromedp.KeyEvent("s"), click("cancel-setup"), click("a1"))
	tab.shows("X../.../...", "Player O's turn", "")
	assert.NoFileExists(t, saveFile, "the shortcuts are off while a dialog is open")

	tab.do(click("open-setup"), pick("level", "Perfect"), click("continue"))
	tab.shows("X../.O./...", "Your turn", "You are X, and the computer is O. The computer plays b2.")

	tab.do(click("open-setup"), pick("board", "3 rows, 4 columns"), pick("variant", "3x4/L"), pick("level", "Hard"))
	assert.Equal(t, "continue", tab.idsOf("button:disabled"))
	tab.do(click("start"), chromedp.Sleep(betweenPresses), click("yes"))
	tab.shows("..../..../....", "Your turn", "New game. You are X, and the computer is O.")
	tab.do(click("open-setup"))
	assert.Equal(t, "3 rows, 4 columns | An L | Computer, Hard | X, moving first", tab.read(menus))
	tab.do(pick("side", "O"), click("start"), chromedp.WaitVisible(chromedp.CSS(".last [data-mark=X]")))
	assert.Equal(t, "Computer, Hard|You", tab.read(`[...document.querySelectorAll(".who")].map(who => who.innerText).join("|")`))
}

func hintAndUndo(t *testing.T, browser context.Context) {
	tab := open(t, browser, desktop(), newPage(t, "3x3/3 a1 a2 b1 b2", board.O))
	tab.do(chromedp.Click(chromedp.CSS("[data-action=hint]")))
	tab.shows("XX./OO./...", "Your turn", "Hint: c1 wins right now. 3 of 5 moves lose. Danger: Threat: O wins at once with c2.")
	assert.Equal(t, "c1", tab.idsOf(".hinted"))
	tab.do(click("c3"))
	tab.shows("XX./OOO/..X", "The computer wins!", "The computer plays c2.")
	assert.Empty(t, tab.idsOf(".hinted"))
	tab.do(chromedp.Click(chromedp.CSS("[data-action=undo]")))
	tab.shows("XX./OO./...", "Your turn", "Took back c3 and the computer's c2.")
	tab.do(click("c1"))
	tab.shows("XXX/OO./...", "You win!", "")
}

func answerQuestions(t *testing.T, browser context.Context) {
	tab := open(t, browser, desktop(), newPage(t, "3x3/3 b2", board.Empty))
	writeSave(t, "120 000 000")
	asked := chromedp.WaitVisible(chromedp.CSS("#yes"))
	tab.do(click("new"), click("no"))
	tab.do(chromedp.KeyEvent("l"), asked, chromedp.KeyEvent(kb.Enter))
	tab.do(chromedp.KeyEvent("s"), asked, chromedp.KeyEvent(kb.Escape))
	tab.do(rightClick("c3"))
	tab.shows(".../.X./..O", "Player X's turn", "")
	assert.Equal(t, "120 000 000", readSave(t))

	tab.do(chromedp.KeyEvent("s"), click("yes"))
	tab.shows(".../.X./..O", "Player X's turn", "Saved to tictactoe.txt.")
	assert.Equal(t, "3x3/3\n0 0 0\n0 1 0\n0 0 2\n", readSave(t))
}

func typeOnOtherLayouts(t *testing.T, browser context.Context) {
	press := func(letter, place string) step {
		return chromedp.KeyEvent("a", func(event *input.DispatchKeyEventParams) { event.Key, event.Code = letter, place })
	}
	tab := open(t, browser, desktop(), newPage(t, "3x3/3 b2", board.Empty))
	tab.do(press("o", "KeyS"), rightClick("a1")) // Dvorak has o where a US keyboard has s.
	tab.shows("O../.X./...", "Player X's turn", "")
	assert.NoFileExists(t, saveFile)
	tab.do(press("г", "KeyU")) // Russian.
	tab.shows(".../.X./...", "Player O's turn", "Took back a1.")
	tab.do(press("s", "Semicolon")) // Dvorak.
	tab.shows(".../.X./...", "Player O's turn", "Saved to tictactoe.txt.")
	tab.do(press("λ", "KeyL")) // Greek.
	tab.shows(".../.X./...", "Player O's turn", loadedForTwo)
}

func tapTwice(t *testing.T, browser context.Context) {
	tab := open(t, browser, phone(), newPage(t, "5x5/4 a1", board.Empty))
	twice := func(id string) {
		tap := browsertest.AtOnce().Tap(middle(t, tab, id))
		tab.do(tap, tap)
	}
	twice("c3")
	tab.do(chromedp.Tap(chromedp.CSS("#open-setup")))
	twice("cancel-setup")
	tab.do(chromedp.KeyEvent("u"))
	tab.shows("X..../...../...../...../.....", "Player O's turn", "Took back c3.")
}

func pressEnterTwice(t *testing.T, browser context.Context) {
	tab := open(t, browser, desktop(), newPage(t, "3x3/3 b2", board.Empty))
	writeSave(t, "120 000 000")
	tab.do(chromedp.KeyEvent(kb.Tab+"l"), chromedp.WaitVisible(chromedp.CSS("#yes")))
	enter := browsertest.AtOnce().Enter()
	tab.do(enter, enter, rightClick("c3"))
	tab.shows(".../.X./..O", "Player X's turn", "")
}
