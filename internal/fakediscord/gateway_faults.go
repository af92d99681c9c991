package fakediscord

import "github.com/gorilla/websocket"

// GatewayFault is something that goes wrong on a connection: [Drop], [Reconnect],
// [Silence], [StrayAck], or the result of [CloseWith] or [InvalidSession].
// It reports whether a handshake goes on afterwards.
type GatewayFault func(*Server, *socket) (proceed bool)

// Drop cuts the connection with no close frame. The session can be resumed.
func Drop(s *Server, k *socket) bool {
	s.detach(k, false)
	k.mute = true
	k.drop()
	return false
}

// Reconnect sends op 7, and nothing more on that connection.
func Reconnect(s *Server, k *socket) bool {
	k.send(opReconnect, nil)
	return Silence(s, k)
}

// Silence leaves the connection open, but never sends on it again.
func Silence(_ *Server, k *socket) bool {
	k.mute = true
	return false
}

// StrayAck sends op 11, asked for or not, and carries on.
func StrayAck(_ *Server, k *socket) bool {
	k.send(opAck, nil)
	return true
}

// CloseWith closes the connection with a code. The session ends if the code says so.
func CloseWith(code int) GatewayFault {
	return func(s *Server, k *socket) bool {
		k.push(frame{websocket.CloseMessage, websocket.FormatCloseMessage(code, "")})
		s.detach(k, code == closeBadToken || code == closeBadSequence || code >= closeTimedOut)
		return Silence(s, k)
	}
}

// InvalidSession sends op 9. The bot may log in again on the same connection.
func InvalidSession(resumable bool) GatewayFault {
	return func(s *Server, k *socket) bool {
		k.send(opInvalidSession, resumable)
		s.detach(k, !resumable)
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
	defer s.write()()
	s.disrupt(fault)
}

func (s *Server) disrupt(fault GatewayFault) {
	for _, k := range s.gateway.sockets {
		fault(s, k)
	}
}

// DisruptShard makes a fault happen now, on one shard's connection.
func (s *Server) DisruptShard(shard int, fault GatewayFault) {
	s.Disrupt(func(s *Server, k *socket) bool {
		return k.session != nil && k.session.shard == shard && fault(s, k)
	})
}

// DisruptHandshakes makes a fault happen the next few times, or [Always], that a
// handshake gets to a stage. Faults for the same stage take their turns in order.
func (s *Server) DisruptHandshakes(stage Stage, fault GatewayFault, times int) {
	defer s.write()()
	s.gateway.faults = append(s.gateway.faults, &handshakeFault{stage, fault, times})
}

// survives applies the next fault for a stage, and reports whether the handshake goes on.
func (s *Server) survives(k *socket, stage Stage) bool {
	next, ok := find(s.gateway.faults, func(f *handshakeFault) bool { return f.stage == stage && f.times > 0 })
	if !ok {
		return true
	}
	next.times--
	return next.fault(s, k)
}
