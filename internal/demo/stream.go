package demo

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/gorilla/websocket"
)

// streamToSocket sends the user's view over a WebSocket. The page uses this route because
// a browser opens only six HTTP connections to a site, and WebSockets do not count among them.
func (d *site) streamToSocket(w http.ResponseWriter, req *http.Request, s seat) {
	conn, err := new(websocket.Upgrader).Upgrade(w, req, nil) // It refuses other origins.
	if err != nil {
		return // Upgrade has answered.
	}
	ctx, stop := context.WithCancel(req.Context())
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	go func() {
		defer stop()
		_, _, _ = conn.NextReader() // The page sends nothing, so this returns when the connection ends.
	}()
	defer stop()
	d.stream(ctx, s, func(view []byte) error { return conn.WriteMessage(websocket.TextMessage, view) })
}

// streamEvents sends the user's view as server-sent events, for scripts.
func (d *site) streamEvents(w http.ResponseWriter, req *http.Request, s seat) {
	w.Header().Set("Content-Type", "text/event-stream")
	d.stream(req.Context(), s, func(view []byte) error {
		if _, err := fmt.Fprintf(w, "data: %s\n\n", view); err != nil {
			return err
		}
		return http.NewResponseController(w).Flush()
	})
}

// stream sends the user's view as JSON, at once and whenever it changes, until ctx ends or sending fails.
func (d *site) stream(ctx context.Context, s seat, send func(view []byte) error) {
	var sent []byte
	for {
		changed := d.discord.Changed()
		s = d.seat(s.number, s.Channel.ID) // The user's language may have changed, or the thread gone.
		data, err := json.Marshal(d.view(s))
		if err != nil || !bytes.Equal(data, sent) && send(data) != nil {
			return
		}
		sent = data
		select {
		case <-changed:
		case <-ctx.Done():
			return
		}
	}
}
