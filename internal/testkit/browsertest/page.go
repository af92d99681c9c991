package browsertest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

// Page drives one tab. Any step that goes wrong ends the test.
type Page struct {
	t   testing.TB
	tab context.Context
}

// Open loads an address in a tab, such as the one that [New] returns.
func Open(tab context.Context, t testing.TB, address string) Page {
	t.Helper()
	p := Page{t, tab}
	p.Do(chromedp.Navigate(address))
	return p
}

// OpenAnother loads an address in a new window of the same browser, until the test ends.
func (p Page) OpenAnother(address string) Page {
	p.t.Helper()
	window, closeWindow := chromedp.NewContext(p.tab, chromedp.WithNewWindow(true))
	p.t.Cleanup(closeWindow)
	return Open(window, p.t, address)
}

// Do runs steps in order.
func (p Page) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.tab, steps...); err != nil {
		p.t.Fatal(err)
	}
}

// Await waits until a JavaScript expression, formatted as by fmt.Sprintf, is true.
func (p Page) Await(format string, args ...any) {
	p.t.Helper()
	condition := fmt.Sprintf(format, args...)
	if err := chromedp.Do(p.tab, chromedp.Poll[chromedp.Void](condition, chromedp.WithPollingTimeout(longestTest/3))); err != nil {
		text, _ := chromedp.Run(p.tab, chromedp.Evaluate[string]("document.body.innerText"))
		p.t.Fatalf("%s: %v\n%s", condition, err, text)
	}
}

// See waits until an element that matches a CSS selector contains some text.
func (p Page) See(selector, text string) {
	p.t.Helper()
	p.Await("!!%s", element(selector, text))
}

// Click waits as See does, and then clicks the first such element with the mouse.
func (p Page) Click(selector, text string) {
	p.t.Helper()
	p.See(selector, text)
	p.Do(chromedp.Click(chromedp.JSPath(element(selector, text))))
}

func element(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].find(e => e.textContent.includes(%q))`, selector, text)
}

// Screenshot saves a picture of the tab for people to look at. go test -artifacts keeps it.
func (p Page) Screenshot(name string) {
	p.t.Helper()
	picture, err := chromedp.Run(p.tab, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(p.t.ArtifactDir(), name+".png"), picture, 0o600)
	}
	if err != nil {
		p.t.Fatal(err)
	}
}
