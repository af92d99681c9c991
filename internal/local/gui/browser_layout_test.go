package gui_test

import (
	"context"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"tttbot/board"
)

// outOfView names each part of the page that is not wholly inside the window.
const outOfView = `[...document.querySelectorAll("#goal, #status, .player, .cell, #notice, .actions button, dialog[open] :is(select, button)")]
	.filter(part => {
		const box = part.getBoundingClientRect();
		return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
	}).map(part => part.id || part.innerText).join()`

// underYes names each button that a second tap in the same place would turn into a yes.
const underYes = `[...document.querySelectorAll(".actions button")].filter(button => {
		const a = button.getBoundingClientRect(), b = yes.getBoundingClientRect();
		return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
	}).map(button => button.innerText).join()`

const cellBox = `JSON.stringify(e5.getBoundingClientRect())`

func fitEveryWindow(t *testing.T, browser context.Context) {
	touch := func(width, height int64) step {
		return chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	for name, window := range map[string]step{
		"desktop":        desktop(),
		"short":          chromedp.EmulateViewport(1280, 400),
		"small":          chromedp.EmulateViewport(600, 500),
		"phone":          phone(),
		"small phone":    touch(320, 568),
		"sideways":       touch(740, 360),
		"small sideways": touch(568, 320),
	} {
		// The L has the longest description, and a hint that blocks and wins is a long notice.
		tab := open(t, browser, window, newPage(t, "5x5/L", board.O))
		writeSave(t, "5x5/L\n21011 00000 00210 00200 00000")
		before := tab.read(cellBox)
		tab.do(chromedp.KeyEvent("lh"), chromedp.WaitVisible(chromedp.CSS(".hinted")))
		assert.Regexp(t, `^Hint: \w\d forces a win .* Danger: `, tab.read(`notice.innerText`))
		assert.Empty(t, tab.read(outOfView), name)
		assert.Equal(t, before, tab.read(cellBox), "%s: the hint moved the board", name)
		tab.do(chromedp.KeyEvent("h"))
		assert.Regexp(t, `O \w\d → X \w\d`, tab.read(`notice.innerText`), "a second press gives the moves")
		assert.Equal(t, "true", tab.read(`String(a1.offsetWidth >= 44 && a1.offsetWidth === a1.offsetHeight)`), name)

		tab.do(click("open-setup"))
		assert.Empty(t, tab.read(outOfView), name)
		writeSave(t, "120 000 000") // The game is now unsaved, so New game asks.
		tab.do(click("cancel-setup"), click("new"), chromedp.WaitVisible(chromedp.CSS("#yes")))
		assert.Empty(t, tab.read(outOfView), name)
		assert.Empty(t, tab.read(underYes), name)
	}
}

func emulateMedia(name, value string) step {
	features := []*emulation.MediaFeature{{Name: name, Value: value}}
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
		return err
	})
}

func showForcedColours(t *testing.T, browser context.Context) {
	tab := open(t, browser, desktop(), newPage(t, "3x3/3 a1 a2 b1 b2", board.Empty))
	tab.do(emulateMedia("forced-colors", "active"), click("c1"))
	defer tab.do(emulateMedia("forced-colors", "none"))
	tab.shows("XXX/OO./...", "Player X wins!", "")
	assert.Equal(t, "8px,1px,1px", tab.read(`[a1, a2, a3].map(cell => getComputedStyle(cell).borderWidth).join()`))
	assert.Equal(t, "solid,none", tab.read(`[c1, b1].map(cell => getComputedStyle(cell.firstChild).outlineStyle).join()`))
}
