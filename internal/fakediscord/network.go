package fakediscord

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"
)

// URL stands for https://discord.com: the REST API is under /api/v9 and /api/v10.
// After [StartInMemory], it can only be reached through [Server.Dial].
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() }

// Dial connects to the server, for REST and for the gateway. It fits
// http.Transport.DialContext, and refuses any address but that of [Server.URL].
func (s *Server) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	if address != s.listener.Addr().String() {
		return nil, fmt.Errorf("%s is not the fake Discord: %w", address, connectionRefused())
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if pipes, inMemory := s.listener.(*pipeListener); inMemory {
		return pipes.dial()
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

// servedEndpoint is a bot's interactions endpoint that runs in memory.
type servedEndpoint struct {
	listener *pipeListener
	close    func()
}

// ServeEndpoint makes a handler answer, in memory, the interactions that are sent to the
// host and port of an http:// URL. A nil handler acts as if the bot had died: requests
// under way are cut off, and new ones are refused. It panics on a malformed URL.
func (s *Server) ServeEndpoint(rawURL string, h http.Handler) {
	parsed, err := url.Parse(rawURL)
	if err != nil {
		panic(err)
	}
	address := parsed.Host
	if parsed.Port() == "" {
		address += ":80"
	}

	defer s.lockForChange()()
	if old, ok := s.endpoints[address]; ok {
		old.close()
		delete(s.endpoints, address)
	}
	if h != nil && s.alive.Err() == nil {
		listener := newPipeListener()
		s.endpoints[address] = servedEndpoint{listener, s.serveHTTP(listener, h)}
	}
}

// dialEndpoint connects to an endpoint in memory or, if the server has a real socket,
// on loopback. It takes the lock.
func (s *Server) dialEndpoint(ctx context.Context, network, address string) (net.Conn, error) {
	unlock := s.lock()
	served, ok := s.endpoints[address]
	unlock()
	if ok {
		return served.listener.dial()
	}
	if _, inMemory := s.listener.(*pipeListener); inMemory {
		return nil, connectionRefused()
	}
	if host, _, _ := net.SplitHostPort(address); !net.ParseIP(host).IsLoopback() {
		return nil, fmt.Errorf("%s is not a loopback address", address)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

// serveHTTP serves a listener until the result is called or the server is closed.
// Close waits for the handlers.
func (s *Server) serveHTTP(listener net.Listener, h http.Handler) (stop func()) {
	web := &http.Server{Handler: h, ReadHeaderTimeout: time.Minute}
	ctx, cancel := context.WithCancel(s.alive)
	web.ConnState = func(conn net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew:
			s.running.Add(1)
			if ctx.Err() != nil {
				_ = conn.Close() // It was accepted while the others were being closed.
			}
		case http.StateClosed, http.StateHijacked:
			s.running.Done()
		case http.StateActive, http.StateIdle:
		}
	}
	s.running.Go(func() { _ = web.Serve(listener) }) // It only ends when it is closed.
	s.running.Go(func() {
		<-ctx.Done()
		_ = web.Close()
	})
	return func() {
		_ = listener.Close()
		cancel()
	}
}
