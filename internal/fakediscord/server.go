// Package fakediscord is a strict stand-in for Discord on loopback or in memory: a REST
// API and a gateway for one bot, and a [Client] through which tests and the demo act as its users.
// It refuses what Discord's documentation says that Discord refuses, records each such
// [Violation], and can be told to fail. Its wire types are its own, so that a mistake
// in the bot's library is not repeated here.
//
//	discord, err := fakediscord.Start()
//	// Run a bot against discord.URL() with fakediscord.Token, then:
//	err = discord.WaitReady(ctx)
//	channel := discord.AddChannel(fakediscord.Channel{Guild: discord.AddGuild(fakediscord.Guild{})})
//	ann := discord.Client(discord.AddUser(fakediscord.User{Name: "ann"}), channel)
//	poll, err := ann.Slash("/poll start days:3").Final(ctx)
//	response, err := ann.Click(poll, "Yes").Response(ctx)
package fakediscord

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"
)

// The bot's identity. As on Discord, the token starts with the id in base 64.
const (
	AppID = "100000000000000001" // Also the id of the bot's user.
	Token = "MTAwMDAwMDAwMDAwMDAwMDAx" + ".fake00." + "only-the-loopback-stand-in-takes-this0"
)

// historyLimit is how many items each history keeps: of messages, interactions, requests and so on.
const historyLimit = 5000

// Server is one running fake Discord. Its methods may be called concurrently.
type Server struct {
	listener net.Listener
	sender   *http.Client // Delivers interactions over HTTP.
	key      ed25519.PrivateKey
	alive    context.Context // Is cancelled by Close.
	stop     context.CancelFunc
	running  sync.WaitGroup

	// Nothing waits while it holds mu, since under testing/synctest a goroutine that
	// waits for a mutex stops the clock.
	mu            sync.Mutex
	changed       chan struct{}
	settings      Settings
	lastID        uint64
	world         world
	commands      map[string][]Command // By guild id, or "" for the global ones.
	messages      history[Message]     // By id, without the deleted ones.
	versions      history[[]Version]   // By message id.
	nonces        history[Message]
	notifications []Notification
	interactions  history[*Interaction] // By token.
	gateway       gateway
	endpoints     map[string]servedEndpoint // By host and port.
	scripts       []*Script
	faults        func(Request) Script
	globalPeriod  period
	periods       map[string]period // By bucket and channel, token or guild.
	rateLimited   int
	requests      []*Request
	requestCount  int
	violations    []Violation
}

// Start serves a fake Discord, with no guilds or people yet, on a free loopback port.
// It has no rate limits until [Settings.RateLimits] is set.
func Start() (*Server, error) {
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the fake Discord: %w", err)
	}
	return start(listener, RateLimits{}), nil
}

// StartInMemory is [Start] without a socket, so that it works on the fake clock of
// testing/synctest, and with [UsualRateLimits]. The bot connects through [Server.Dial].
func StartInMemory() *Server { return start(newPipeListener(), UsualRateLimits()) }

func start(listener net.Listener, limits RateLimits) *Server {
	public, private, _ := ed25519.GenerateKey(nil) // The system's random source never returns an error.
	alive, stop := context.WithCancel(context.Background())
	s := &Server{
		listener:  listener,
		key:       private,
		alive:     alive,
		stop:      stop,
		changed:   make(chan struct{}),
		settings:  defaultSettings(hex.EncodeToString(public), limits),
		world:     newWorld(),
		commands:  map[string][]Command{},
		endpoints: map[string]servedEndpoint{},
		periods:   map[string]period{},
	}
	s.sender = &http.Client{Transport: &http.Transport{DialContext: s.dialEndpoint, DisableKeepAlives: true}, Timeout: time.Minute}
	s.serveHTTP(listener, s.routes())
	return s
}

// Close drops every connection and waits for the server's goroutines.
func (s *Server) Close() {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	s.running.Wait()
}

// Changed returns a channel that is closed at the next change of any kind.
// Call it before reading the state, so that no change in between is missed.
func (s *Server) Changed() <-chan struct{} {
	defer s.lock()()
	return s.changed
}

// Wait returns once done returns true, calling it again after each change. done may call the server.
func (s *Server) Wait(ctx context.Context, done func() bool) error {
	for {
		changed := s.Changed()
		if done() {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-s.alive.Done():
			return net.ErrClosed
		}
	}
}

// WaitReady returns once the bot has registered commands and all its shards are connected.
func (s *Server) WaitReady(ctx context.Context) error {
	if err := s.Wait(ctx, func() bool { return s.Registered() && s.Connected() }); err != nil {
		return fmt.Errorf("wait for the bot (registered: %t, connected: %t): %w", s.Registered(), s.Connected(), err)
	}
	return nil
}

// lock locks the server until the result is called. Unless they say otherwise,
// unexported methods expect the lock to be held.
func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	return s.mu.Unlock
}

// lockForChange is like lock, but unlocking also wakes everyone who waits for a change.
func (s *Server) lockForChange() (unlock func()) {
	s.mu.Lock()
	return func() {
		close(s.changed)
		s.changed = make(chan struct{})
		s.mu.Unlock()
	}
}

// spawn runs work, without the lock, in a goroutine that Close waits for.
// It reports false if the server is closed already.
func (s *Server) spawn(work func()) bool {
	if s.alive.Err() != nil {
		return false
	}
	s.running.Go(work)
	return true
}

// newID makes a snowflake that holds the present time.
func (s *Server) newID() string {
	const epoch = 1420070400000
	s.lastID = max(s.lastID+1, uint64(time.Now().UnixMilli()-epoch)<<22)
	return strconv.FormatUint(s.lastID, 10)
}
