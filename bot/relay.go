package bot

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"tttbot/internal/discord"
)

// The gateway's opcodes that the relay acts on.
const (
	opHeartbeat      = 1
	opReconnect      = 7
	opInvalidSession = 9
	opHeartbeatAck   = 11
)

var (
	errReconnectRequested = errors.New("the gateway asked for it")
	errInvalidSession     = errors.New("the gateway ended the session")
	errNoAck              = errors.New("the gateway did not acknowledge a heartbeat")
)

// relay stands between the gateway and discordgo, for one connection. Left alone,
// discordgo deadlocks on op 7 or 11 in the handshake, answers every op 9 with an
// immediate login, hides close codes, takes five heartbeats to notice a dead socket,
// and closes it with the code that forbids resuming. In each of these cases the relay
// ends the connection, with a cause. It also decodes the interactions, of which
// discordgo sees only the sequence numbers. Everything else passes through.
type relay struct {
	remote    *websocket.Conn
	near, far net.Conn // A pipe: our end and discordgo's.
	end       context.CancelCauseFunc
	pumps     sync.WaitGroup

	onInteraction func(*discord.Interaction, error)

	ackLimit time.Duration
	ackTimer *time.Timer
	ackOwed  atomic.Bool
}

// startRelay starts to pass messages. It calls end when the connection is over; the caller must then call close.
func startRelay(remote *websocket.Conn, ackLimit time.Duration, onInteraction func(*discord.Interaction, error), end context.CancelCauseFunc) *relay {
	remote.SetCloseHandler(func(int, string) error { return nil }) // Echoing 1000 or 1001 would end the session.

	r := &relay{remote: remote, end: end, onInteraction: onInteraction, ackLimit: ackLimit}
	r.ackTimer = time.AfterFunc(ackLimit, func() { end(errNoAck) })
	r.ackTimer.Stop()
	r.near, r.far = net.Pipe()
	r.pumps.Go(func() {
		local, err := acceptWebSocket(r.near)
		if err != nil {
			end(err)
			return
		}
		r.pumps.Go(func() { end(r.outbound(local)) })
		end(r.inbound(local))
	})
	return r
}

// dial is discordgo's way in.
func (r *relay) dial(_, _ string) (net.Conn, error) { return r.far, nil }

// close hangs up. Unless forGood, it leaves the session open to a resume.
func (r *relay) close(forGood bool) {
	code := websocket.CloseServiceRestart
	if forGood {
		code = websocket.CloseNormalClosure
	}
	_ = r.remote.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
	_ = r.remote.Close()
	// When its pipe closes, discordgo sleeps with its lock held. This pause lets a heartbeat under way
	// finish with that lock first: under testing/synctest, a wait for a lock would stop the clock.
	time.Sleep(time.Microsecond)
	_ = r.near.Close()
	r.pumps.Wait()
	r.ackTimer.Stop()
}

// inbound passes on the gateway's messages, until one or an error ends the connection.
func (r *relay) inbound(local *websocket.Conn) error {
	const readByOpen = 2 // Open reads this many messages while it holds the lock that op 11 takes.
	var message bytes.Buffer
	for passed := 0; ; {
		kind, reader, err := r.remote.NextReader()
		if err != nil {
			return err
		}
		message.Reset()
		if _, err := message.ReadFrom(reader); err != nil {
			return err
		}
		forward := message.Bytes()
		event, interaction, err := discord.DecodeEvent(forward)
		if event.Type == discord.InteractionEvent {
			r.onInteraction(interaction, err)
			forward = fmt.Appendf(nil, `{"op":0,"s":%d}`, event.Sequence)
		}
		switch event.Op {
		case opReconnect:
			return errReconnectRequested
		case opInvalidSession:
			if resumable := string(readControl(forward).RawData) == "true"; resumable {
				return errReconnectRequested
			}
			return errInvalidSession
		case opHeartbeatAck:
			r.ackTimer.Stop()
			r.ackOwed.Store(false)
			if passed < readByOpen {
				continue
			}
		}
		if err := local.WriteMessage(kind, forward); err != nil {
			return err
		}
		passed++
	}
}

// outbound passes on discordgo's messages, and times its heartbeats.
func (r *relay) outbound(local *websocket.Conn) error {
	for {
		kind, message, err := local.ReadMessage()
		if err != nil {
			return fmt.Errorf("discordgo hung up: %w", err)
		}
		if readControl(message).Operation == opHeartbeat && !r.ackOwed.Swap(true) {
			r.ackTimer.Reset(r.ackLimit)
		}
		// A broken socket is for inbound to report: it may yet read a close code.
		_ = r.remote.WriteMessage(kind, message)
	}
}

// readControl decodes a message that is not an event, such as a heartbeat.
func readControl(message []byte) (control discordgo.Event) {
	_ = json.Unmarshal(message, &control) // What cannot be read is passed on for its receiver to judge.
	return control
}

func dialGateway(ctx context.Context, url string, access Access) (*websocket.Conn, error) {
	// Heartbeats are 41 seconds apart, and clocks run while a dead socket goes unnoticed.
	tcp := net.Dialer{KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: 4 * time.Second, Interval: 2 * time.Second, Count: 3}}
	dial, proxy := tcp.DialContext, http.ProxyFromEnvironment
	if access.Dial != nil {
		dial, proxy = access.Dial, nil
	}
	dialed := func() bool { return false }
	dialer := websocket.Dialer{
		Proxy: proxy,
		NetDial: func(network, address string) (net.Conn, error) {
			conn, err := dial(ctx, network, address)
			if err == nil { // gorilla does not watch ctx while it waits for the upgrade.
				dialed = context.AfterFunc(ctx, func() { _ = conn.Close() })
			}
			return conn, err
		},
	}
	conn, _, err := dialer.DialContext(ctx, strings.TrimSuffix(url, "/")+"/?v="+discordgo.APIVersion+"&encoding=json", nil) //nolint:bodyclose // gorilla's needs no closing.
	dialed()
	return conn, err
}

// acceptWebSocket takes the server's side of the opening handshake on conn.
func acceptWebSocket(conn net.Conn) (*websocket.Conn, error) {
	buffers := bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))
	opening, err := http.ReadRequest(buffers.Reader)
	if err != nil {
		return nil, err
	}
	upgrader := websocket.Upgrader{Error: func(http.ResponseWriter, *http.Request, int, error) {}}
	return upgrader.Upgrade(hijacked{conn: conn, buffers: buffers}, opening, nil)
}

// hijacked is the little that an Upgrader needs of a ResponseWriter.
type hijacked struct {
	http.ResponseWriter
	conn    net.Conn
	buffers *bufio.ReadWriter
}

func (h hijacked) Hijack() (net.Conn, *bufio.ReadWriter, error) { return h.conn, h.buffers, nil }
