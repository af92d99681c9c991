// Package browsertest gives a test a tab in a real, headless Chromium or Firefox.
package browsertest

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// longestTest bounds a whole test, with room for a busy machine.
const longestTest = 3 * time.Minute

// New starts a browser that can reach only 127.0.0.1, and returns a chromedp
// context that lasts until the test ends. An uncaught exception, a console error,
// a breach of the content policy or a missing file fails the test.
//
// With no browser on the PATH it skips the test, or fails it if CI is set.
func New(t testing.TB) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findBrowser(t, "chromium", "google-chrome", "chromium-browser")),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium has no sandbox for root.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(longestTest),
	)
	// Not t.Context: that ends before the clean-up that closes the browser in good order.
	ctx, expire := context.WithTimeout(context.Background(), longestTest)
	t.Cleanup(expire)
	ctx, release := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(release)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("start the browser: %v", err)
	}

	var watcher sync.WaitGroup
	messages := chromedp.Console(ctx)
	watcher.Go(func() {
		for message, err := range messages {
			if err == nil && isPageError(message) {
				t.Errorf("page error at %s:%d: %s", message.URL, message.Line+1, message.Text)
			}
		}
	})
	t.Cleanup(func() {
		_ = chromedp.Cancel(ctx) // If the browser will not close, release kills it.
		closeTab()
		watcher.Wait()
	})
	return ctx
}

func findBrowser(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("CI is set, but the PATH has no", names[0])
	}
	t.Skip("the PATH has no", names[0])
	return ""
}

func isPageError(message chromedp.ConsoleMessage) bool {
	if message.Source == "network" {
		// A page may expect a refusal or a server that has stopped, but not a missing file.
		return strings.Contains(message.Text, "404") && !strings.HasSuffix(message.URL, "/favicon.ico")
	}
	return message.IsException() || message.Type == chromedp.ConsoleError
}
