package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/gorilla/websocket"

	"tttbot/internal/discord"
)

const (
	// maxResumes is how many times in a row a shard tries to resume a session before it logs in again.
	maxResumes = 3
	// stableAfter is how long a connection must last for the next one to be made without a pause.
	stableAfter = 15 * time.Second
)

var errShardingRequired = errors.New("sharding required")

// shard keeps one gateway connection up.
type shard struct {
	*gateway
	id, count int
	log       *slog.Logger

	session     *session  // Nil when the next connection must log in.
	resumes     int       // Tries since the session was last connected.
	connectedAt time.Time // Zero if the latest try did not connect.
}

// supervise reconnects until ctx ends or Discord refuses for good.
// It calls loginBegins when the wait for a login is over.
func (s *shard) supervise(ctx context.Context, loginBegins func()) error {
	pauses := discord.Backoff(minRetryPause, maxRetryPause)
	for {
		s.connectedAt = time.Time{}
		err := s.attempt(ctx, loginBegins)
		if ctx.Err() != nil {
			return nil //nolint:nilerr // The error only says that ctx ended.
		}
		if fatal := fatalCause(err); fatal != nil {
			return fatal
		}
		if s.session != nil && (s.session.resumeURL == "" || s.resumes == maxResumes || endsSession(err)) {
			s.session = nil
		}

		var pause time.Duration
		if !s.connectedAt.IsZero() && time.Since(s.connectedAt) >= stableAfter {
			pauses = discord.Backoff(minRetryPause, maxRetryPause)
		} else {
			pause, _ = pauses.Next()
		}
		level := slog.LevelWarn
		if errors.Is(err, errReconnectRequested) {
			level = slog.LevelInfo // Routine, every few hours.
		}
		s.log.Log(ctx, level, "reconnecting", "reason", err, "resume", s.session != nil, "wait", pause.Round(time.Millisecond).String())
		s.meter.Reconnected()
		if discord.Sleep(ctx, pause) != nil {
			return nil //nolint:nilerr // As above.
		}
	}
}

// attempt makes one connection, and returns why it ended.
func (s *shard) attempt(ctx context.Context, loginBegins func()) error {
	if s.session != nil {
		s.resumes++
		return s.session.connect(ctx, s.session.resumeURL, func(ctx context.Context) { s.whileOnline(ctx, true) })
	}
	url, loggedIn, err := s.logins.await(ctx, s.id)
	loginBegins()
	if err != nil {
		return err
	}
	defer loggedIn()
	if s.session, err = newSession(s.gateway, s.id, s.count); err != nil {
		return err
	}
	return s.session.connect(ctx, url, func(ctx context.Context) {
		loggedIn()
		s.whileOnline(ctx, false)
	})
}

// whileOnline sweeps for as long as the shard is connected. Nothing comes due
// while the players' clicks cannot reach the bot.
func (s *shard) whileOnline(ctx context.Context, resumed bool) {
	s.connectedAt, s.resumes = time.Now(), 0
	s.countOffline(-1)
	defer s.countOffline(+1)
	s.log.Info("connected", "shards", s.count, "resumed", resumed)
	s.sweep(ctx, s.id, s.count)
}

// fatalCause returns the error to stop with, or nil if reconnecting may help.
func fatalCause(err error) error {
	if errors.Is(err, ErrSetup) {
		return err
	}
	closed, ok := errors.AsType[*websocket.CloseError](err)
	if !ok {
		return nil
	}
	var cause string
	switch closed.Code {
	case 4004:
		cause = "the token is not valid: " + tokenAdvice
	case 4010:
		cause = "the shard is not valid: correct TTT_SHARDS and TTT_SHARD_IDS, or unset both"
	case 4011:
		return errShardingRequired
	case 4012:
		cause = "it no longer serves this version of the gateway: upgrade tttbot"
	case 4013, 4014:
		cause = "it refused the intents, though tttbot asks for none: upgrade tttbot, and check any gateway proxy"
	default:
		return nil
	}
	return setupError(fmt.Sprintf("Discord closed the connection with code %d; %s", closed.Code, cause))
}

// endsSession reports whether Discord has said that the session cannot be resumed.
func endsSession(err error) bool {
	const invalidSequence, sessionTimedOut = 4007, 4009
	return errors.Is(err, errInvalidSession) || websocket.IsCloseError(err, invalidSequence, sessionTimedOut)
}
