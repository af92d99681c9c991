package fakediscord

import (
	"net/http"
	"strings"
	"time"
)

// Request is one call of the REST API.
type Request struct {
	Method string
	Path   string // Without /api/v10 and the query.
	Body   string // The JSON part.
	At     time.Time
	Status int // 0 until it is answered.
	Code   int // Discord's error code, if it was refused with one.
}

// Requests lists the latest few thousand REST requests, oldest first.
func (s *Server) Requests() []Request {
	defer s.read()()
	requests := make([]Request, len(s.requests))
	for i, r := range s.requests {
		requests[i] = *r
	}
	return requests
}

// RequestCount is the number of REST requests ever received.
func (s *Server) RequestCount() int {
	defer s.read()()
	return s.requestCount
}

// call is a REST request whose body has been read.
type call struct {
	*http.Request
	upload
}

// endpoint returns the value to send as JSON, or nil for 204, or else a refusal.
type endpoint func(call) (any, *refusal)

func (s *Server) routes() http.Handler {
	api := http.NewServeMux()
	for pattern, serve := range map[string]endpoint{
		"GET /gateway":                 s.getGateway,
		"GET /gateway/bot":             s.asBot(s.getGatewayBot),
		"GET /users/@me":               s.asBot(s.getSelf),
		"GET /users/@me/guilds":        s.asBot(s.getGuilds),
		"GET /applications/@me":        s.asBot(s.getApplication),
		"GET /oauth2/applications/@me": s.asBot(s.getApplication),

		"GET /applications/{app}/commands":                s.asBot(s.getCommands),
		"PUT /applications/{app}/commands":                s.asBot(s.putCommands),
		"GET /applications/{app}/guilds/{guild}/commands": s.asBot(s.getCommands),
		"PUT /applications/{app}/guilds/{guild}/commands": s.asBot(s.putCommands),

		"POST /interactions/{id}/{token}/callback":          s.postCallback,
		"POST /webhooks/{app}/{token}":                      s.postFollowUp,
		"GET /webhooks/{app}/{token}/messages/{message}":    s.webhookMessage,
		"PATCH /webhooks/{app}/{token}/messages/{message}":  s.webhookMessage,
		"DELETE /webhooks/{app}/{token}/messages/{message}": s.webhookMessage,

		"POST /channels/{channel}/messages":             s.asBot(s.postMessage),
		"GET /channels/{channel}/messages/{message}":    s.asBot(s.channelMessage),
		"PATCH /channels/{channel}/messages/{message}":  s.asBot(s.channelMessage),
		"DELETE /channels/{channel}/messages/{message}": s.asBot(s.channelMessage),

		"/": func(call) (any, *refusal) {
			return nil, &refusal{status: 404, message: "404: Not Found", problems: problems{{"path", "no such route"}}}
		},
	} {
		api.Handle(pattern, s.handler(serve))
	}
	mux := http.NewServeMux()
	mux.Handle("/api/v9/", http.StripPrefix("/api/v9", api))
	mux.Handle("/api/v10/", http.StripPrefix("/api/v10", api))
	mux.HandleFunc("GET /ws/", s.serveGateway)
	return mux
}

// asBot lets only the bot's token through.
func (s *Server) asBot(serve endpoint) endpoint {
	return func(c call) (any, *refusal) {
		if c.Header.Get("Authorization") != "Bot "+s.settings.Token {
			return nil, &refusal{status: 401, message: "401: Unauthorized"}
		}
		return serve(c)
	}
}

// handler wraps an endpoint in what all share: the record, scripted faults and the lock.
func (s *Server) handler(serve endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, malformed := readUpload(r.Header.Get("Content-Type"), r.Body)
		if r.Context().Err() != nil {
			return // The bot died in mid-request, which is not a violation.
		}
		if !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
			malformed = invalid("User-Agent", "must be like DiscordBot (url, version)")
		}
		record, script := s.receive(r, body)
		s.stall(r.Context(), script)

		unlock := s.write()
		var result any
		refused := malformed
		switch {
		case script.Status != 0:
			record.Status, record.Code = script.Status, script.Code
			unlock()
			script.answer(w)
			return
		case refused == nil:
			result, refused = serve(call{r, body})
		}
		status, answer := s.conclude(record, result, refused)
		unlock()

		if script.LoseAnswer {
			panic(http.ErrAbortHandler)
		}
		writeJSON(w, status, answer)
	}
}

// receive takes the lock, records a request and returns the script for it, if any.
func (s *Server) receive(r *http.Request, body upload) (*Request, Script) {
	defer s.write()()
	record := &Request{Method: r.Method, Path: r.URL.Path, Body: string(body.json), At: time.Now()}
	s.requests = remember(s.requests, record)
	s.requestCount++
	return record, s.nextScript(record)
}

// conclude records how a request went, and returns the answer to it.
func (s *Server) conclude(record *Request, result any, refused *refusal) (status int, body []byte) {
	switch {
	case refused != nil:
		record.Status, record.Code, body = refused.status, refused.code, encode(refused.wire())
		for _, p := range refused.problems {
			s.violate("%s %s: %s", record.Method, record.Path, p)
		}
	case result == nil:
		record.Status = http.StatusNoContent
	default:
		record.Status, body = http.StatusOK, encode(result)
	}
	return record.Status, body
}

func writeJSON(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body) // The bot may have gone.
}
