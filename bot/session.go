package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// handshakeTimeout limits the time from dialling the gateway to READY or RESUMED.
const handshakeTimeout = 15 * time.Second

var errHandshakeTimeout = errors.New("the gateway did not finish the handshake in time")

// session is one login, which may span several connections. discordgo speaks the
// protocol; when to connect, and when to give up, is decided here and by [shard].
type session struct {
	gateway   *gateway
	client    *discordgo.Session
	resumeURL string // Empty until READY.
	// closed is closed when discordgo has finished with the last connection that it opened.
	closed chan struct{}
}

func newSession(g *gateway, shard, shards int) (*session, error) {
	client, err := discordgo.New("Bot " + g.account.token)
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
	return &session{gateway: g, client: client}, nil
}

// connect logs in or resumes at url, and returns why the connection ended. From
// READY or RESUMED on it runs online, with a context that ends with the connection.
func (s *session) connect(parent context.Context, url string, online func(context.Context)) error {
	if s.closed != nil {
		<-s.closed
	}

	ctx, end := context.WithCancelCause(parent)
	defer end(nil)
	handshake := time.AfterFunc(handshakeTimeout, func() { end(errHandshakeTimeout) })
	defer handshake.Stop()

	remote, err := s.gateway.client.DialGateway(ctx, url)
	if err != nil {
		return cmp.Or(context.Cause(ctx), fmt.Errorf("dial the gateway: %w", err))
	}
	r := startRelay(remote, s.gateway.onInteraction, end)
	var closer sync.WaitGroup
	defer closer.Wait()
	defer end(nil)
	closer.Go(func() {
		<-ctx.Done()
		r.close(parent.Err() != nil)
	})

	confirmed := make(chan *discordgo.Event, 1)
	defer s.client.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		if e.Type == "READY" || e.Type == "RESUMED" {
			select {
			case confirmed <- e:
			default:
			}
		}
	})()
	if err := s.open(r); err != nil {
		end(err)
	}

	// Open returns after any second packet, so only READY or RESUMED proves the handshake.
	select {
	case confirmation := <-confirmed:
		handshake.Stop()
		var ready struct {
			ResumeURL string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(confirmation.RawData, &ready) // RESUMED has none.
		s.resumeURL = cmp.Or(ready.ResumeURL, url)
		online(ctx)
	case <-ctx.Done():
	}
	return context.Cause(ctx)
}

// open has discordgo connect through r. When the relay closes, discordgo closes its
// side unasked, which takes it a second. Until then none of its methods may be called.
func (s *session) open(r *relay) error {
	closed := make(chan struct{})
	markClosed := sync.OnceFunc(func() { close(closed) })
	remove := s.client.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { markClosed() })
	s.client.Dialer = &websocket.Dialer{NetDial: r.dial}
	if err := s.client.Open(); err != nil {
		remove()
		return err
	}
	s.closed = closed
	s.gateway.closing.Go(func() {
		<-closed
		remove()
	})
	return nil
}

// relayAddress answers the one REST request of discordgo's Open, for the address to
// dial. The address does not matter, since its dialer always leads to the relay.
type relayAddress struct{}

func (relayAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://relay"}`))}, nil
}
