package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/fakediscord"
	"tttbot/internal/testkit/browsertest"
)

// demoAddress reads the page's address from the demo's first line.
func demoAddress(t *testing.T, out io.Reader) string {
	t.Helper()
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line)
	require.NotEmpty(t, address, line)
	return address
}

func TestDemoIgnoresRealSettingsAndLeavesNothingBehind(t *testing.T) {
	temp := t.TempDir()
	cmd := tttbotCommand(t, []string{"TMPDIR=" + temp, "DISCORD_TOKEN=real", "TTT_DATABASE=real.db", "TTT_DISCORD_API=http://127.0.0.1:0"}, "demo")
	var logs strings.Builder
	cmd.Stderr = &logs
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())

	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, demoAddress(t, out)+"seats/0/command", strings.NewReader(`{"text":"/ttt fly"}`))
	require.NoError(t, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	assert.Equal(t, http.StatusUnprocessableEntity, response.StatusCode)
	databases, err := filepath.Glob(filepath.Join(temp, "*", "*.db"))
	require.NoError(t, err)
	assert.Len(t, databases, 1)

	require.NoError(t, cmd.Process.Signal(os.Interrupt))
	require.NoError(t, cmd.Wait())
	assert.Empty(t, logs.String())
	for _, folder := range []string{temp, cmd.Dir} {
		left, err := os.ReadDir(folder)
		require.NoError(t, err)
		assert.Empty(t, left)
	}
}

// demoVisitor is someone with the demo open in a browser.
type demoVisitor struct {
	t   *testing.T
	tab context.Context
}

// visitDemo starts a fresh demo and opens it. The bot must commit no violation.
func visitDemo(t *testing.T, tab context.Context) demoVisitor {
	t.Helper()
	discord, err := fakediscord.Start()
	require.NoError(t, err)
	discord.Configure(func(s *fakediscord.Settings) { s.ResponseWindow = time.Minute })
	out, in := io.Pipe()
	var running sync.WaitGroup
	running.Go(func() {
		defer in.Close()
		assert.NoError(t, new(demoCmd).runOn(t.Context(), discord, streams{out: in, err: t.Output()}))
	})
	t.Cleanup(func() {
		running.Wait()
		discord.Close()
		assert.Empty(t, discord.Violations())
	})

	v := demoVisitor{t, tab}
	v.do(chromedp.Navigate(demoAddress(t, out)))
	v.see("#shortcuts", "Challenge Owl")
	return v
}

func (v demoVisitor) do(steps ...chromedp.Action[chromedp.Void]) {
	v.t.Helper()
	require.NoError(v.t, chromedp.Do(v.tab, steps...))
}

// await waits until a JavaScript expression holds.
func (v demoVisitor) await(format string, args ...any) {
	v.t.Helper()
	condition := fmt.Sprintf(format, args...)
	if err := chromedp.Do(v.tab, chromedp.Poll[chromedp.Void](condition, chromedp.WithPollingTimeout(time.Minute))); err != nil {
		page, _ := chromedp.Run(v.tab, chromedp.Evaluate[string]("document.body.innerText"))
		v.t.Fatalf("%s: %v\n%s", condition, err, page)
	}
}

func (v demoVisitor) see(selector, text string) {
	v.t.Helper()
	v.await(`[...document.querySelectorAll(%q)].some(e => e.textContent.includes(%q))`, selector, text)
}

// click presses the button whose text starts with a label.
func (v demoVisitor) click(label string) {
	v.t.Helper()
	button := fmt.Sprintf(`[...document.querySelectorAll('button')].find(b => b.textContent.startsWith(%q))`, label)
	v.await("!!%s", button)
	v.do(chromedp.Click(chromedp.JSPath(button)))
}

// become switches user by the keys 1 and 2.
func (v demoVisitor) become(user int) {
	v.t.Helper()
	v.do(chromedp.KeyEvent(fmt.Sprint(user)))
	v.await(`document.body.dataset.seat == %d`, user-1)
}

func (v demoVisitor) enter(line string) {
	v.t.Helper()
	v.do(chromedp.SendKeys(chromedp.CSS("#line"), line), chromedp.Click(chromedp.CSS("#send")))
}

func TestDemoInABrowser(t *testing.T) {
	tab := browsertest.New(t)

	t.Run("a challenge is played to its end and reviewed", func(t *testing.T) {
		v := visitDemo(t, tab)
		v.enter("/ttt new opponent:@Owl side:X")
		v.await(`!document.querySelector('#seat-1 ~ .badge').hidden`)
		v.do(chromedp.Click(chromedp.CSS("label:has(#seat-1)")))
		v.see("article.pings", "@Owl")
		v.click("Accept")
		for i, cell := range []string{"a1", "a2", "b1", "b2", "c1"} {
			v.become(1 + i%2)
			v.click(cell)
			v.await(`document.querySelectorAll('.row :is(.success, .primary, .danger)').length >= %d && document.activeElement.textContent != %q`, i+1, cell)
		}
		v.see("article", "@Fox wins")
		v.await(`document.querySelectorAll('.row [aria-disabled]').length == 9`)

		v.click("Review")
		v.await(`document.querySelector('.private .parts img[alt*="a1 a2 b1 b2 c1"]')?.naturalWidth > 0`)
		v.become(2)
		v.await(`!document.querySelector('.private')`)
	})

	t.Run("the computer is played by keyboard on a phone", func(t *testing.T) {
		v := visitDemo(t, tab)
		v.do(chromedp.EmulateViewport(320, 640))
		v.click("Play the computer")
		v.see(".row", "e5")
		v.do(chromedp.Focus(chromedp.CSS(".row button")), chromedp.KeyEvent(kb.ArrowDown+kb.ArrowRight+kb.Enter))
		v.see(".row .primary", "O")
		v.await(`document.activeElement.textContent == 'X' && document.activeElement == document.querySelectorAll('.row button')[6]`)
		v.await(`[...document.querySelectorAll('.row')].slice(0, 5).every(row => row.firstChild.offsetTop == row.lastChild.offsetTop)`)
		v.await(`document.documentElement.scrollWidth == 320`)
		v.do(chromedp.ResetViewport())
	})

	t.Run("a move is autocompleted", func(t *testing.T) {
		v := visitDemo(t, tab)
		v.click("Try the L")
		v.see(".row", "d4")
		v.do(chromedp.KeyEvent("/mov"))
		v.await(`document.querySelector('#options [aria-selected=true]')?.textContent.startsWith('/ttt move') && options.children.length == 1`)
		v.do(chromedp.KeyEvent(kb.Enter))
		v.see("#options", "d4")
		v.do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowDown + kb.Enter))
		v.await(`line.value == '/ttt move cell:b1 '`)
		v.do(chromedp.KeyEvent(kb.Enter))
		v.see(".row :nth-child(2)", "X")
	})

	t.Run("what is typed stays text, and is not lost", func(t *testing.T) {
		v := visitDemo(t, tab)
		const line = "/ttt new rows:<img src=x>"
		v.enter(line)
		v.see("#notice", "<img src=x>")
		v.await(`notice.children.length == 0 && line.value == %q`, line)
	})
}
