package fakediscord_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	fake "tttbot/internal/fakediscord"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	longestWait = time.Minute
	commands    = "/applications/" + fake.AppID + "/commands"
	nobody      = `"allowed_mentions":{"parse":[]}`
	hello       = `{"content":"hello",` + nobody + `}`
	secret      = `{"content":"secret","flags":64,` + nobody + `}`

	pollCommands = `[{"name":"poll","description":"d","options":[
		{"type":1,"name":"start","description":"d","options":[
			{"type":3,"name":"topic","description":"d","max_length":20},
			{"type":4,"name":"days","description":"d","min_value":1,"max_value":7,"autocomplete":true},
			{"type":4,"name":"kind","description":"d","choices":[{"name":"Open","value":10}]},
			{"type":5,"name":"loud","description":"d"},
			{"type":6,"name":"host","description":"d"},
			{"type":7,"name":"in","description":"d"},
			{"type":8,"name":"for","description":"d"}]},
		{"type":1,"name":"end","description":"d","options":[{"type":3,"name":"topic","description":"d","required":true}]}]},
		{"name":"purge","description":"d","default_member_permissions":"32","contexts":[0]},
		{"type":2,"name":"Ask Them"}]`
)

// stage is a fake Discord with two people in a channel. The test plays the bot, in raw JSON.
type stage struct {
	*fake.Server
	t        *testing.T
	ctx      context.Context
	guild    fake.Guild
	channel  fake.Channel
	ann, bob fake.Client
}

func newStage(t *testing.T) stage {
	t.Helper()
	server, err := fake.Start()
	require.NoError(t, err)
	server.Configure(func(s *fake.Settings) { s.ResponseWindow = longestWait })
	return stageOn(t, server)
}

// inMemory runs a test on fake time, with the real 3 seconds and with rate limits.
func inMemory(t *testing.T, test func(*testing.T, stage)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, stageOn(t, fake.StartInMemory())) })
}

func stageOn(t *testing.T, server *fake.Server) stage {
	t.Helper()
	t.Cleanup(server.Close)
	ctx, cancel := context.WithTimeout(t.Context(), 10*longestWait)
	t.Cleanup(cancel)

	s := stage{Server: server, t: t, ctx: ctx, guild: server.AddGuild(fake.Guild{Locale: "de"})}
	s.channel = s.AddChannel(fake.Channel{Name: "general", Guild: s.guild})
	s.ann = s.Client(s.AddUser(fake.User{Name: "ann"}), s.channel)
	s.bob = s.Client(s.AddUser(fake.User{Name: "bob"}), s.channel)
	s.ok("PUT", commands, pollCommands)
	return s
}

type answer struct {
	status int
	body   string
	header http.Header
	Code   int    `json:"code"`
	ID     string `json:"id"`
}

func (s stage) try(ctx context.Context, method, path, contentType, body string) (answer, error) {
	request, err := http.NewRequestWithContext(ctx, method, s.URL()+"/api/v10"+path, strings.NewReader(body))
	require.NoError(s.t, err)
	request.Close = true
	request.Header = http.Header{"Authorization": {"Bot " + fake.Token}, "User-Agent": {"DiscordBot (test, 1)"}, "Content-Type": {contentType}}
	response, err := (&http.Client{Transport: &http.Transport{DialContext: s.Dial}}).Do(request)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	a := answer{status: response.StatusCode, body: string(data), header: response.Header}
	_ = json.Unmarshal(data, &a) // Not every answer is an object.
	return a, err
}

func (s stage) call(method, path, body string) answer {
	s.t.Helper()
	a, err := s.try(s.ctx, method, path, "application/json", body)
	require.NoError(s.t, err)
	return a
}

func (s stage) ok(method, path, body string) answer {
	s.t.Helper()
	a := s.call(method, path, body)
	require.Less(s.t, a.status, 300, a.body)
	return a
}

func (s stage) respond(i *fake.Interaction, kind fake.ResponseType, data string) answer {
	s.t.Helper()
	return s.call("POST", callback(i), fmt.Sprintf(`{"type":%d,"data":%s}`, kind, data))
}

// reply has a user run a command, and answers it with a message.
func (s stage) reply(c fake.Client, data string) (*fake.Interaction, fake.Message) {
	s.t.Helper()
	i := c.Slash("/poll start")
	a := s.respond(i, fake.Replied, data)
	require.Equal(s.t, http.StatusNoContent, a.status, a.body)
	m, err := i.Final(s.ctx)
	require.NoError(s.t, err)
	return i, m
}

// post sends a message with the bot's token.
func (s stage) post(c fake.Channel, body string) fake.Message {
	s.t.Helper()
	m, ok := s.Message(s.ok("POST", messagesOf(c), body).ID)
	require.True(s.t, ok)
	return m
}

func callback(i *fake.Interaction) string {
	return "/interactions/" + i.ID + "/" + i.Token + "/callback"
}
func webhook(i *fake.Interaction) string  { return "/webhooks/" + fake.AppID + "/" + i.Token }
func original(i *fake.Interaction) string { return webhook(i) + "/messages/@original" }
func messagesOf(c fake.Channel) string    { return "/channels/" + c.ID + "/messages" }
func pathOf(m fake.Message) string        { return "/channels/" + m.Channel.ID + "/messages/" + m.ID }

// link is the bot's end of a gateway connection.
type link struct {
	*websocket.Conn
	t *testing.T
}

type event struct {
	Op       int             `json:"op"`
	Name     string          `json:"t"`
	Sequence int             `json:"s"`
	Data     json.RawMessage `json:"d"`
}

func (s stage) tryDial() (link, error) {
	conn, _, err := (&websocket.Dialer{NetDialContext: s.Dial}).DialContext(s.ctx, "ws"+strings.TrimPrefix(s.URL(), "http")+"/ws/?v=10", nil) //nolint:bodyclose // gorilla's needs no closing.
	if err != nil {
		return link{}, err
	}
	s.t.Cleanup(func() { _ = conn.Close() })
	return link{conn, s.t}, conn.SetReadDeadline(time.Now().Add(longestWait))
}

// dial connects and reads HELLO.
func (s stage) dial() link {
	s.t.Helper()
	l, err := s.tryDial()
	require.NoError(s.t, err)
	require.Equal(s.t, 10, l.next().Op)
	return l
}

// connect logs a shard in, with no intents, and returns its session's id too.
func (s stage) connect(shard, shards int) (link, string) {
	s.t.Helper()
	l := s.dial()
	l.login(2, fmt.Sprintf(`"shard":[%d,%d]`, shard, shards))
	var ready struct {
		Session string `json:"session_id"`
	}
	require.NoError(s.t, json.Unmarshal(l.expect("READY"), &ready))
	return l, ready.Session
}

func (l link) say(text string) {
	l.t.Helper()
	require.NoError(l.t, l.WriteMessage(websocket.TextMessage, []byte(text)))
}

func (l link) login(op int, fields string) {
	l.t.Helper()
	l.say(fmt.Sprintf(`{"op":%d,"d":{"token":%q,%s}}`, op, fake.Token, fields))
}

func (l link) next() (e event) {
	l.t.Helper()
	require.NoError(l.t, l.ReadJSON(&e))
	return e
}

func (l link) expect(name string) json.RawMessage {
	l.t.Helper()
	e := l.next()
	require.Equal(l.t, name, e.Name)
	return e.Data
}

func (l link) expectClose(code int) {
	l.t.Helper()
	_, data, err := l.ReadMessage()
	require.True(l.t, websocket.IsCloseError(err, code), "got %q, %v", data, err)
}
