package fakediscord

import (
	"bytes"
	"cmp"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"
)

// deliver sends an interaction to an endpoint if there is one, and else to the gateway.
func (s *Server) deliver(i *Interaction) {
	if url := cmp.Or(i.client.endpoint, s.settings.EndpointURL); url != "" {
		s.spawn(func() { _, _ = i.Post(s.alive, url) }) // A failure shows as ErrNoResponse.
		return
	}
	s.dispatch(i.client.Channel.Guild.ID, 0, "INTERACTION_CREATE", json.RawMessage(i.payload))
}

// Post sends the interaction to an endpoint on loopback or in memory, and returns the HTTP
// status. Every call sends the same signed request. A body with 200 counts as the response.
func (i *Interaction) Post(ctx context.Context, url string) (status int, err error) {
	if i.err != nil {
		return 0, i.err
	}
	s := i.client.server
	status, body, err := s.post(ctx, url, i.sent, i.payload)
	if status == http.StatusOK {
		s.respondInline(i, body)
	}
	return status, err
}

// respondInline takes the response in an endpoint's answer, unless the fault hook loses
// it. The bot has sent it whole by now, so it cannot give up on it. It takes the lock.
func (s *Server) respondInline(i *Interaction, body upload) {
	unlock := s.lock()
	script := s.nextScript(Request{
		Method: http.MethodPost, Path: "/interactions/" + i.ID + "/" + i.Token + "/callback",
		Body: string(body.json), At: time.Now(), Inline: true,
	})
	unlock()
	if script.Hang || script.Status != 0 || !s.arrives(s.alive, script) {
		return
	}
	defer s.lockForChange()()
	if refused := s.respond(i, body); refused != nil && refused.problems != nil {
		s.recordViolation("inline response: %v", refused.problems)
	}
}

// Ping checks an endpoint as the portal does, and fails unless it answers with a pong.
func (s *Server) Ping(ctx context.Context, url string) error {
	payload := encode(object{"id": "1", "application_id": AppID, "type": pingInteraction, "token": "ping", "version": 1})
	status, body, err := s.post(ctx, url, time.Now(), payload)
	var pong callback
	if err == nil && (status != http.StatusOK || body.decode(&pong) != nil || pong.Type != 1) {
		return fmt.Errorf("PING got status %d and the JSON %q", status, body.json)
	}
	return err
}

// Sign returns the headers with which Discord would send a body at some time.
func (s *Server) Sign(at time.Time, body []byte) http.Header {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	return http.Header{
		"Content-Type":          {"application/json"},
		"X-Signature-Timestamp": {timestamp},
		"X-Signature-Ed25519":   {hex.EncodeToString(ed25519.Sign(s.key, append([]byte(timestamp), body...)))},
	}
}

// post sends a signed payload and reads the answer. It runs without the lock.
func (s *Server) post(ctx context.Context, url string, at time.Time, payload []byte) (int, upload, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(payload))
	if err != nil {
		return 0, upload{}, err
	}
	request.Header = s.Sign(at, payload)
	response, err := s.sender.Do(request)
	if err != nil {
		return 0, upload{}, err
	}
	defer func() { _ = response.Body.Close() }()
	body, _ := readUpload(response.Header.Get("Content-Type"), response.Body) // Empty unless it is JSON or a form.
	return response.StatusCode, body, nil
}
