// Package loopback serves a page to browsers on this machine, and to no other site.
package loopback

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"tttbot/internal/plumbing/graceful"
)

const (
	address       = "127.0.0.1"
	maxBody       = 64 << 10
	shutdownGrace = time.Second

	contentPolicy = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

// Server is an open port on 127.0.0.1.
type Server struct{ listener net.Listener }

// Listen opens port, or any free one for 0. Follow it with [Server.Serve] or [Server.Close].
func Listen(ctx context.Context, port uint16) (*Server, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(address, strconv.Itoa(int(port))))
	if err != nil {
		return nil, fmt.Errorf("%w; choose another port", err)
	}
	return &Server{listener: listener}, nil
}

// URL returns the address of the page, which ends in a slash.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + "/" }

// Close frees a port that will not be served after all.
func (s *Server) Close() error { return s.listener.Close() }

// Serve answers with page until ctx ends, then frees the port and returns nil.
// A request's context ends with ctx, and a response may stream until then.
//
// The page may use only what it serves itself, with no inline script or style,
// and a request's body is cut off at 64 KiB.
func (s *Server) Serve(ctx context.Context, page http.Handler) error {
	server := &http.Server{
		Handler:     guard(http.MaxBytesHandler(page, maxBody)),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: 30 * time.Second,
		IdleTimeout: 2 * time.Minute,
	}
	return graceful.Serve(ctx, server, s.listener, shutdownGrace)
}

func guard(page http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		switch {
		case !namesThisMachine(r.Host):
			http.Error(w, "This page answers only to 127.0.0.1 and localhost.", http.StatusForbidden)
		case fromAnotherSite(r):
			http.Error(w, "This page takes no requests from other sites.", http.StatusForbidden)
		default:
			page.ServeHTTP(w, r)
		}
	})
}

// namesThisMachine checks the Host header, so that another site cannot reach the page by
// pointing its own name at 127.0.0.1. Any port is accepted, so that an SSH tunnel works.
func namesThisMachine(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return name == address || name == "localhost"
}

// fromAnotherSite applies the standard library's cross-origin check, which covers only
// writes, to reads as well. Following a link to the page is allowed.
func fromAnotherSite(r *http.Request) bool {
	if r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document" {
		return false
	}
	write := *r
	write.Method = http.MethodPost
	return http.NewCrossOriginProtection().Check(&write) != nil
}
