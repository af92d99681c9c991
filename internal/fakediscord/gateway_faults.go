package fakediscord

import "github.com/gorilla/websocket"

// GatewayFault is something that goes wrong on a connection: [Drop], [Reconnect],
// [Silence], [StrayAck], or the result of [CloseWith] or [InvalidSession].
// It reports whether a handshake goes on afterwards.
type GatewayFault func(*Server, *socket) (proceed bool)

// Drop cuts the connection with no close frame. The session can be resumed.
func Drop(s *Server, sock *socket) bool {
	s.detach(sock, false)
	sock.silent = true
	sock.drop()
	return false
}

// Reconnect sends op 7 (Reconnect), and nothing more on that connection.
func Reconnect(s *Server, sock *socket) bool {
	sock.send(opReconnect, nil)
	return Silence(s, sock)
}

// Silence leaves the connection open, but never sends on it again.
func Silence(_ *Server, sock *socket) bool {
	sock.silent = true
	return false
}

// StrayAck sends op 11 (Heartbeat ACK) without a heartbeat, and lets the handshake go on.
func StrayAck(_ *Server, sock *socket) bool {
	sock.send(opAck, nil)
	return true
}

// CloseWith closes the connection with a code. The session ends if the code says so.
func CloseWith(code int) GatewayFault {
	return func(s *Server, sock *socket) bool {
		sock.push(frame{websocket.CloseMessage, websocket.FormatCloseMessage(code, "")})
		s.detach(sock, code == closeBadToken || code == closeBadSequence || code >= closeTimedOut)
		return Silence(s, sock)
	}
}

// InvalidSession sends op 9 (Invalid Session). The bot may log in again on the same connection.
func InvalidSession(resumable bool) GatewayFault {
	return func(s *Server, sock *socket) bool {
		sock.send(opInvalidSession, resumable)
		s.detach(sock, !resumable)
		return false
	}
}

// Stage is a moment in the handshake.
type Stage int

// The stages at which a handshake can be disrupted.
const (
	BeforeHello Stage = iota // As soon as the socket is open.
	BeforeReady              // After an IDENTIFY or a RESUME.
)

type handshakeFault struct {
	stage Stage
	fault GatewayFault
	times int
}

// Disrupt makes a fault happen now, on every connection.
func (s *Server) Disrupt(fault GatewayFault) {
	defer s.lockForChange()()
	s.disrupt(fault)
}

func (s *Server) disrupt(fault GatewayFault) {
	for _, sock := range s.gateway.sockets {
		fault(s, sock)
	}
}

// DisruptShard makes a fault happen now, on one shard's connection.
func (s *Server) DisruptShard(shard int, fault GatewayFault) {
	s.Disrupt(func(s *Server, sock *socket) bool {
		return sock.session != nil && sock.session.shard == shard && fault(s, sock)
	})
}

// DisruptHandshakes makes a fault happen the next few times, or [Always], that a
// handshake gets to a stage. Faults for the same stage are used in the order added.
func (s *Server) DisruptHandshakes(stage Stage, fault GatewayFault, times int) {
	defer s.lockForChange()()
	s.gateway.faults = append(s.gateway.faults, &handshakeFault{stage, fault, times})
}

// applyHandshakeFault applies the next fault for a stage, and reports whether the handshake goes on.
func (s *Server) applyHandshakeFault(sock *socket, stage Stage) bool {
	next, ok := find(s.gateway.faults, func(f *handshakeFault) bool { return f.stage == stage && f.times > 0 })
	if !ok {
		return true
	}
	next.times--
	return next.fault(s, sock)
}
