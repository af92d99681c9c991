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
type demoVisitor struct{ browsertest.Page }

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

	v := demoVisitor{browsertest.Open(tab, t, demoAddress(t, out))}
	v.See("#shortcuts", "Challenge Owl")
	return v
}

// become switches to a user, counted from 1, by pressing that key.
func (v demoVisitor) become(user int) {
	v.Do(chromedp.KeyEvent(fmt.Sprint(user)))
	v.Await(`document.body.dataset.seat == %d`, user-1)
}

func (v demoVisitor) enter(line string) {
	v.Do(chromedp.SendKeys(chromedp.CSS("#line"), line), chromedp.Click(chromedp.CSS("#send")))
}

// awaitTaken waits until a cell no longer shows its name, on a board whose last cell is still empty.
func (v demoVisitor) awaitTaken(cell, lastCell string) {
	v.Await(`(labels => labels.includes(%q) && !labels.includes(%q))([...document.querySelectorAll('.row button')].map(b => b.textContent))`, lastCell, cell)
}

// These tests rely on little of the bot's wording and layout: the names of empty cells, Accept and Review.
func TestDemoInABrowser(t *testing.T) {
	tab := browsertest.New(t)

	t.Run("a challenge is played to its end and reviewed", func(t *testing.T) {
		v := visitDemo(t, tab)
		v.Do(chromedp.EmulateViewport(1200, 860))
		v.enter("/ttt new opponent:@Owl side:X")
		v.Click("label:has(.badge:not([hidden]))", "Owl")
		v.See("article.pings", "@Owl")
		v.Click(".row button", "Accept")
		for i, cell := range []string{"a1", "a2", "b1", "b2"} {
			v.become(1 + i%2)
			v.Click(".row button", cell)
			v.awaitTaken(cell, "c3")
		}
		v.become(1)
		v.Click(".row button", "c1")
		v.Await(`document.querySelectorAll('.row [aria-disabled]').length >= 9`)
		v.Screenshot("finished")

		v.Click(".row button", "Review")
		v.Await(`document.querySelector('.private .parts img')?.naturalWidth > 0`)
		v.become(2)
		v.Await(`!document.querySelector('.private')`)
	})

	t.Run("the largest board fits a phone, and is played by keyboard", func(t *testing.T) {
		v := visitDemo(t, tab)
		v.Do(chromedp.EmulateViewport(320, 640))
		v.Click("#shortcuts button", "Play the computer")
		v.See(".row", "e5")
		v.Do(chromedp.Focus(chromedp.CSS(".row button")), chromedp.KeyEvent(kb.ArrowDown+kb.ArrowRight+kb.Enter))
		v.Await(`document.activeElement.textContent.includes('X') && document.activeElement == document.querySelectorAll('.row button')[6]`)
		v.Await(`[...document.querySelectorAll('.row')].slice(0, 5).every(row => row.firstChild.offsetTop == row.lastChild.offsetTop)`)
		v.Await(`document.documentElement.scrollWidth == 320`)
		v.Screenshot("phone")
		v.Do(chromedp.ResetViewport())
	})

	t.Run("a move is autocompleted", func(t *testing.T) {
		v := visitDemo(t, tab)
		v.Click("#shortcuts button", "Try the L")
		v.See(".row", "d4")
		v.Do(chromedp.KeyEvent("/mov"))
		v.Await(`document.querySelector('#options [aria-selected=true]')?.textContent.startsWith('/ttt move') && options.children.length == 1`)
		v.Do(chromedp.KeyEvent(kb.Enter))
		v.See("#options", "d4")
		v.Do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowDown + kb.Enter))
		v.Await(`line.value == '/ttt move cell:b1 '`)
		v.Do(chromedp.KeyEvent(kb.Enter))
		v.See(".row :nth-child(2)", "X")
	})

	t.Run("the bot answers in the language picked for the user", func(t *testing.T) {
		v := visitDemo(t, tab)
		v.Do(chromedp.SetValue(chromedp.CSS("#language"), "ru"))
		v.Await(`log.lang == 'ru'`)
		v.enter("/ttt help")
		v.Await(`/[а-я]{4}/.test(document.querySelector('.private .parts')?.textContent)`)
	})

	t.Run("what is typed stays text, and is not lost", func(t *testing.T) {
		v := visitDemo(t, tab)
		const line = "/ttt new rows:<img src=x>"
		v.enter(line)
		v.See("#notice", "<img src=x>")
		v.Await(`notice.children.length == 0 && line.value == %q`, line)
	})
}
