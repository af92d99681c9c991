package gui_test

import (
	"context"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/plumbing/loopback"
	"tttbot/internal/testkit/browsertest"
)

const loadedForTwo = "Loaded tictactoe.txt. To go on against the computer, choose “Board and opponent”."

// betweenPresses is long enough for two presses in one place not to be a double click.
const betweenPresses = 500 * time.Millisecond

type step = chromedp.Action[chromedp.Void]

func desktop() step { return chromedp.EmulateViewport(1280, 900) }

func phone() step {
	return chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch)
}

func click(id string) step { return chromedp.Click(chromedp.CSS("#" + id)) }

// pick selects an option in one of the form's menus.
func pick(menu, value string) step {
	return chromedp.SetValue(chromedp.CSS("select[name="+menu+"]"), value)
}

func rightClick(cell string) step {
	return chromedp.QueryAfter(chromedp.CSS("#"+cell), func(ctx context.Context, target *chromedp.Target, nodes []*chromedp.Node) (chromedp.Void, error) {
		return chromedp.MouseClickNode(nodes[0], chromedp.ButtonRight)(ctx, target)
	})
}

// tab is the page, open in Chromium.
type tab struct {
	t          *testing.T
	browser    context.Context
	url        string
	stopServer func()
}

// serve serves a page as tttbot gui does, until the test ends or stop is called.
func serve(t *testing.T, page http.Handler) (url string, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	server, err := loopback.Listen(ctx, 0)
	require.NoError(t, err)
	var serving sync.WaitGroup
	serving.Go(func() { assert.NoError(t, server.Serve(ctx, page)) })
	stop = func() {
		cancel()
		serving.Wait()
	}
	t.Cleanup(stop)
	return server.URL(), stop
}

func open(t *testing.T, browser context.Context, screen step, page http.Handler) tab {
	t.Helper()
	opened := tab{t: t, browser: browser}
	opened.url, opened.stopServer = serve(t, page)
	opened.do(screen, opened.navigate())
	return opened
}

func (b tab) navigate() step {
	return chromedp.Steps(chromedp.Navigate(b.url), chromedp.WaitVisible(chromedp.CSS("#a1")))
}

// another opens the same page in a new window of the same browser.
func (b tab) another() tab {
	b.t.Helper()
	window, closeWindow := chromedp.NewContext(b.browser, chromedp.WithNewWindow(true))
	b.t.Cleanup(closeWindow)
	b.browser = window
	b.do(desktop(), b.navigate())
	return b
}

// idsOf lists the elements that match a selector.
func (b tab) idsOf(selector string) string {
	b.t.Helper()
	return b.read(`[...document.querySelectorAll("` + selector + `")].map(element => element.id).join()`)
}

func (b tab) do(steps ...step) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.browser, steps...))
}

func (b tab) read(expression string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.browser, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
	require.NoError(b.t, err)
	return text
}

// onScreen gives the marks as they are laid out, the status and the notice, on three lines.
const onScreen = `[
	[...Map.groupBy(document.querySelectorAll(".cell"), cell => cell.offsetTop).values()]
		.map(row => row.map(cell => cell.innerText === cell.id ? "." : cell.innerText).join("")).join("/"),
	document.getElementById("status").innerText,
	document.getElementById("notice").innerText,
].join("\n")`

// awaitScreen gives onScreen once it is the string that is formatted into it, or after a minute.
const awaitScreen = `new Promise(resolve => {
	const screen = () => ` + onScreen + `;
	const check = () => screen() === %q && resolve(screen());
	new MutationObserver(check).observe(document.body, { subtree: true, childList: true });
	setTimeout(() => resolve(screen()), 60000);
	check();
})`

func (b tab) shows(grid, status, notice string) {
	b.t.Helper()
	shows(b.t, b, grid, status, notice)
}

func (b tab) Read(expression string) string { return b.read(expression) }

func (b tab) Type(keys string) { b.do(chromedp.KeyEvent(keys)) }

func (b tab) Reload() { b.do(chromedp.Reload()) }

func (b tab) Click(x, y float64, button browsertest.Button, times int) {
	presses := browsertest.AtOnce()
	for range times {
		b.do(presses.Click(x, y, button))
	}
}
