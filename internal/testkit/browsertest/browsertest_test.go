package browsertest_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/testkit/browsertest"
)

// errorSpy takes the errors that would have failed a test.
type errorSpy struct {
	testing.TB
	reports chan string
}

func (s errorSpy) Errorf(format string, args ...any) { s.reports <- fmt.Sprintf(format, args...) }

// stopSpy records how a test would have been stopped.
type stopSpy struct {
	testing.TB
	how string
}

func (s *stopSpy) Fatal(...any) { s.stop("failed") }
func (s *stopSpy) Skip(...any)  { s.stop("skipped") }

func (s *stopSpy) stop(how string) {
	s.how = how
	runtime.Goexit()
}

func TestAMissingBrowserSkipsButFailsInCI(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for ci, want := range map[string]string{"": "skipped", "true": "failed"} {
		t.Setenv("CI", ci)
		test := &stopSpy{TB: t}
		var running sync.WaitGroup
		running.Go(func() { browsertest.New(test) })
		running.Wait()
		assert.Equal(t, want, test.how)
	}
}

func TestAPagesErrorsFailTheTest(t *testing.T) {
	mux := http.NewServeMux()
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><img src="absent.png">
			<script>onload = () => { console.log("harmless"); console.error("logged"); throw new Error("thrown") }</script>`)
	})
	site := httptest.NewServer(mux)
	defer site.Close()

	test := errorSpy{TB: t, reports: make(chan string, 10)}
	browser := browsertest.New(test)
	require.NoError(t, chromedp.Do(browser, chromedp.Navigate(site.URL)))
	for _, want := range []string{"absent.png", "logged", "thrown"} {
		select {
		case report := <-test.reports:
			assert.Contains(t, report, want)
		case <-browser.Done():
			require.Fail(t, "never reported", want)
		}
	}
}
