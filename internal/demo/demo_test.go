package demo

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/internal/fakediscord"
)

const pollCommands = `[{"name":"poll","description_localizations":{"de":"Umfrage","ja":"投票"},"options":[
	{"type":1,"name":"start","description":"Start","description_localizations":{"de":"Beginnen"},"options":[
		{"type":4,"name":"days","min_value":1,"max_value":3},
		{"type":3,"name":"kind","choices":[{"name":"Open","value":"o"},{"name":"Closed","value":"c"}]},
		{"type":6,"name":"host"}]},
	{"type":1,"name":"end","options":[{"type":3,"name":"topic","required":true,"autocomplete":true}]}]},
	{"name":"allow","default_member_permissions":"32","options":[{"type":7,"name":"in"},{"type":8,"name":"for"},{"type":5,"name":"on"}]},
	{"type":2,"name":"Ask"}]`

// newPollPage is the page, for a bot that has the poll commands and always gives the same response.
func newPollPage(t *testing.T, response string) (*fakediscord.Server, http.Handler) {
	t.Helper()
	discord, err := fakediscord.Start()
	require.NoError(t, err)
	t.Cleanup(discord.Close)
	bot := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, response)
	}))
	t.Cleanup(bot.Close)
	discord.Configure(func(s *fakediscord.Settings) { s.EndpointURL, s.ResponseWindow = bot.URL, time.Minute })

	var commands []fakediscord.Command
	require.NoError(t, json.Unmarshal([]byte(pollCommands), &commands))
	discord.SetCommands("", commands...)
	return discord, New(discord, []Suggestion{
		{Label: "Poll {other}", Command: "/poll start host:@{bot}"},
		{Label: "Not registered", Command: "/poll repeat"},
		{Label: "For managers", Command: "/allow on:True"},
	})
}

func ask(t *testing.T, page http.Handler, method, path, body string) *httptest.ResponseRecorder {
	t.Helper()
	answer := httptest.NewRecorder()
	page.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), method, path, strings.NewReader(body)))
	return answer
}

func completedLines(t *testing.T, page http.Handler, seat, typed string) []string {
	t.Helper()
	var got completions
	require.NoError(t, json.NewDecoder(ask(t, page, "GET", "/seats/"+seat+"/complete?line="+url.QueryEscape(typed), "").Body).Decode(&got))
	var lines []string
	for _, item := range got.Items {
		lines = append(lines, item.Line)
	}
	return lines
}

func TestCompletionsComeFromWhatTheBotRegistered(t *testing.T) {
	_, page := newPollPage(t, `{"type":8,"data":{"choices":[{"name":"Lunch today","value":"lunch"}]}}`)
	for typed, want := range map[string][]string{
		"/":                         {"/poll start ", "/poll end topic:", "/allow "},
		"/poll e":                   {"/poll end topic:"},
		"STA":                       {"/poll start "},
		"/nothing":                  nil,
		"/poll start":               {"/poll start days:", "/poll start kind:", "/poll start host:"},
		"/poll start h":             {"/poll start host:"},
		"/poll start days:":         {"/poll start days:1 ", "/poll start days:2 ", "/poll start days:3 "},
		"/poll start days:2 ":       {"/poll start days:2 kind:", "/poll start days:2 host:"},
		"/poll start days:2 k":      {"/poll start days:2 kind:"},
		"/poll start days:2 kind:c": {"/poll start days:2 kind:Closed "},
		"/poll start host: ow":      {"/poll start host:@Owl "},
		"/poll end topic:":          {"/poll end topic:lunch "},
		"/poll end l":               {"/poll end topic:lunch "},
		"/allow in:":                {"/allow in:#games "},
		"/allow for:":               {"/allow for:@moderators ", "/allow for:@tttbot ", "/allow for:@champion ", "/allow for:@players "},
		"/allow on:f":               {"/allow on:False "},
	} {
		assert.Equal(t, want, completedLines(t, page, "0", typed), typed)
	}
	assert.Empty(t, completedLines(t, page, "1", "/all"), "only the first user manages the server")
}

func TestShortcutsAreTheSuggestionsThatTheUserCanRunAndTheContextMenu(t *testing.T) {
	_, page := newPollPage(t, `{"type":5}`)
	gone, leave := context.WithCancel(t.Context())
	leave() // The stream ends after its first event.
	events := httptest.NewRecorder()
	page.ServeHTTP(events, httptest.NewRequestWithContext(gone, http.MethodGet, "/seats/1/events", http.NoBody))
	var v view
	require.NoError(t, json.Unmarshal(bytes.TrimPrefix(events.Body.Bytes(), []byte("data: ")), &v))

	assert.Equal(t, []shortcut{
		{Label: "Poll Fox", Action: "suggestion", Text: "/poll start host:@tttbot"},
		{Label: "Ask", Detail: "From the context menu on Fox", Action: "menu", Text: "Ask"},
	}, v.Shortcuts)
	for _, s := range v.Shortcuts {
		assert.Equal(t, http.StatusOK, ask(t, page, "POST", "/seats/1/"+s.Action, `{"text":"`+s.Text+`"}`).Code)
	}
}

func TestOnlyItsOwnerCanDismissAPrivateReply(t *testing.T) {
	discord, page := newPollPage(t, `{"type":4,"data":{"content":"secret","flags":64}}`)
	require.Equal(t, http.StatusOK, ask(t, page, "POST", "/seats/0/command", `{"text":"/poll start"}`).Code)
	owner := discord.Client(discord.Users()[1], discord.Channels()[0])
	message := `{"message":"` + owner.Messages()[0].ID + `"}`

	assert.Equal(t, http.StatusUnprocessableEntity, ask(t, page, "POST", "/seats/1/dismiss", message).Code)
	assert.Len(t, owner.Messages(), 1)
	assert.Equal(t, http.StatusOK, ask(t, page, "POST", "/seats/0/dismiss", message).Code)
	assert.Empty(t, owner.Messages())
}

func TestBadRequestsAreRefusedWithTheReason(t *testing.T) {
	_, page := newPollPage(t, `{}`)
	assert.Contains(t, ask(t, page, "POST", "/seats/0/command", `{"text":"/poll start days:9"}`).Body.String(), "days: give 3 or less")
	assert.Contains(t, ask(t, page, "POST", "/seats/0/click", `{"message":"1"}`).Body.String(), "gone")
	assert.Contains(t, ask(t, page, "POST", "/seats/0/command?channel=1", `{"text":"/poll start"}`).Body.String(), "thread is gone")
	assert.Contains(t, ask(t, page, "POST", "/seats/0/language", `{"text":"xx"}`).Body.String(), "does not speak")
	assert.Equal(t, http.StatusBadRequest, ask(t, page, "POST", "/seats/0/command", `{`).Code)
	assert.Equal(t, http.StatusNotFound, ask(t, page, "POST", "/seats/6/command", `{}`).Code)
	assert.Equal(t, http.StatusNotFound, ask(t, page, "GET", "/seats/0/files/1/1", "").Code)
}

func TestALanguageAppliesToOneUsersCompletions(t *testing.T) {
	_, page := newPollPage(t, `{}`)
	require.Equal(t, http.StatusOK, ask(t, page, "POST", "/seats/5/language", `{"text":"de"}`).Code)
	assert.Contains(t, ask(t, page, "GET", "/seats/5/complete?line=/", "").Body.String(), "Beginnen")
	assert.NotContains(t, ask(t, page, "GET", "/seats/4/complete?line=/", "").Body.String(), "Beginnen")
}
