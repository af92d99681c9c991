// Package monitor serves a running bot's health routes and Prometheus metrics.
// It knows neither the bot nor the database: its checks are passed in as functions.
package monitor

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"tttbot/internal/plumbing/graceful"
)

const (
	// probeTimeout bounds what a health check or a scrape may ask of the database.
	probeTimeout = 2 * time.Second
	// drainTimeout is how long open requests get at shutdown. Discord waits 3 seconds for a response.
	drainTimeout = 3 * time.Second
)

// Routes serves /healthz, /readyz and /metrics. The text of ready's error is
// shown to whoever asks, so it must contain no paths or passwords.
func Routes(ready func(context.Context) error, metrics *Metrics) *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), probeTimeout)
		defer cancel()
		if err := ready(ctx); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ready\n")
	})
	mux.Handle("GET /metrics", metrics.handler())
	return mux
}

// Serve answers on listener until ctx ends, and then lets the open requests finish.
// Its limits suit an address that anyone can reach.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler:        handler,
		ReadTimeout:    5 * time.Second,
		WriteTimeout:   15 * time.Second,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 32 << 10,
		ErrorLog:       slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	return graceful.Serve(ctx, server, listener, drainTimeout)
}

// AskReady fails unless the bot that listens on address says that it is ready.
func AskReady(ctx context.Context, address string) error {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return err
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	ctx, cancel := context.WithTimeout(ctx, 2*probeTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/readyz", nil)
	if err != nil {
		return err
	}
	direct := http.Client{Transport: &http.Transport{DisableKeepAlives: true}} // Unlike the default client, it ignores HTTP_PROXY.
	response, err := direct.Do(request)
	if err != nil {
		return fmt.Errorf("no bot answers on %s: %w", address, err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		reason, _ := io.ReadAll(io.LimitReader(response.Body, 200))
		return fmt.Errorf("not ready: %s", strings.TrimSpace(string(reason)))
	}
	return nil
}
