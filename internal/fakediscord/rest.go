package fakediscord

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Request is one call of the REST API.
type Request struct {
	Method string
	Path   string // Without /api/v10 and the query.
	Query  string
	Body   string // The JSON part.
	At     time.Time
	Status int // 0 until it is answered.
	Code   int // Discord's error code, if it was refused with one.

	// Inline marks a response in the body of an HTTP interaction's answer, given here as
	// the callback that it stands for. Only the hook of [Server.SetFaults] sees those.
	Inline bool
}

// Requests lists the latest few thousand REST requests, oldest first.
func (s *Server) Requests() []Request {
	defer s.lock()()
	requests := make([]Request, len(s.requests))
	for i, r := range s.requests {
		requests[i] = *r
	}
	return requests
}

// RequestCount is the number of REST requests ever received.
func (s *Server) RequestCount() int {
	defer s.lock()()
	return s.requestCount
}

// call is a REST request whose body has been read.
type call struct {
	*http.Request
	upload
	answerHeader http.Header
}

// pageSize reads the limit parameter.
func (c call) pageSize(byDefault, most int) (int, *refusal) {
	limit, err := strconv.Atoi(cmp.Or(c.URL.Query().Get("limit"), strconv.Itoa(byDefault)))
	if err != nil || limit < 1 || limit > most {
		return 0, invalid("limit", "must be between 1 and %d", most)
	}
	return limit, nil
}

// route serves a call. It returns the value to send as JSON, or nil for 204, or else a refusal.
type route func(call) (any, *refusal)

func (s *Server) routes() http.Handler {
	api := http.NewServeMux()
	for pattern, serve := range map[string]route{
		"GET /gateway":                 s.getGateway,
		"GET /gateway/bot":             s.asBot(noBucket, s.getGatewayBot),
		"GET /users/@me":               s.asBot(noBucket, s.getSelf),
		"GET /users/@me/guilds":        s.asBot(noBucket, s.getGuilds),
		"GET /applications/@me":        s.asBot(noBucket, s.getApplication),
		"GET /oauth2/applications/@me": s.asBot(noBucket, s.getApplication),

		"GET /guilds/{guild}":                                s.asBot(noBucket, s.getGuild),
		"GET /guilds/{guild}/emojis":                         s.asBot(noBucket, s.getEmojis),
		"GET /guilds/{guild}/channels":                       s.asBot(noBucket, s.getChannels),
		"GET /guilds/{guild}/roles":                          s.asBot(noBucket, s.getRoles),
		"GET /guilds/{guild}/members/{user}":                 s.asBot(noBucket, s.getMember),
		"PUT /guilds/{guild}/members/{user}/roles/{role}":    s.asBot(noBucket, s.setMemberRole),
		"DELETE /guilds/{guild}/members/{user}/roles/{role}": s.asBot(noBucket, s.setMemberRole),

		"GET /applications/{app}/commands":                s.asBot(noBucket, s.getCommands),
		"PUT /applications/{app}/commands":                s.asBot(commandsBucket, s.putCommands),
		"GET /applications/{app}/guilds/{guild}/commands": s.asBot(noBucket, s.getCommands),
		"PUT /applications/{app}/guilds/{guild}/commands": s.asBot(commandsBucket, s.putCommands),

		"POST /interactions/{id}/{token}/callback":          s.postCallback,
		"POST /webhooks/{app}/{token}":                      s.limited(webhookBucket, s.postFollowUp),
		"GET /webhooks/{app}/{token}/messages/{message}":    s.limited(webhookBucket, s.webhookMessage),
		"PATCH /webhooks/{app}/{token}/messages/{message}":  s.limited(webhookBucket, s.webhookMessage),
		"DELETE /webhooks/{app}/{token}/messages/{message}": s.limited(webhookBucket, s.webhookMessage),

		"GET /channels/{channel}/messages":              s.asBot(noBucket, s.getMessages),
		"POST /channels/{channel}/messages":             s.asBot(postBucket, s.postMessage),
		"GET /channels/{channel}/messages/{message}":    s.asBot(noBucket, s.channelMessage),
		"PATCH /channels/{channel}/messages/{message}":  s.asBot(editBucket, s.channelMessage),
		"DELETE /channels/{channel}/messages/{message}": s.asBot(deleteBucket, s.channelMessage),

		"GET /channels/{channel}":                             s.asBot(noBucket, s.getChannel),
		"DELETE /channels/{channel}":                          s.asBot(noBucket, s.deleteThread),
		"POST /channels/{channel}/messages/{message}/threads": s.asBot(threadsBucket, s.startThread),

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

// asBot lets only the bot's token through, within the global limit and that of the bucket.
func (s *Server) asBot(b bucket, serve route) route {
	serve = s.limited(b, serve)
	return func(c call) (any, *refusal) {
		if c.Header.Get("Authorization") != "Bot "+s.settings.Token {
			return nil, &refusal{status: 401, message: "401: Unauthorized"}
		}
		if !s.globalPeriod.take(s.settings.RateLimits.Global) {
			s.rateLimited++
			return nil, tooManyRequests(c.answerHeader, s.globalPeriod.secondsLeft(), true)
		}
		return serve(c)
	}
}

// handler adds to a route what all have in common: the request log, faults and the lock.
func (s *Server) handler(serve route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, malformed := readUpload(r.Header.Get("Content-Type"), r.Body)
		if r.Context().Err() != nil {
			return // The bot died in mid-request, which is not a violation.
		}
		if !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
			malformed = invalid("User-Agent", "must be like DiscordBot (url, version)")
		}
		record, script := s.receive(r, body)
		if !s.arrives(r.Context(), script) {
			panic(http.ErrAbortHandler) // This is how a handler cuts its connection.
		}

		unlock := s.lockForChange()
		var result any
		refused := malformed
		switch {
		case script.Status != 0:
			refused = script.refusal(w.Header())
		case refused == nil:
			result, refused = serve(call{r, body, w.Header()})
		}
		status, answer := s.recordOutcome(record, result, refused)
		unlock()

		if !sleep(r.Context(), script.AnswerDelay) || script.LoseAnswer {
			panic(http.ErrAbortHandler)
		}
		w.Header().Set("Content-Type", "application/json")
		if script.NotJSON {
			w.Header().Set("Content-Type", "text/html")
			answer = []byte("<html><h1>" + http.StatusText(status) + "</h1></html>")
		}
		w.WriteHeader(status)
		_, _ = w.Write(answer) // The bot may have gone.
	}
}

// receive takes the lock, records a request and returns the script for it, if any.
func (s *Server) receive(r *http.Request, body upload) (*Request, Script) {
	defer s.lockForChange()()
	record := &Request{Method: r.Method, Path: r.URL.Path, Query: r.URL.RawQuery, Body: string(body.json), At: time.Now()}
	s.requests = appendBounded(s.requests, record)
	s.requestCount++
	return record, s.nextScript(*record)
}

// recordOutcome records how a request went, and returns the answer to it.
func (s *Server) recordOutcome(record *Request, result any, refused *refusal) (status int, body []byte) {
	switch {
	case refused != nil:
		record.Status, record.Code, body = refused.status, refused.code, encode(refused.wire())
		for _, p := range refused.problems {
			s.recordViolation("%s %s: %s", record.Method, record.Path, p)
		}
	case result == nil:
		record.Status = http.StatusNoContent
	default:
		record.Status, body = http.StatusOK, encode(result)
	}
	return record.Status, body
}
