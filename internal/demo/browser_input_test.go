package demo

import (
	"io"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/fakediscord"
	"tttbot/internal/testkit/browsertest"
)

const yesButton = `{"type":2,"style":1,"label":"Yes","custom_id":"yes"}`

// recordRequests answers each interaction from now on with a private reply, and passes on its JSON.
func (v visit) recordRequests() <-chan string {
	sent := make(chan string, 1)
	v.discord.ServeEndpoint("http://bot.test", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		sent <- string(body)
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, privateReply)
	}))
	v.discord.Configure(func(s *fakediscord.Settings) { s.EndpointURL = "http://bot.test" })
	return sent
}

func TestAUserMenuOffersTheMembersAndSendsTheChosenOne(t *testing.T) {
	v := newVisit(t, browsertest.New(t), privateReply)
	sent := v.recordRequests()
	v.post(v.home.ID, "Who pays?", `{"type":5,"custom_id":"who","placeholder":"Someone"}`)
	v.See(".row select", "SomeoneFoxOwlCatElkBeeYaktttbot")
	v.Do(chromedp.SendKeys(chromedp.CSS(".row select"), "Y"))
	assert.Regexp(t, `"component_type":5.*"username":"Yak"`, <-sent)
}

func TestARolesPingReachesItsHolders(t *testing.T) {
	v := newVisit(t, browsertest.New(t), privateReply)
	moderators := v.discord.Roles()[0]
	moderators.Mentionable = true
	v.discord.SetRole(moderators)
	v.Click("#seats label", "Owl")
	v.isUser("Owl")
	v.create("/channels/"+v.home.ID+"/messages", `{"content":"`+moderators.Mention()+` wanted","allowed_mentions":{"parse":["roles"]}}`)
	v.See("article:not(.pings)", "@moderators wanted")
	v.Await(`document.querySelectorAll('#seats .badge:not([hidden])').length == 1`)
	v.Click("#seats label:has(.badge:not([hidden]))", "Fox")
	v.See("article.pings", "@moderators wanted")
}

func TestASecondEnterDoesNotPressWhatReplacedTheButton(t *testing.T) {
	v := newVisit(t, browsertest.New(t), `{"type":7,"data":{"flags":32768,"components":[{"type":1,"components":[
		{"type":2,"style":2,"label":"Pizza","custom_id":"p"},{"type":2,"style":2,"label":"Soup","custom_id":"s"}]}]}}`)
	v.post(v.home.ID, "Lunch?", yesButton)
	v.Do(chromedp.Focus(chromedp.CSS(".row button")), chromedp.KeyEvent(kb.Enter))
	v.See("article:focus", "Pizza")
	v.Do(chromedp.KeyEvent(kb.Enter + kb.ArrowDown))
	v.See("button:focus", "Pizza")
	assert.Len(t, v.discord.Exchanges(), 1)
}

func TestASecondTapOnDismissDoesNotPressWhatTookItsPlace(t *testing.T) {
	v := newVisit(t, browsertest.New(t), privateReply)
	v.Do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	v.post(v.home.ID, "Lunch?", `{"type":2,"style":1,"label":"A button as wide as the whole message","custom_id":"yes"}`)
	v.Click("#shortcuts button", "Ask")
	v.See(".private", "Noted")
	at, err := chromedp.Run(v.tab, chromedp.Evaluate[struct{ X, Y float64 }](
		`(box => ({ x: box.x + 10, y: box.y + 10 }))(document.querySelector('.only-you button').getBoundingClientRect())`))
	require.NoError(t, err)

	tap := browsertest.AtOnce().Tap(at.X, at.Y)
	v.Do(tap)
	v.Await(`document.elementFromPoint(%f, %f).matches('.row button')`, at.X, at.Y)
	v.Do(tap)
	v.Click("#shortcuts button", "Poll Owl")
	v.See(".private", "/poll start")
	assert.Len(t, v.discord.Exchanges(), 2)
}
