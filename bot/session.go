package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var errSilentHandshake = errors.New("the gateway did not finish the handshake in time")

// session is one login, which may span several connections. discordgo speaks the
// protocol; when to connect, and when to give up, is decided here and by [shard].
type session struct {
	client    *discordgo.Session
	timing    timing
	resumeURL string // Empty until READY.
}

func newSession(token string, shard, shards int, t timing, onInteraction func(*discordgo.Session, *discordgo.InteractionCreate)) (*session, error) {
	client, err := discordgo.New("Bot " + token)
	if err != nil {
		return nil, err
	}
	client.ShardID, client.ShardCount = shard, shards
	client.Identify.Intents = discordgo.IntentsNone
	client.ShouldReconnectOnError = false
	client.StateEnabled = false
	client.Compress = false
	client.SyncEvents = true
	client.LogLevel = discordgo.LogError - 1 // Silent: its lines can quote tokens.
	client.Client = &http.Client{Transport: relayAddress{}}
	client.AddHandler(onInteraction)
	return &session{client: client, timing: t}, nil
}

// connect logs in or resumes at url, and returns why the connection ended. From
// READY or RESUMED on it runs online, with a context that ends with the connection.
func (s *session) connect(parent context.Context, url string, online func(context.Context)) error {
	// Wait for discordgo to let go of the last connection. Its close frame stops at the relay.
	_ = s.client.Close()

	ctx, end := context.WithCancelCause(parent)
	defer end(nil)
	handshake := time.AfterFunc(s.timing.handshake, func() { end(errSilentHandshake) })
	defer handshake.Stop()

	r, err := dialRelay(ctx, url, s.timing.ack, end)
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	defer func() { r.close(parent.Err() != nil) }()

	greeted := make(chan *discordgo.Event, 1)
	defer s.client.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		if e.Type == "READY" || e.Type == "RESUMED" {
			select {
			case greeted <- e:
			default:
			}
		}
	})()
	s.client.Dialer = &websocket.Dialer{NetDial: r.dial}
	if err := s.client.Open(); err != nil {
		end(err)
	}

	// Open returns after any second packet, so only the greeting proves the handshake.
	select {
	case greeting := <-greeted:
		handshake.Stop()
		var ready struct {
			ResumeURL string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(greeting.RawData, &ready) // RESUMED has none.
		s.resumeURL = cmp.Or(ready.ResumeURL, url)
		online(ctx)
	case <-ctx.Done():
	}
	return context.Cause(ctx)
}

// relayAddress answers the one REST request of discordgo's Open, for the address to
// dial. Any will do, since its dialer leads to the relay.
type relayAddress struct{}

func (relayAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://relay"}`))}, nil
}
