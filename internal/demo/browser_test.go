package demo

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/fakediscord"
	"tttbot/internal/plumbing/loopback"
	"tttbot/internal/testkit/browsertest"
)

// visit is the page in a browser, served as tttbot demo serves it. The test plays the bot.
type visit struct {
	browsertest.Page
	t       *testing.T
	tab     context.Context
	discord *fakediscord.Server
	home    fakediscord.Channel
	address string
}

func newVisit(t *testing.T, tab context.Context, response string) visit {
	t.Helper()
	discord, page := newPollPage(t, response)
	server, err := loopback.Listen(t.Context(), 0)
	require.NoError(t, err)
	var serving sync.WaitGroup
	serving.Go(func() { assert.NoError(t, server.Serve(t.Context(), page)) })
	t.Cleanup(serving.Wait)

	v := visit{browsertest.Open(tab, t, server.URL()), t, tab, discord, discord.Channels()[0], server.URL()}
	v.Do(chromedp.EmulateViewport(1200, 800))
	v.isUser("Fox")
	return v
}

func (v visit) isUser(name string) { v.See("#seats label:has(:checked)", name) }

// create makes a request as the bot, and returns the id of what it made.
func (v visit) create(path, body string) string {
	v.t.Helper()
	request, err := http.NewRequestWithContext(v.t.Context(), http.MethodPost, v.discord.URL()+"/api/v10"+path, strings.NewReader(body))
	require.NoError(v.t, err)
	request.Header = http.Header{"Authorization": {"Bot " + fakediscord.Token}, "User-Agent": {"DiscordBot (test, 1)"}, "Content-Type": {"application/json"}}
	response, err := http.DefaultClient.Do(request)
	require.NoError(v.t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	require.NoError(v.t, err)
	require.Equal(v.t, http.StatusOK, response.StatusCode, string(answer))
	var made struct{ ID string }
	require.NoError(v.t, json.Unmarshal(answer, &made))
	return made.ID
}

// post sends a message with some text and one action row for each list of controls.
func (v visit) post(channelID, text string, rows ...string) string {
	v.t.Helper()
	components := []string{fmt.Sprintf(`{"type":10,"content":%q}`, text)}
	for _, row := range rows {
		components = append(components, `{"type":1,"components":[`+row+`]}`)
	}
	return v.create("/channels/"+channelID+"/messages", `{"flags":32768,"allowed_mentions":{"parse":["users"]},"components":[`+strings.Join(components, ",")+`]}`)
}

func colourScheme(name string) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: name}}
		_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
		return err
	})
}

// legible is true if the text of every disabled button has the contrast that WCAG asks for.
const legible = `[...document.querySelectorAll('.row [aria-disabled]')].every(button => {
	const luminance = colour => {
		const [r, g, b] = colour.match(/\d+/g).map(c => c <= 10 ? c / 255 / 12.92 : ((c / 255 + .055) / 1.055) ** 2.4);
		return .2126 * r + .7152 * g + .0722 * b + .05;
	};
	const style = getComputedStyle(button);
	const ratio = luminance(style.color) / luminance(style.backgroundColor);
	return style.opacity == 1 && Math.max(ratio, 1 / ratio) >= 4.5;
})`

const (
	privateReply = `{"type":4,"data":{"content":"Noted","flags":64}}`
	foodMenu     = `{"type":3,"custom_id":"food","placeholder":"Food","options":[
		{"label":"Pizza","value":"p","default":true},{"label":"Soup","value":"s","description":"Hot"}]}`
)

func TestAMenuSendsItsChoiceAndThenShowsWhatTheMessageSays(t *testing.T) {
	v := newVisit(t, browsertest.New(t), privateReply)
	sent := v.recordRequests()

	v.post(v.home.ID, "Lunch?", foodMenu)
	v.Do(chromedp.SendKeys(chromedp.CSS(".row select"), "S"))
	v.See(".private", "Noted")
	assert.Regexp(t, `"custom_id":"food".*"values":\["s"\]`, <-sent)
	v.Await(`document.querySelector('.row select').value == 'p'`)
	v.Do(chromedp.KeyEvent("2"))
	v.isUser("Owl")
}

func TestThreadsAreListedAndOpenedByLinks(t *testing.T) {
	v := newVisit(t, browsertest.New(t), privateReply)
	thread := v.create("/channels/"+v.home.ID+"/messages/"+v.post(v.home.ID, "A card")+"/threads", `{"name":"<b>Lunch</b>"}`)
	ping := v.post(thread, v.discord.Users()[2].Mention()+" is wanted")
	link := "https://discord.com/channels/" + v.home.Guild.ID + "/" + thread + "/" + ping
	v.post(v.home.ID, "See <#"+thread+"> or "+link, `{"type":2,"style":5,"label":"Go there","url":"`+link+`"}`)
	v.Click("#seats label:has(.badge:not([hidden]))", "Owl")
	v.See("#channels a:has(.badge:not([hidden]))", "<b>Lunch</b>")
	v.Screenshot("channel")

	for selector, text := range map[string]string{"#channels a": "Lunch", "a.thread": "Lunch", "a.mention": "Lunch", ".text a": "message", ".row a": "Go there"} {
		v.Click(selector, text)
		v.See("article.pings", "is wanted")
		v.Click("#channels a", "#games")
		v.See("article", "A card")
	}
	v.Await(`!document.querySelector('.badge:not([hidden])')`)

	v.Click(".row a", "Go there")
	v.See("article.revealed", "is wanted")
	v.Do(chromedp.Reload())
	v.See("h1", "<b>Lunch</b>")
	v.Click("#shortcuts button", "Poll Fox")
	v.See(".private", "Noted")
	assert.Equal(t, thread, v.discord.Exchanges()[0].Channel.ID)

	v.discord.DeleteMessage(ping)
	v.Await(`!document.querySelector('article.pings')`)
	v.Click("#channels a", "#games")
	v.Click(".row a", "Go there")
	v.See("#notice", "deleted")
	v.discord.SetAccess(v.discord.Threads(v.home)[0], fakediscord.Deleted)
	v.See("h1", "#games")
}

func TestEachTabKeepsItsUserAndManyTabsWork(t *testing.T) {
	v := newVisit(t, browsertest.New(t), `{"type":4,"data":{"content":"For all"}}`)
	v.Do(chromedp.SendKeys(chromedp.CSS("#line"), "6"))
	v.isUser("Yak")
	v.Do(chromedp.KeyEvent("/poll start days:1"))
	v.Await(`line.value == '/poll start days:1'`)
	v.Do(chromedp.Reload())
	v.isUser("Yak")

	var last browsertest.Page
	for range 7 {
		last = v.OpenAnother(v.address)
		last.See("#seats label:has(:checked)", "Fox")
	}
	last.Click("#shortcuts button", "Poll Owl")
	last.See("article", "For all")
	v.See("article", "Fox used /poll start")
	v.isUser("Yak")
}

func TestCountdownsAreInTheUsersLanguage(t *testing.T) {
	v := newVisit(t, browsertest.New(t), privateReply)
	v.post(v.home.ID, fmt.Sprintf("<t:%d:R>", time.Now().Add(3*time.Hour).Unix()))
	v.See(".text time", "in 3 hours")
	v.Do(chromedp.SendKeys(chromedp.CSS("#language"), "D"))
	v.See(".text time", "in 3 Stunden")
	v.Click("#seats label", "Owl")
	v.See(".text time", "in 3 hours")
	v.Click("#seats label", "Fox")
	v.Await(`language.value == 'de'`)
}

func TestThePageFitsAndIsLegibleOnEveryScreen(t *testing.T) {
	v := newVisit(t, browsertest.New(t), privateReply)
	var finished []string
	for style := 1; style <= 4; style++ {
		finished = append(finished, fmt.Sprintf(`{"type":2,"style":%d,"label":"X","custom_id":"%[1]d","disabled":true}`, style))
	}
	card := v.post(v.home.ID, "Over", strings.Join(finished, ","), foodMenu)
	v.create("/channels/"+v.home.ID+"/messages/"+card+"/threads", `{"name":"A thread with a name that is far too long for the list"}`)
	v.Click("#shortcuts button", "Poll Owl")
	v.See(".private", "Noted")

	for name, size := range map[string][2]int64{"desktop": {1200, 800}, "narrow": {930, 600}, "phone": {320, 640}, "sideways": {740, 360}} {
		for _, scheme := range []string{"light", "dark"} {
			v.Do(chromedp.EmulateViewport(size[0], size[1]), colourScheme(scheme))
			v.Await(`matchMedia('(prefers-color-scheme: %s)').matches && %s`, scheme, legible)
			v.Await(`document.documentElement.scrollWidth == innerWidth && document.documentElement.scrollHeight == innerHeight && scroller.clientHeight > innerHeight / 2`)
			v.Await(`(({ width, height }) => width >= 44 && height >= 44)(document.querySelector('.only-you button').getBoundingClientRect())`)
			v.Screenshot(name + "-" + scheme)
		}
	}
	v.Click("button", "Dismiss")
	v.Await(`!document.querySelector('.private')`)
}
