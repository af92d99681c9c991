package fakediscord

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/gorilla/websocket"
)

type opcode int

const (
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opPresence       opcode = 3
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opAck            opcode = 11
)

const (
	closeUnknownOpcode     = 4001
	closeUndecodable       = 4002
	closeBadToken          = 4004
	closeIdentifiedTwice   = 4005
	closeBadSequence       = 4007
	closeTimedOut          = 4009
	closeBadShard          = 4010
	closeShardingRequired  = 4011
	closeBadVersion        = 4012
	closeDisallowedIntents = 4014
)

// frame is one websocket message, text or close.
type frame struct {
	kind int
	data []byte
}

// socket is one connection to the gateway.
type socket struct {
	unsent  []frame
	wake    chan struct{} // Tells the writer that there are unsent frames.
	drop    context.CancelFunc
	session *session // Nil until READY or RESUMED.
	silent  bool     // It sends nothing more, and ignores all but a close.
}

func (sock *socket) push(f frame) {
	if sock.silent {
		return
	}
	if len(sock.unsent) == 2*historyLimit {
		sock.drop() // The bot has stopped reading.
		return
	}
	sock.unsent = append(sock.unsent, f)
	select {
	case sock.wake <- struct{}{}:
	default:
	}
}

func (sock *socket) send(op opcode, data any) {
	sock.push(frame{websocket.TextMessage, encode(object{"op": op, "d": data, "s": nil, "t": nil})})
}

// serveGateway runs one connection, taking the lock for each thing that happens on it.
func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	unlock := s.lockForChange()
	s.gateway.dials++
	refuse := s.settings.RefuseConnections
	unlock()
	if refuse {
		http.Error(w, "the gateway is down", http.StatusServiceUnavailable)
		return
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered.
	}
	ctx, drop := context.WithCancel(s.alive)
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	sock := &socket{wake: make(chan struct{}, 1), drop: drop}

	defer s.lockForChange()()
	if s.spawn(func() { s.writeTo(ctx, conn, sock) }) {
		s.spawn(func() { s.readFrom(conn, sock) })
		s.sendHello(sock, r.URL.Query().Get("v"))
	}
}

func (s *Server) writeTo(ctx context.Context, conn *websocket.Conn, sock *socket) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-sock.wake:
		}
		unlock := s.lock()
		frames := sock.unsent
		sock.unsent = nil
		unlock()
		for _, f := range frames {
			if conn.WriteMessage(f.kind, f.data) != nil {
				return // The reader finds out too.
			}
		}
	}
}

func (s *Server) readFrom(conn *websocket.Conn, sock *socket) {
	const maxPayload = 4096
	conn.SetReadLimit(maxPayload)
	defer sock.drop()
	for {
		_, data, err := conn.ReadMessage()
		unlock := s.lockForChange()
		if err != nil {
			s.forgetSocket(sock, websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
			unlock()
			return
		}
		if !sock.silent {
			s.handleFrame(sock, data)
		}
		unlock()
	}
}

func (s *Server) handleFrame(sock *socket, data []byte) {
	var event struct {
		Op   opcode          `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	var l login
	switch err := json.Unmarshal(data, &event); {
	case err != nil:
		s.closeForViolation(sock, closeUndecodable, "the payload is not JSON")
	case event.Op == opHeartbeat:
		if !s.settings.WithholdAcks {
			sock.send(opAck, nil)
		}
	case event.Op == opPresence:
	case event.Op != opIdentify && event.Op != opResume:
		s.closeForViolation(sock, closeUnknownOpcode, "the opcode is unknown")
	case sock.session != nil:
		s.closeForViolation(sock, closeIdentifiedTwice, "the connection has a session already")
	case json.Unmarshal(event.Data, &l) != nil:
		s.closeForViolation(sock, closeUndecodable, "the login is malformed")
	case event.Op == opIdentify:
		s.identify(sock, l)
	default:
		s.resume(sock, l)
	}
}

// closeForViolation closes a connection for a violation.
func (s *Server) closeForViolation(sock *socket, code int, reason string) {
	s.recordViolation("gateway, closed with %d: %s", code, reason)
	CloseWith(code)(s, sock)
}
