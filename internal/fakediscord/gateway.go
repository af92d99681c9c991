package fakediscord

import (
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	intentGuilds      = 1 << 0
	intentsPrivileged = 1<<1 | 1<<8 | 1<<15
)

// gateway is the state behind the websocket.
type gateway struct {
	sockets  []*socket
	sessions []*session
	faults   []*handshakeFault
	logins   []Login
	dials    int
}

// session is one login. It keeps collecting events after its socket closes, for a RESUME.
type session struct {
	id            string
	shard, shards int
	intents       int
	socket        *socket // Nil while disconnected.
	sequence      int
	events        []frame // The latest, ending with number sequence.
}

// login is the data of an IDENTIFY or a RESUME.
type login struct {
	Token     string  `json:"token"`
	Intents   int     `json:"intents"`
	Shard     *[2]int `json:"shard"`
	SessionID string  `json:"session_id"`
	Sequence  int     `json:"seq"`
}

// Login records an IDENTIFY or a RESUME, whether or not it succeeded.
type Login struct {
	At                     time.Time
	Shard, Shards, Intents int // Of an IDENTIFY.
	resume                 bool
}

// Identifies lists the bot's IDENTIFYs, oldest first.
func (s *Server) Identifies() []Login { return s.logins(false) }

// Resumes lists the bot's RESUMEs, oldest first.
func (s *Server) Resumes() []Login { return s.logins(true) }

func (s *Server) logins(resume bool) []Login {
	defer s.lock()()
	return slices.DeleteFunc(slices.Clone(s.gateway.logins), func(l Login) bool { return l.resume != resume })
}

// Dials counts attempts to connect to the gateway, refused ones too.
func (s *Server) Dials() int {
	defer s.lock()()
	return s.gateway.dials
}

// ConnectedShards lists the shards that are receiving events, in order.
func (s *Server) ConnectedShards() []int {
	defer s.lock()()
	shards, _ := s.gateway.connected()
	return shards
}

// Connected reports whether every shard is receiving events.
func (s *Server) Connected() bool {
	defer s.lock()()
	shards, of := s.gateway.connected()
	return of > 0 && len(shards) == of
}

func (g *gateway) connected() (shards []int, of int) {
	for _, sess := range g.sessions {
		if sess.socket != nil && !sess.socket.silent {
			shards, of = append(shards, sess.shard), sess.shards
		}
	}
	slices.Sort(shards)
	return slices.Compact(shards), of
}

func (s *Server) sendHello(sock *socket, version string) {
	s.gateway.sockets = append(s.gateway.sockets, sock)
	if version != "9" && version != "10" {
		s.closeForViolation(sock, closeBadVersion, "the version is neither 9 nor 10")
	} else if s.applyHandshakeFault(sock, BeforeHello) {
		sock.send(opHello, object{"heartbeat_interval": s.settings.HeartbeatInterval.Milliseconds()})
	}
}

func (s *Server) hasBotToken(l login) bool {
	return strings.TrimPrefix(l.Token, "Bot ") == s.settings.Token
}

func (s *Server) identify(sock *socket, l login) {
	sess := &session{id: s.newID(), shards: 1, intents: l.Intents}
	if l.Shard != nil {
		sess.shard, sess.shards = l.Shard[0], l.Shard[1]
	}
	s.gateway.logins = appendBounded(s.gateway.logins, Login{At: time.Now(), Shard: sess.shard, Shards: sess.shards, Intents: sess.intents})
	if !s.hasBotToken(l) {
		CloseWith(closeBadToken)(s, sock)
		return
	}
	if s.settings.IdentifiesLeft == 0 {
		s.recordViolation("gateway: an IDENTIFY beyond the daily limit reset the token")
		s.revokeToken()
		return
	}
	s.settings.IdentifiesLeft--
	switch {
	case sess.shard < 0 || sess.shard >= sess.shards:
		s.closeForViolation(sock, closeBadShard, "the shard does not exist")
	case sess.intents&intentsPrivileged != 0:
		s.closeForViolation(sock, closeDisallowedIntents, "an intent is privileged")
	case sess.shards < s.settings.MinShards:
		CloseWith(closeShardingRequired)(s, sock)
	case s.applyHandshakeFault(sock, BeforeReady):
		s.openSession(sock, sess)
	}
}

// openSession starts a session, in place of any that its shard had abandoned.
func (s *Server) openSession(sock *socket, sess *session) {
	sock.session, sess.socket = sess, sock
	s.gateway.sessions = append(slices.DeleteFunc(s.gateway.sessions, func(old *session) bool {
		return old.socket == nil && old.shard == sess.shard
	}), sess)

	guilds := slices.DeleteFunc(slices.Clone(s.world.guilds), func(g Guild) bool { return !s.world.joined[g.ID] || !sess.servesGuild(g.ID) })
	stubs := make([]object, len(guilds))
	for i, g := range guilds {
		stubs[i] = object{"id": g.ID, "unavailable": true}
	}
	sess.emit("READY", object{
		"v": 10, "user": s.world.users[0].wire(), "application": object{"id": AppID, "flags": 0}, "guilds": stubs,
		"session_id": sess.id, "resume_gateway_url": s.gatewayURL(), "shard": []int{sess.shard, sess.shards},
	})
	if sess.intents&intentGuilds != 0 {
		for _, g := range guilds {
			sess.emit("GUILD_CREATE", g.wire())
		}
	}
}

func (s *Server) resume(sock *socket, l login) {
	s.gateway.logins = appendBounded(s.gateway.logins, Login{At: time.Now(), resume: true})
	sess, known := find(s.gateway.sessions, func(sess *session) bool { return sess.id == l.SessionID })
	switch {
	case !s.hasBotToken(l):
		CloseWith(closeBadToken)(s, sock)
	case !s.applyHandshakeFault(sock, BeforeReady):
	case !known || sess.sequence-l.Sequence > len(sess.events):
		sock.send(opInvalidSession, false)
	case l.Sequence > sess.sequence:
		s.closeForViolation(sock, closeBadSequence, "the sequence number is from the future")
	default:
		if sess.socket != nil {
			Drop(s, sess.socket)
		}
		sock.session, sess.socket = sess, sock
		for _, missed := range sess.events[len(sess.events)-(sess.sequence-l.Sequence):] {
			sock.push(missed)
		}
		sess.emit("RESUMED", object{})
	}
}

// forgetSocket forgets a closed socket.
func (s *Server) forgetSocket(sock *socket, endSession bool) {
	s.gateway.sockets = slices.DeleteFunc(s.gateway.sockets, func(other *socket) bool { return other == sock })
	s.detach(sock, endSession)
}

// detach separates a socket from its session, if it has one.
func (s *Server) detach(sock *socket, endSession bool) {
	sess := sock.session
	if sess == nil {
		return
	}
	sock.session, sess.socket = nil, nil
	if endSession {
		s.gateway.sessions = slices.DeleteFunc(s.gateway.sessions, func(other *session) bool { return other == sess })
	}
}

// dispatch sends an event to every session that serves the guild and has the intents.
func (s *Server) dispatch(guildID string, intents int, name string, data any) {
	for _, sess := range s.gateway.sessions {
		if sess.servesGuild(guildID) && sess.intents&intents == intents {
			sess.emit(name, data)
		}
	}
}

// servesGuild reports whether a guild's events go to this session's shard. DMs, which have no guild, go to shard 0.
func (sess *session) servesGuild(guildID string) bool {
	return int(snowflake(guildID)>>22)%sess.shards == sess.shard
}

func (sess *session) emit(name string, data any) {
	sess.sequence++
	f := frame{websocket.TextMessage, encode(object{"op": opDispatch, "s": sess.sequence, "t": name, "d": data})}
	sess.events = appendBounded(sess.events, f)
	if sess.socket != nil {
		sess.socket.push(f)
	}
}
