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
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"tttbot/internal/discord"
)

// The gateway's opcodes that the bot acts on.
const (
	opHeartbeat      = 1
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// ackTimeout limits the time from a heartbeat to its acknowledgement.
const ackTimeout = 10 * time.Second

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
	remote               *websocket.Conn
	ourEnd, discordgoEnd net.Conn // Of the pipe between the relay and discordgo.
	end                  context.CancelCauseFunc
	forwarding           sync.WaitGroup

	onInteraction func(*discord.Interaction, error)

	ackTimer    *time.Timer
	awaitingAck atomic.Bool
}

// startRelay starts to pass messages. It calls end when the connection is over; the caller must then call close.
func startRelay(remote *websocket.Conn, onInteraction func(*discord.Interaction, error), end context.CancelCauseFunc) *relay {
	remote.SetCloseHandler(func(int, string) error { return nil }) // Echoing 1000 or 1001 would end the session.

	r := &relay{remote: remote, end: end, onInteraction: onInteraction}
	r.ackTimer = time.AfterFunc(ackTimeout, func() { end(errNoAck) })
	r.ackTimer.Stop()
	r.ourEnd, r.discordgoEnd = net.Pipe()
	r.forwarding.Go(func() {
		local, err := acceptWebSocket(r.ourEnd)
		if err != nil {
			end(err)
			return
		}
		r.forwarding.Go(func() { end(r.outbound(local)) })
		end(r.inbound(local))
	})
	return r
}

// dial gives discordgo its end of the pipe.
func (r *relay) dial(_, _ string) (net.Conn, error) { return r.discordgoEnd, nil }

// close ends the connection. Unless endSession is true, the session can be resumed.
func (r *relay) close(endSession bool) {
	code := websocket.CloseServiceRestart
	if endSession {
		code = websocket.CloseNormalClosure
	}
	_ = r.remote.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
	_ = r.remote.Close()
	// When its pipe closes, discordgo sleeps with its lock held. This pause lets a heartbeat under way
	// finish with that lock first: under testing/synctest, a wait for a lock would stop the clock.
	time.Sleep(time.Microsecond)
	_ = r.ourEnd.Close()
	r.forwarding.Wait()
	r.ackTimer.Stop()
}

// inbound passes on the gateway's messages, until one or an error ends the connection.
func (r *relay) inbound(local *websocket.Conn) error {
	const readByOpen = 2 // discordgo's Open reads this many messages, and deadlocks if one is op 11.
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
			r.awaitingAck.Store(false)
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
			return fmt.Errorf("discordgo closed the connection: %w", err)
		}
		if readControl(message).Operation == opHeartbeat && !r.awaitingAck.Swap(true) {
			r.ackTimer.Reset(ackTimeout)
		}
		// An error is left for inbound to report, since it may still read a close code.
		_ = r.remote.WriteMessage(kind, message)
	}
}

// readControl decodes a message that is not an event, such as a heartbeat.
func readControl(message []byte) (control discordgo.Event) {
	_ = json.Unmarshal(message, &control) // What cannot be read is passed on for its receiver to judge.
	return control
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

// hijacked is a ResponseWriter with only the method that an Upgrader calls.
type hijacked struct {
	http.ResponseWriter
	conn    net.Conn
	buffers *bufio.ReadWriter
}

func (h hijacked) Hijack() (net.Conn, *bufio.ReadWriter, error) { return h.conn, h.buffers, nil }
