package browsertest

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"
)

// Button is a button of the mouse, numbered as in a browser's events.
type Button int

// The buttons.
const (
	Left  Button = 0
	Right Button = 2
)

// With no names to look up and no proxy, Firefox can reach only the addresses that a test gives it.
const firefoxSettings = `user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);`

// Firefox drives one tab of a headless Firefox, by WebDriver BiDi. Any step that goes wrong ends the test.
type Firefox struct {
	t      testing.TB
	socket *websocket.Conn
	tab    string
}

// NewFirefox starts a browser that lasts until the test ends. With none on the PATH it
// skips the test, or fails it if CI is set.
func NewFirefox(t testing.TB) Firefox {
	t.Helper()
	profile := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	ctx, expire := context.WithTimeout(context.Background(), longestTest)
	browser := exec.CommandContext(ctx, findBrowser(t, "firefox-esr", "firefox"), "--headless", "--profile", profile, "--remote-debugging-port", "0")
	browser.Env = append(os.Environ(), "HOME="+profile)
	output, err := browser.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, browser.Start())
	t.Cleanup(func() {
		expire()
		_ = browser.Wait() // It fails if the browser did not close in good order, and was killed.
	})

	address, listening := "", false
	for lines := bufio.NewScanner(output); !listening && lines.Scan(); {
		_, address, listening = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	require.True(t, listening, "Firefox ended before it listened")
	socket, response, err := websocket.DefaultDialer.DialContext(ctx, address+"/session", nil)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	require.NoError(t, socket.SetReadDeadline(time.Now().Add(longestTest)))

	f := Firefox{t: t, socket: socket}
	f.call("session.new", `{"capabilities":{}}`)
	f.tab = f.call("browsingContext.create", `{"type":"tab"}`).Context
	f.call("browsingContext.setViewport", `{"context":%q,"viewport":{"width":1280,"height":900}}`, f.tab)
	t.Cleanup(func() {
		defer socket.Close()
		f.call("browser.close", `{}`)
		_ = browser.Wait() // Its profile can be removed only once it has stopped writing.
	})
	return f
}

// Open loads an address, and returns the tab for a test, which may be a subtest.
func (f Firefox) Open(t testing.TB, address string) Firefox {
	t.Helper()
	f.t = t
	f.call("browsingContext.navigate", `{"context":%q,"url":%q,"wait":"complete"}`, f.tab, address)
	return f
}

// Reload loads the page again.
func (f Firefox) Reload() {
	f.call("browsingContext.reload", `{"context":%q,"wait":"complete"}`, f.tab)
}

// Read returns the string that a JavaScript expression gives or promises.
func (f Firefox) Read(expression string) string {
	f.t.Helper()
	quoted, _ := json.Marshal(expression) // A string always encodes.
	result := f.call("script.evaluate", `{"target":{"context":%q},"expression":%s,"awaitPromise":true}`, f.tab, quoted)
	require.Empty(f.t, result.ExceptionDetails.Text, expression)
	return result.Result.Value
}

// Click presses and releases a button of the mouse, some times in a row.
func (f Firefox) Click(x, y float64, button Button, times int) {
	f.t.Helper()
	press := fmt.Sprintf(`,{"type":"pointerDown","button":%d},{"type":"pointerUp","button":%[1]d}`, button)
	f.perform("pointer", fmt.Sprintf(`{"type":"pointerMove","x":%.0f,"y":%.0f}`, x, y)+strings.Repeat(press, times))
}

// Type presses and releases each key in turn.
func (f Firefox) Type(keys string) {
	f.t.Helper()
	for _, key := range keys {
		f.perform("key", fmt.Sprintf(`{"type":"keyDown","value":"%c"},{"type":"keyUp","value":"%[1]c"}`, key))
	}
}

func (f Firefox) perform(device, actions string) {
	f.t.Helper()
	f.call("input.performActions", `{"context":%q,"actions":[{"type":%q,"id":%[2]q,"actions":[%s]}]}`, f.tab, device, actions)
}

// bidiResult has the fields that this file reads, of the results of all its commands.
type bidiResult struct {
	Context          string
	Result           struct{ Value string }
	ExceptionDetails struct{ Text string }
}

// call sends a command, with parameters formatted as by fmt.Sprintf. The next message is
// its answer, because the session subscribes to no events.
func (f Firefox) call(method, parameters string, args ...any) bidiResult {
	f.t.Helper()
	command := fmt.Sprintf(`{"id":1,"method":%q,"params":%s}`, method, fmt.Sprintf(parameters, args...))
	require.NoError(f.t, f.socket.WriteMessage(websocket.TextMessage, []byte(command)))
	var answer struct {
		Error, Message string
		Result         bidiResult
	}
	require.NoError(f.t, f.socket.ReadJSON(&answer))
	require.Empty(f.t, answer.Error, "%s: %s", method, answer.Message)
	return answer.Result
}
