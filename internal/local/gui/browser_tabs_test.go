package gui_test

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"tttbot/board"
)

func followInEightTabs(t *testing.T, browser context.Context) {
	tabs := []tab{open(t, browser, desktop(), newPage(t, "3x3/3", board.Empty))}
	for range 7 {
		tabs = append(tabs, tabs[0].another())
	}
	first, last := tabs[0], tabs[7]
	last.do(click("b2"))
	for _, follower := range tabs {
		follower.shows(".../.X./...", "Player O's turn", "")
	}

	last.do(click("new"), chromedp.WaitVisible(chromedp.CSS("#yes")))
	first.do(rightClick("a1"))
	last.shows("O../.X./...", "Player X's turn", "")
	assert.Empty(t, last.idsOf("dialog[open]"), "the question was about the game before that move")
}

func refuseATabThatIsBehind(t *testing.T, browser context.Context) {
	page := newPage(t, "3x3/3", board.Empty)
	// One poll is held up, so that the tab has not yet heard of the other tab's move.
	polled := make(chan struct{})
	release := make(chan struct{})
	var holding atomic.Bool
	tab := open(t, browser, phone(), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/game" && holding.CompareAndSwap(true, false) {
			close(polled)
			<-release
		}
		page.ServeHTTP(w, r)
	}))
	holding.Store(true)
	<-polled
	connect(t, page).do("move?cell=b2")
	tab.do(chromedp.Tap(chromedp.CSS("#a1")), chromedp.Tap(chromedp.CSS("#c3")))
	tab.shows(".../.../...", "Player X's turn", "")
	close(release)
	tab.shows(".../.X./...", "Player O's turn", "Nothing was done, because the game had changed in another tab. This is the game now.")

	tab.do(chromedp.Tap(chromedp.CSS("#a3")))
	tab.shows(".../.X./O..", "Player X's turn", "")
}

func followARestart(t *testing.T, browser context.Context) {
	before, after := newPage(t, "3x3/3 b2", board.Empty), newPage(t, "3x4/3", board.Empty)
	var stopped, restarted atomic.Bool
	tab := open(t, browser, desktop(), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case restarted.Load():
			after.ServeHTTP(w, r)
		case stopped.Load():
			panic(http.ErrAbortHandler) // This closes the connection without an answer.
		default:
			before.ServeHTTP(w, r)
		}
	}))
	tab.do(chromedp.KeyEvent("s"))
	tab.shows(".../.X./...", "Player O's turn", "Saved to tictactoe.txt.")
	stopped.Store(true)
	tab.shows(".../.X./...", "Player O's turn", "The game does not answer. Is tttbot gui still running?")
	restarted.Store(true)
	tab.shows("..../..../....", "Player X's turn", "tttbot gui was restarted. This is the game now.")

	tab.do(chromedp.KeyEvent("s"), click("no"), chromedp.KeyEvent("l"))
	tab.shows(".../.X./...", "Player O's turn", loadedForTwo)
}

func waitForAHangingProgram(t *testing.T, browser context.Context) {
	page := newPage(t, "3x3/3", board.Empty)
	var running sync.RWMutex
	tab := open(t, browser, phone(), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		running.RLock()
		defer running.RUnlock()
		page.ServeHTTP(w, r)
	}))
	running.Lock()
	tab.do(chromedp.Evaluate[chromedp.Void](`document.dispatchEvent(new Event("visibilitychange"))`)) // The clicks wait behind this poll.
	tab.do(chromedp.Tap(chromedp.CSS("#a1")))
	tab.shows(".../.../...", "Player X's turn", "Waiting for tttbot gui. Clicks do nothing until it answers.")
	tab.do(chromedp.Tap(chromedp.CSS("#b1")))
	running.Unlock()
	tab.shows(".../.../...", "Player X's turn", "")
	tab.do(chromedp.Tap(chromedp.CSS("#c3")))
	tab.shows(".../.../..X", "Player O's turn", "")
}
