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
)

type step = chromedp.Action[chromedp.Void]

func desktop() step { return chromedp.EmulateViewport(1280, 900) }

func phone() step {
	return chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch)
}

func click(cell string) step { return chromedp.Click(chromedp.CSS("#" + cell)) }

func rightClick(cell string) step {
	return chromedp.QueryAfter(chromedp.CSS("#"+cell), func(ctx context.Context, target *chromedp.Target, nodes []*chromedp.Node) (chromedp.Void, error) {
		return chromedp.MouseClickNode(nodes[0], chromedp.ButtonRight)(ctx, target)
	})
}

// tab is the page, open in a browser and served as tttbot gui serves it.
type tab struct {
	t          *testing.T
	browser    context.Context
	stopServer func()
}

func open(t *testing.T, browser context.Context, screen step, page http.Handler) tab {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	server, err := loopback.Listen(ctx, 0)
	require.NoError(t, err)
	var serving sync.WaitGroup
	serving.Go(func() { assert.NoError(t, server.Serve(ctx, page)) })
	opened := tab{t: t, browser: browser, stopServer: func() {
		cancel()
		serving.Wait()
	}}
	t.Cleanup(opened.stopServer)
	opened.do(screen, chromedp.Navigate(server.URL()), chromedp.WaitVisible(chromedp.CSS("#a1")))
	return opened
}

func (b tab) do(steps ...step) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.browser, steps...))
}

func (b tab) read(expression string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.browser, chromedp.Evaluate[string](expression))
	require.NoError(b.t, err)
	return text
}

// onScreen gives the marks as they are laid out, then the status and the notice.
const onScreen = `[
	[...Map.groupBy(document.querySelectorAll(".cell"), cell => cell.offsetTop).values()]
		.map(row => row.map(cell => cell.innerText === cell.id ? "." : cell.innerText).join("")).join("/"),
	document.getElementById("status").innerText,
	document.getElementById("notice").innerText,
]`

// shows waits until the page shows exactly these.
func (b tab) shows(grid, status, notice string) {
	b.t.Helper()
	require.EventuallyWithT(b.t, func(attempt *assert.CollectT) {
		got, err := chromedp.Run(b.browser, chromedp.Evaluate[[]string](onScreen))
		require.NoError(attempt, err)
		assert.Equal(attempt, []string{grid, status, notice}, got)
	}, 30*time.Second, 10*time.Millisecond)
}
