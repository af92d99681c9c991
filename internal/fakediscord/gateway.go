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

// session outlives its socket, collecting events for a RESUME.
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
	defer s.read()()
	return slices.DeleteFunc(slices.Clone(s.gateway.logins), func(l Login) bool { return l.resume != resume })
}

// Dials counts attempts to connect to the gateway, refused ones too.
func (s *Server) Dials() int {
	defer s.read()()
	return s.gateway.dials
}

// ConnectedShards lists the shards that are receiving events, in order.
func (s *Server) ConnectedShards() []int {
	defer s.read()()
	shards, _ := s.gateway.connected()
	return shards
}

// Connected reports whether every shard is receiving events.
func (s *Server) Connected() bool {
	defer s.read()()
	shards, of := s.gateway.connected()
	return of > 0 && len(shards) == of
}

func (g *gateway) connected() (shards []int, of int) {
	for _, n := range g.sessions {
		if n.socket != nil && !n.socket.mute {
			shards, of = append(shards, n.shard), n.shards
		}
	}
	slices.Sort(shards)
	return slices.Compact(shards), of
}

func (s *Server) greet(k *socket, version string) {
	s.gateway.sockets = append(s.gateway.sockets, k)
	if version != "9" && version != "10" {
		s.expel(k, closeBadVersion, "the version is neither 9 nor 10")
	} else if s.survives(k, BeforeHello) {
		k.send(opHello, object{"heartbeat_interval": s.settings.HeartbeatInterval.Milliseconds()})
	}
}

func (s *Server) accepts(l login) bool {
	return strings.TrimPrefix(l.Token, "Bot ") == s.settings.Token
}

func (s *Server) identify(k *socket, l login) {
	n := &session{id: s.newID(), shards: 1, intents: l.Intents}
	if l.Shard != nil {
		n.shard, n.shards = l.Shard[0], l.Shard[1]
	}
	s.gateway.logins = remember(s.gateway.logins, Login{At: time.Now(), Shard: n.shard, Shards: n.shards, Intents: n.intents})
	if !s.accepts(l) {
		CloseWith(closeBadToken)(s, k)
		return
	}
	if s.settings.IdentifiesLeft == 0 {
		s.violate("gateway: an IDENTIFY beyond the daily limit reset the token")
		s.revokeToken()
		return
	}
	s.settings.IdentifiesLeft--
	switch {
	case n.shard < 0 || n.shard >= n.shards:
		s.expel(k, closeBadShard, "the shard does not exist")
	case n.intents&intentsPrivileged != 0:
		s.expel(k, closeBarredIntents, "an intent is privileged")
	case n.shards < s.settings.MinShards:
		CloseWith(closeShardingRequired)(s, k)
	case s.survives(k, BeforeReady):
		s.open(k, n)
	}
}

// open starts a session, in place of any that its shard had abandoned.
func (s *Server) open(k *socket, n *session) {
	k.session, n.socket = n, k
	s.gateway.sessions = append(slices.DeleteFunc(s.gateway.sessions, func(old *session) bool {
		return old.socket == nil && old.shard == n.shard
	}), n)

	guilds := slices.DeleteFunc(slices.Clone(s.world.guilds), func(g Guild) bool { return !s.world.joined[g.ID] || !n.covers(g.ID) })
	stubs := make([]object, len(guilds))
	for i, g := range guilds {
		stubs[i] = object{"id": g.ID, "unavailable": true}
	}
	n.emit("READY", object{
		"v": 10, "user": s.world.users[0].wire(), "application": object{"id": AppID, "flags": 0}, "guilds": stubs,
		"session_id": n.id, "resume_gateway_url": s.gatewayURL(), "shard": []int{n.shard, n.shards},
	})
	if n.intents&intentGuilds != 0 {
		for _, g := range guilds {
			n.emit("GUILD_CREATE", g.wire())
		}
	}
}

func (s *Server) resume(k *socket, l login) {
	s.gateway.logins = remember(s.gateway.logins, Login{At: time.Now(), resume: true})
	n, known := find(s.gateway.sessions, func(n *session) bool { return n.id == l.SessionID })
	switch {
	case !s.accepts(l):
		CloseWith(closeBadToken)(s, k)
	case !s.survives(k, BeforeReady):
	case !known || n.sequence-l.Sequence > len(n.events):
		k.send(opInvalidSession, false)
	case l.Sequence > n.sequence:
		s.expel(k, closeBadSequence, "the sequence number is from the future")
	default:
		if n.socket != nil {
			Drop(s, n.socket)
		}
		k.session, n.socket = n, k
		for _, missed := range n.events[len(n.events)-(n.sequence-l.Sequence):] {
			k.push(missed)
		}
		n.emit("RESUMED", object{})
	}
}

// hangUp forgets a closed socket.
func (s *Server) hangUp(k *socket, endSession bool) {
	s.gateway.sockets = slices.DeleteFunc(s.gateway.sockets, func(other *socket) bool { return other == k })
	s.detach(k, endSession)
}

// detach parts a socket from its session, if it has one.
func (s *Server) detach(k *socket, endSession bool) {
	n := k.session
	if n == nil {
		return
	}
	k.session, n.socket = nil, nil
	if endSession {
		s.gateway.sessions = slices.DeleteFunc(s.gateway.sessions, func(other *session) bool { return other == n })
	}
}

// dispatch sends an event to every session that covers the guild and has the intents.
func (s *Server) dispatch(guildID string, intents int, name string, data any) {
	for _, n := range s.gateway.sessions {
		if n.covers(guildID) && n.intents&intents == intents {
			n.emit(name, data)
		}
	}
}

// covers is true of shard 0 for no guild, as DMs go there.
func (n *session) covers(guildID string) bool {
	return int(snowflake(guildID)>>22)%n.shards == n.shard
}

func (n *session) emit(name string, data any) {
	n.sequence++
	f := frame{websocket.TextMessage, encode(object{"op": opDispatch, "s": n.sequence, "t": name, "d": data})}
	n.events = remember(n.events, f)
	if n.socket != nil {
		n.socket.push(f)
	}
}
