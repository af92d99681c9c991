package demo

import (
	"fmt"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/testkit/browsertest"
)

func TestThePageRendersWhatAnyBotSends(t *testing.T) {
	_, page := newPollPage(t, `{"type":5}`)
	server := httptest.NewServer(page)
	t.Cleanup(server.Close)
	tab := browsertest.New(t)
	require.NoError(t, chromedp.Do(tab, chromedp.Navigate(server.URL)))

	rendered := func(t *testing.T, text, property string) string {
		t.Helper()
		script := fmt.Sprintf(`import('/page/markdown.js').then(m => m.markdown(%q, {1: '<i>ann</i>', 2: 'staff'}).%s)`, text, property)
		result, err := chromedp.Run(tab, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
		require.NoError(t, err)
		return result
	}

	t.Run("markdown becomes elements and all else stays text", func(t *testing.T) {
		for text, want := range map[string]string{
			"**a *b*** __c__ ~~d~~ _e_":    "<p><strong>a <em>b</em></strong> <u>c</u> <s>d</s> <em>e</em></p>",
			`snake_case_name 2 * 3 * 4`:    "<p>snake_case_name 2 * 3 * 4</p>",
			`\*a\* **open`:                 "<p>*a* **open</p>",
			"`**<b>**`":                    "<p><code>**&lt;b&gt;**</code></p>",
			"a\n```go\n# b\n```\nc":        "<p>a</p><pre># b</pre><p>c</p>",
			"### a\n-# b\n#c\n\n> d":       "<h5>a</h5><small>b</small><p>#c</p><br><blockquote>d</blockquote>",
			"- a\n- **b**\n3. c":           `<ul><li>a</li><li><strong>b</strong></li></ul><ol start="3"><li>c</li></ol>`,
			"<@1>":                         `<p><span class="mention">@&lt;i&gt;ann&lt;/i&gt;</span></p>`,
			"<@&2><#3>":                    `<p><span class="mention">@staff</span><a class="mention" href="?channel=3">#unknown</a></p>`,
			`**\*a\_b\\** \<@1\> \[c\](d)`: `<p><strong>*a_b\</strong> &lt;@1&gt; [c](d)</p>`,
			`[a\]](<https://discord.com/channels/1/2/3>)`: `<p><a href="?channel=2">a]</a></p>`,
			"at https://discord.com/channels/1/2/3.":      `<p>at <a class="mention" href="?channel=2">#staff › message</a>.</p>`,
			"<https://a.test/b_c_>":                       `<p><a href="https://a.test/b_c_" target="_blank" rel="noreferrer">https://a.test/b_c_</a></p>`,
			"[a](javascript:b)":                           "<p>[a](javascript:b)</p>",
			"<a:wave:5>":                                  `<p><span class="emoji">:wave:</span></p>`,
			"<img src=x onerror=a()>&lt":                  "<p>&lt;img src=x onerror=a()&gt;&amp;lt</p>",
			"<t:99999999999999999:R>":                     "<p>&lt;t:99999999999999999:R&gt;</p>",
		} {
			assert.Equal(t, want, rendered(t, text, "innerHTML"), text)
		}
	})

	t.Run("timestamps are relative or dates", func(t *testing.T) {
		assert.Equal(t, "in 3 hours", rendered(t, fmt.Sprintf("<t:%d:R>", time.Now().Add(3*time.Hour).Unix()), "textContent"))
		assert.Contains(t, rendered(t, "<t:1000000000:D>", "textContent"), "2001")
	})

	t.Run("a deferral shows as thinking", func(t *testing.T) {
		require.NoError(t, chromedp.Do(tab, chromedp.SendKeys(chromedp.CSS("#line"), "/poll start days:1"), chromedp.Click(chromedp.CSS("#send"))))
		text, err := chromedp.Run(tab, chromedp.Text(chromedp.CSS("article")))
		require.NoError(t, err)
		assert.Contains(t, text, "Fox used /poll start")
		assert.Contains(t, text, "tttbot is thinking…")
	})
}
